// A device pass adds one family of an entry point's device needs.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "analyzer/debug/names.h"
#include "analyzer/query/built_in_access.h"
#include "analyzer/query/layout.h"
#include "analyzer/query/types.h"
#include "rules/measure/owner_index.h"
#include "rules/needs/device_needs.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// A module with one choice of values for its specialization constants.
class Specialized {
 public:
  Specialized(const Analysis& analysis_in, const Specialization& values)
      : analysis(analysis_in),
        constants(analysis.module, values),
        layouts(analysis.module, constants) {}

  // `layouts` refers to `constants`.
  Specialized(const Specialized&) = delete;
  Specialized& operator=(const Specialized&) = delete;
  Specialized(Specialized&&) = delete;
  Specialized& operator=(Specialized&&) = delete;
  ~Specialized() = default;

  // Built on first use, since only findings have a use for names.
  const DebugNames& names() const { return names_ ? *names_ : names_.emplace(analysis.module); }

  const Analysis& analysis;
  Constants constants;
  Layouts layouts;

 private:
  mutable std::optional<DebugNames> names_;
};

struct DeviceOptions {
  // Leave out the passes that only Vulkan targets have a use for.
  bool only_limits = false;
  // The subgroup size that the application will require of compute, task and mesh stages.
  std::optional<uint32_t> subgroup_size;
  // Whether the application will require full subgroups of those stages.
  bool full_subgroups = false;
  // Whether to fill in DeviceNeeds::stage.
  bool neighbours = false;
};

// What is the same for every entry point of a module. Each part is made on first use.
struct StageCache {
  OwnerIndex owners;
  std::optional<Reach> reached_by_any;
  // For each type, the bitwise or of the widths, 8 and 16, of the scalars within the type.
  std::optional<TypeTable<uint32_t>> small_widths;
  std::optional<TypeTable<ValueType>> value_types;
  std::optional<std::vector<BuiltInAccess>> built_in_accesses;
};

// One entry point of a specialized module: what device passes read.
class Stage {
 public:
  Stage(const Specialized& specialized, const EntryPoint& entry_point_in,
        const DeviceOptions& options_in, StageCache& cache_in);

  spv::ExecutionModel model() const { return entry_point.model; }
  bool Is(std::initializer_list<spv::ExecutionModel> models) const;

  // Null if the entry point lacks the mode. The mode's operands start at arg(2).
  Instruction Mode(spv::ExecutionMode mode) const { return analysis.modes.Find(entry_point, mode); }

  // Null if the module does not declare the capability outright.
  Instruction DeclarationOf(Capability capability) const;

  Site SiteOf(Instruction it) const { return module.SiteOf(it); }
  std::vector<Site> SitesOf(std::span<const Instruction> instructions) const;

  // The global variables that the entry point uses statically, in the module's order.
  std::span<const Instruction> variables() const { return variables_; }
  std::vector<Instruction> Variables(spv::StorageClass storage) const;

  // Those of the whole module.
  std::span<const BuiltInAccess> built_in_accesses() const;

  // Whether the entry point uses an instruction statically or, for a decoration, its target.
  bool Reaches(Instruction it) const { return reach.contains(OwnerOf(module, it)); }

  // Some rules bind every instruction of a module, used or not. An entry point answers for the
  // instructions that it reaches, and the first entry point also for those that none reaches.
  bool AnswersFor(Instruction it) const;

  // Visits the candidates in one of the module's lists, in order: every item for which AnswersFor()
  // holds, and perhaps more. `visit` must therefore still ask Reaches() or AnswersFor(), but can
  // put a cheaper test of its own first. The point is to spare a module with many entry points a
  // scan of the whole list for each. `instruction_of` gives an item's instruction.
  template <typename Item, typename Visit, typename InstructionOf = std::identity>
  void ForEachCandidate(std::span<const Item> items, const Visit& visit,
                        const InstructionOf& instruction_of = {}) const {
    if (IsFirst() || items.size() <= reach.nodes().size()) {
      for (const Item& item : items) visit(item);
      return;
    }
    const auto site_at = [&](size_t i) { return std::invoke(instruction_of, items[i]); };
    for (const uint32_t i : cache.owners.Reached({items.data(), items.size(), site_at}, reach))
      visit(items[i]);
  }
  template <typename Visit>
  void ForEachCandidate(std::initializer_list<Op> opcodes, const Visit& visit) const {
    for (const Op opcode : opcodes) ForEachCandidate(module.All(opcode), visit);
  }
  template <typename Visit>
  void ForEachCandidate(OpcodeClass opcode_class, const Visit& visit) const {
    for (const Op opcode : module.opcodes()) {
      if (FindOpcode(opcode)->opcode_class == opcode_class) ForEachCandidate({opcode}, visit);
    }
  }

  // Visits exactly the instructions that the entry point reaches, by opcode or by class.
  template <typename Visit>
  void ForEach(std::initializer_list<Op> opcodes, const Visit& visit) const {
    ForEachCandidate(opcodes, [&](Instruction it) {
      if (Reaches(it)) visit(it);
    });
  }
  template <typename Visit>
  void ForEach(OpcodeClass opcode_class, const Visit& visit) const {
    ForEachCandidate(opcode_class, [&](Instruction it) {
      if (Reaches(it)) visit(it);
    });
  }

  // The condition that a mask of stages, such as subgroupSupportedStages, includes this stage.
  vk::Condition SupportedIn(vk::Property stages) const;

  const Analysis& analysis;
  const Module& module;
  const Constants& constants;
  const Layouts& layouts;
  const EntryPoint& entry_point;
  const DeviceOptions& options;
  StageCache& cache;
  Reach reach;

 private:
  bool IsFirst() const { return &entry_point == analysis.entry_points.front(); }
  std::vector<Instruction> variables_;
};

struct DevicePass {
  void (*run)(const Stage& stage, DeviceNeeds& needs);
  // The pass runs even with DeviceOptions::only_limits, since `spvfit needs` reports what it finds,
  // or plain or OpenCL profiles judge that.
  bool measures = false;
};

namespace device_passes {
#define SPVFIT_DEVICE_PASS(name) extern const DevicePass name;
#include "rules/measure/passes.inc"
#undef SPVFIT_DEVICE_PASS
}  // namespace device_passes

// Runs every pass. The result has one element for each of the analysis's entry points.
std::vector<DeviceNeeds> MeasureEntryPoints(const Specialized& specialized,
                                            const DeviceOptions& options);

}  // namespace spvfit
