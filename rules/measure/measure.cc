#include "rules/measure/measure.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "support/text/text.h"

namespace spvfit {

void AddLimit(DeviceNeeds& needs, LimitNeed need) {
  if (need.amount == Amount()) return;
  const auto known = std::ranges::find(needs.limits, need.limit, &LimitNeed::limit);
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

Instruction LargestOf(std::span<const Term> terms) {
  if (terms.empty()) return {};
  return std::ranges::max(terms, {}, [](const Term& term) { return term.amount.value(); }).variable;
}

Amount AmountOf(const Stage& stage, Id constant) {
  const Scalar value = stage.constants.Value(constant);
  return value ? Amount(*value) : Amount::AtLeast(0);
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

std::optional<Shortfall> ShortfallOf(const Target& target, vk::Property limit, Amount best,
                                     Amount worst, std::string_view entry_point,
                                     std::string_view unit) {
  const auto [allowed, stated] = target.ValueOf(limit);
  if (allowed ? worst.exact() && worst.value() <= *allowed : stated) return std::nullopt;
  const std::string name = vk::NameOf(limit);
  const std::string least = Grouped(best.value());
  const std::string range =
      best == worst ? least : absl::StrCat(least, " to ", Grouped(worst.value()));
  return Shortfall{.subject = name,
                   .message = absl::StrCat(
                       entry_point, " uses ", worst.exact() ? range : "at least " + least, " ",
                       unit, "; ", name, " is ", stated ? Grouped(allowed.value_or(0)) : "unknown"),
                   .unknown = !stated || best.value() <= allowed,
                   .needed = best.value(),
                   .allowed = stated ? allowed : std::nullopt};
}

}  // namespace spvfit
