#include "rules/measure/measure.h"

#include <algorithm>

#include "analyzer/query/built_in_access.h"
#include "profiles/vulkan/required_limits.h"

namespace spvfit {

void AddLimit(DeviceNeeds& needs, LimitNeed need) {
  if (need.amount == Amount()) return;
  const auto known = std::ranges::find_if(needs.limits, [&](const LimitNeed& it) {
    return it.limit == need.limit && it.prior.has_value() == need.prior.has_value();
  });
  if (known == needs.limits.end()) {
    needs.limits.push_back(std::move(need));
    return;
  }
  const Amount greatest = Max(known->amount, need.amount);
  if (need.amount.value() > known->amount.value()) *known = std::move(need);
  known->amount = greatest;
}

Amount SumOf(std::span<const Term> terms) {
  Amount sum;
  for (const Term& term : terms) sum += term.amount;
  return sum;
}

Site LargestOf(std::span<const Term> terms) {
  if (terms.empty()) return {};
  return std::ranges::max(terms, {}, [](const Term& term) { return term.amount.value(); }).variable;
}

Amount AmountOf(const Stage& stage, Id constant) {
  const Scalar value = stage.constants.Value(constant);
  return value ? Amount(*value) : Amount::AtLeast(0);
}

bool HasWorkgroups(const Stage& stage) {
  using enum spv::ExecutionModel;
  return stage.Is({GLCompute, TaskEXT, MeshEXT, TaskNV, MeshNV});
}

Instruction FirstAccessToOutput(const Stage& stage, spv::BuiltIn built_in) {
  if (!DeclarationOf(stage, built_in)) return {};
  for (const BuiltInAccess& it : stage.built_in_accesses()) {
    if (it.built_in == built_in && VariableClass(it.variable) == spv::StorageClass::Output &&
        stage.Reaches(it.site))
      return it.site;
  }
  return {};
}

Instruction DeclarationOf(const Stage& stage, spv::BuiltIn built_in) {
  for (const Decorations::Entry& entry : stage.module.decorations().All(spv::Decoration::BuiltIn)) {
    if (static_cast<spv::BuiltIn>(entry.value) == built_in && stage.Reaches(entry.instruction))
      return entry.instruction;
  }
  return {};
}

bool UsesDescriptorHeap(const Stage& stage) {
  if (!stage.module.Has(Op::OpUntypedVariableKHR)) return false;
  return std::ranges::any_of(stage.module.decorations().All(spv::Decoration::BuiltIn),
                             [&](const Decorations::Entry& entry) {
                               const auto built_in = static_cast<spv::BuiltIn>(entry.value);
                               return (built_in == spv::BuiltIn::ResourceHeapEXT ||
                                       built_in == spv::BuiltIn::SamplerHeapEXT) &&
                                      stage.Reaches(stage.module.Def(entry.target));
                             });
}

int64_t LeastOfAnyDevice(vk::Property limit) {
  // A limit's first row is Vulkan 1.0's.
  return std::ranges::find(vk::RequiredLimits(), limit, &vk::RequiredLimit::property)
      ->minimum.value_or(0);
}

}  // namespace spvfit
