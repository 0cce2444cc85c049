// An inference pass adds the needs of one family of instructions.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "analyzer/query/constants.h"
#include "analyzer/query/reach.h"
#include "analyzer/query/types.h"
#include "rules/infer/declared.h"
#include "rules/infer/need_list.h"

namespace spvfit {

// What passes read.
class PassContext {
 public:
  PassContext(const Module& module_in, const Declared& declared_in, const ExecutionModes& modes_in)
      : module(module_in), declared(declared_in), modes(modes_in) {}

  // Whether an entry point of one of these stages reaches an instruction.
  bool ReachedFrom(std::initializer_list<spv::ExecutionModel> models, Instruction it) const;
  bool HasStage(std::initializer_list<spv::ExecutionModel> models) const;

  const Module& module;
  const Declared& declared;
  const ExecutionModes& modes;

 private:
  // Most modules never ask.
  mutable std::optional<StageReach> stages_;
};

struct Pass {
  std::string_view name;
  void (*run)(const PassContext& context, NeedList& needs);
  // The capabilities whose need this pass decides, beyond what the grammar says of them.
  std::span<const Capability> decides;
};

namespace passes {
#define SPVFIT_PASS(name) extern const Pass name;
#include "rules/infer/passes.inc"
#undef SPVFIT_PASS
}  // namespace passes

std::span<const Pass* const> AllPasses();

// Runs every pass.
NeedList InferNeeds(const PassContext& context);

}  // namespace spvfit
