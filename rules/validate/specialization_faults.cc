#include "rules/validate/specialization_faults.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "analyzer/module/operands.h"
#include "rules/edit/edit.h"
#include "rules/validate/validation.h"
#include "rules/validate/vulkan_validation.h"

namespace spvfit {
namespace {

using spv::Decoration;

class Checker {
 public:
  explicit Checker(const Specialized& specialized)
      : specialized_(specialized), module_(specialized.analysis.module) {}

  std::vector<SpecializationFault> Run() && {
    bool any_length_varies = false;
    for (const Instruction array : module_.All(Op::OpTypeArray)) {
      any_length_varies |= IsSpecConstant(module_.Def(array.arg(1)));
      // SPIR-V 3.3.6, OpTypeArray.
      if (const auto length = BelowOne(array.arg(1)))
        Add(absl::StrCat("an array's length becomes ", *length), array, array.arg(1));
    }
    // SPV_EXT_long_vector.
    for (const Instruction vector : module_.All(Op::OpTypeVectorIdEXT)) {
      if (const auto count = BelowOne(vector.arg(1)))
        Add(absl::StrCat("a vector's size becomes ", *count), vector, vector.arg(1));
    }
    if (any_length_varies) {
      module_.ForEach({Op::OpTypeStruct}, [&](Instruction it) { AddOverlap(it); });
      module_.ForEach({Op::OpTypeArray, Op::OpTypeRuntimeArray},
                      [&](Instruction it) { AddShortStride(it); });
    }
    for (const Decorations::Entry& entry : module_.decorations().All(Decoration::BuiltIn)) {
      const Instruction size = module_.Def(entry.target);
      if (static_cast<spv::BuiltIn>(entry.value) == spv::BuiltIn::WorkgroupSize &&
          size.is(Op::OpSpecConstantComposite))
        AddEmptyWorkgroup(size, size.args());
    }
    for (const Instruction mode : module_.All(Op::OpExecutionModeId)) {
      if (mode.arg<spv::ExecutionMode>(1) == spv::ExecutionMode::LocalSizeId)
        AddEmptyWorkgroup(mode, mode.args(2));
    }
    return std::move(faults_);
  }

 private:
  // The value of a specialization constant, if it is no length.
  std::optional<int64_t> BelowOne(Id constant) const {
    if (!IsSpecConstant(module_.Def(constant))) return std::nullopt;
    const uint64_t bits = specialized_.constants.Value(constant).value_or(1);
    const Instruction type = module_.TypeOf(constant);
    const int64_t value = IsSigned(type) ? SignExtend(bits, WidthOf(type)) : Amount(bits).value();
    return value < 1 ? std::optional(value) : std::nullopt;
  }

  // SPIR-V 2.16.1: the product of a workgroup's sizes must not be zero.
  void AddEmptyWorkgroup(Instruction site, std::span<const Id> axes) {
    for (const Id axis : axes) {
      if (const auto size = BelowOne(axis))
        Add(absl::StrCat("a workgroup's size becomes ", *size), site, axis);
    }
  }

  // SPIR-V 2.16.2: the members of an explicitly laid out struct must not overlap.
  void AddOverlap(Instruction block) {
    const Id id = block.result_id();
    std::vector<std::pair<uint32_t, uint32_t>> starts;
    for (const Decorations::Entry& entry : module_.decorations().All(Decoration::Offset, id))
      starts.emplace_back(entry.value, entry.member);
    std::ranges::sort(starts);
    for (size_t i = 1; i < starts.size(); ++i) {
      const uint32_t member = starts[i - 1].second;
      const auto [start, next] = starts[i];
      const int64_t end = specialized_.layouts.EndOfMember(block, member).value();
      if (end <= start) continue;
      const DebugNames& names = specialized_.names();
      Add(absl::StrCat(names.OfMember(id, member), " grows to end at byte ", end, ", over ",
                       names.OfMember(id, next), ", which starts at ", start),
          block, block.arg(member));
    }
  }

  // SPIR-V 2.2.2, "Explicit Layout": nor must the elements of an array.
  void AddShortStride(Instruction array) {
    const auto stride = module_.decorations().Find(array.result_id(), Decoration::ArrayStride);
    const int64_t size = specialized_.layouts[module_.Def(array.arg(0))].decorated.value();
    if (!stride || size <= *stride) return;
    Add(absl::StrCat("an array's element grows to ", size, " bytes, over its stride of ", *stride),
        array, array.arg(0));
  }

  void Add(std::string message, Instruction site, Id cause) {
    const Constants& constants = specialized_.constants;
    if (constants.InputsOf({&cause, 1}).empty()) return;
    faults_.push_back({.fault = {.message = std::move(message), .site = module_.SiteOf(site)},
                       .inputs = {cause},
                       .is_chosen = constants.AnyInputIsOverridden({&cause, 1})});
  }

  const Specialized& specialized_;
  const Module& module_;
  std::vector<SpecializationFault> faults_;
};

}  // namespace

std::optional<SpecializationFault> ValidateFrozen(const Specialized& specialized, bool for_vulkan) {
  const Module& module = specialized.analysis.module;
  if (!module.unknown_tokens().empty()) return std::nullopt;
  const Names& added = specialized.analysis.comparison.missing;
  const ValidationOptions options = for_vulkan ? MostLenientVulkan() : SpirvRules(false);
  const Rewritten frozen = WithFrozenConstants(module, added, specialized.constants);
  if (!Validate(frozen.words, options)) return std::nullopt;
  if (Validate(ApplyToWords(module, {.add = added}), options))
    return for_vulkan ? ValidateFrozen(specialized, false) : std::nullopt;

  SpecializationFault found = {FindFault(module, frozen, options).value_or(Fault())};
  if (const Instruction site = module.At(found.fault.site)) {
    found.inputs = {site.result_id()};
    ForEachUsedId(module, site, [&](Id id) {
      found.inputs.insert(found.inputs.end(), {id, module.Def(id).type_id()});
    });
  }
  // The values are not to blame for what the defaults break in the same place.
  const auto by_default =
      FindFault(module, WithFrozenConstants(module, added, Constants(module, {})), options);
  found.is_chosen = specialized.constants.AnyInputIsOverridden(found.inputs) || !by_default ||
                    by_default->site != found.fault.site;
  return found;
}

std::vector<SpecializationFault> FindSpecializationFaults(const Specialized& specialized) {
  if (specialized.analysis.module.decorations().All(Decoration::SpecId).empty()) return {};
  return Checker(specialized).Run();
}

}  // namespace spvfit
