// A device pass adds one family of an entry point's device needs.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "analyzer/debug/names.h"
#include "analyzer/query/layout.h"
#include "analyzer/query/types.h"
#include "rules/measure/device_needs.h"
#include "rules/measure/owner_index.h"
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
};

// What is the same for every entry point of a module. Each part is made on first use.
struct StageCache {
  OwnerIndex owners;
  std::optional<Reach> reached_by_any;
  // For each type, the union of the widths below 32 that it holds.
  std::optional<TypeTable<uint32_t>> small_widths;
};

// One entry point of a specialized module: what device passes read.
class Stage {
 public:
  Stage(const Specialized& specialized, const EntryPoint& entry_point_in,
        const DeviceOptions& options_in, StageCache& cache_in);

  spv::ExecutionModel model() const { return entry_point.model; }
  bool Is(std::initializer_list<spv::ExecutionModel> models) const;

  // Null if the entry point lacks it. Its operands start at arg(2).
  Instruction Mode(spv::ExecutionMode mode) const { return analysis.modes.Find(entry_point, mode); }

  // The global variables of a storage class that it uses statically, in the module's order.
  std::vector<Instruction> Variables(spv::StorageClass storage) const;
  std::span<const Instruction> variables() const { return variables_; }

  // Whether it uses an instruction statically or, for a decoration, its target.
  bool Reaches(Instruction it) const { return reach.contains(OwnerOf(module, it)); }

  // Whether it answers for an instruction under a rule that binds the whole module, used or not:
  // for what it reaches and, if it is the first entry point, also for what none reaches.
  bool AnswersFor(Instruction it) const;

  // Visits, in order, those of one of the module's lists that it answers for, and perhaps others.
  // A pass can then put its own test, which is cheaper, before Reaches() or AnswersFor().
  template <typename Item, typename Visit, typename SiteOf = std::identity>
  void Sift(std::span<const Item> items, const Visit& visit, const SiteOf& site_of = {}) const {
    if (IsFirst() || items.size() <= reach.nodes().size()) {
      for (const Item& item : items) visit(item);
      return;
    }
    const auto site_at = [&](size_t i) { return std::invoke(site_of, items[i]); };
    for (const uint32_t i : cache.owners.Reached({items.data(), items.size(), site_at}, reach))
      visit(items[i]);
  }
  template <typename Visit>
  void Sift(std::initializer_list<Op> opcodes, const Visit& visit) const {
    for (const Op opcode : opcodes) Sift(module.All(opcode), visit);
  }
  template <typename Visit>
  void Sift(OpcodeClass opcode_class, const Visit& visit) const {
    for (const Op opcode : module.opcodes()) {
      if (FindOpcode(opcode)->opcode_class == opcode_class) Sift({opcode}, visit);
    }
  }

  // Visits the instructions that it reaches, of a list of opcodes or of one OpcodeClass.
  template <typename Visit>
  void ForEach(std::initializer_list<Op> opcodes, const Visit& visit) const {
    Sift(opcodes, [&](Instruction it) {
      if (Reaches(it)) visit(it);
    });
  }
  template <typename Visit>
  void ForEach(OpcodeClass opcode_class, const Visit& visit) const {
    Sift(opcode_class, [&](Instruction it) {
      if (Reaches(it)) visit(it);
    });
  }

  // That its VkShaderStageFlagBits bit is in a property such as subgroupSupportedStages.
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
  // It adds needs that `needs` reports, or that plain or OpenCL profiles judge.
  bool measures = false;
};

namespace device_passes {
#define SPVFIT_DEVICE_PASS(name) extern const DevicePass name;
#include "rules/measure/passes.inc"
#undef SPVFIT_DEVICE_PASS
}  // namespace device_passes

// Runs every pass on each of the analysis's entry points, and hands over its position and needs.
void ForEachStage(const Specialized& specialized, const DeviceOptions& options,
                  const std::function<void(size_t, DeviceNeeds&)>& visit);

// Those of all the entry points together.
DeviceNeeds FindDeviceNeeds(const Specialized& specialized, const DeviceOptions& options);

}  // namespace spvfit
