#include "rules/lint/limits.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "analyzer/debug/names.h"
#include "profiles/model/opencl_environment.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// Such as "TILE = 64, its default"; empty if no specialization constant is involved.
std::string DescribeInputs(const Specialized& specialized, const DebugNames& names,
                           std::span<const Id> ids) {
  const Module& module = specialized.analysis.module;
  return absl::StrJoin(
      specialized.constants.InputsOf(ids), "; ", [&](std::string* out, Instruction constant) {
        const Id id = constant.result_id();
        const std::string_view name = names.Find(id);
        const Instruction type = module.ResultType(constant);
        const uint64_t bits = specialized.constants.Value(id).value_or(0);
        absl::StrAppend(
            out,
            name.empty()
                ? absl::StrCat("constant ",
                               module.decorations().Find(id, spv::Decoration::SpecId).value_or(0))
                : name,
            " = ",
            IsSigned(type) ? absl::StrCat(SignExtend(bits, WidthOf(type))) : absl::StrCat(bits),
            specialized.constants.IsOverridden(constant) ? "" : ", its default");
      });
}

std::string WithInputs(const std::string& text, const std::string& inputs) {
  if (text.empty() || inputs.empty()) return text + inputs;
  return absl::StrCat(text, " (", inputs, ")");
}

bool IsKernel(const LimitNeed& need) {
  return need.entry_point->model == spv::ExecutionModel::Kernel;
}

PropertyValue ValueOf(const Target& target, const LimitNeed& need) {
  if (const auto* property = std::get_if<vk::Property>(&need.limit))
    return target.ValueOf(*property, IsKernel(need));
  const auto& device = target.profile().opencl;
  return device ? cl::ValueOf(*device, std::get<cl::Limit>(need.limit)) : PropertyValue();
}

bool Exceeds(const LimitNeed& need, int64_t allowed) {
  return need.negative ? need.value() < allowed : need.value() > allowed;
}

}  // namespace

std::vector<std::string> Arithmetic(const Specialized& specialized, const LimitNeed& need) {
  constexpr size_t kMostTerms = 12;
  const Module& module = specialized.analysis.module;
  const DebugNames& names = specialized.names();
  std::vector<std::string> notes;
  const std::string whole =
      WithInputs(need.arithmetic, DescribeInputs(specialized, names, need.inputs));
  if (!whole.empty()) notes.push_back(whole);

  std::vector<Term> terms = need.terms;
  if (terms.size() > kMostTerms) {
    std::ranges::stable_sort(terms, std::greater(),
                             [](const Term& term) { return term.amount.value(); });
    terms.resize(kMostTerms);
  }
  for (const Term& term : terms) {
    const Instruction type = DataTypeOf(module, term.variable);
    const std::string share = absl::StrCat(
        names.Of(term.variable.result_id()), ": ", names.OfType(type, specialized.constants), "  ",
        term.amount.exact() ? "" : "at least ",
        need.unit.starts_with("bytes") ? Counted(term.amount.value(), "byte")
                                       : Grouped(term.amount.value()));
    notes.push_back(WithInputs(share, DescribeInputs(specialized, names, {{type.result_id()}})));
  }
  if (terms.size() < need.terms.size())
    notes.push_back(
        absl::StrCat("and ", Counted(need.terms.size() - terms.size(), "smaller variable")));
  return notes;
}

Standing Judge(const FitFacts& facts, const LimitNeed& need) {
  const Target& target = facts.target;
  const auto [allowed, exact] = ValueOf(target, need);
  if (!allowed && exact) return Standing::kWithin;
  if (allowed && !Exceeds(need, *allowed)) {
    if (!need.amount.exact() && !need.advisory) return Standing::kAmountUnknown;
    return need.worst_case && need.worst_case->value() > *allowed ? Standing::kOverIfPadded
                                                                  : Standing::kWithin;
  }
  if (need.advisory) return exact ? Standing::kOverAdvisory : Standing::kWithin;
  if (need.relief && target.Meets(need.relief->feature) != Offer::kNo) {
    const PropertyValue larger = target.ValueOf(need.relief->limit);
    const bool within = larger.guaranteed && !Exceeds(need, *larger.guaranteed);
    if (within && need.amount.exact() && target.Meets(need.relief->feature) == Offer::kYes)
      return Standing::kRelieved;
    if (within || !larger.exact) return Standing::kLimitUnknown;
  }
  return exact ? Standing::kOver : Standing::kLimitUnknown;
}

Finding LimitFinding(const FitFacts& facts, const LimitNeed& need, std::string_view verb,
                     Amount amount) {
  const std::string limit = need.LimitName();
  const auto [allowed, exact] = ValueOf(facts.target, need);
  const int64_t needed = need.negative ? -amount.value() : amount.value();
  const bool lower_bound = !amount.exact() || amount.value() == Amount::kMax;
  const std::string known =
      allowed ? absl::StrCat(exact ? "" : "known only to reach ", Grouped(*allowed)) : "unknown";
  return {
      .message = absl::StrCat(need.entry_point->name, " ", verb, lower_bound ? " at least " : " ",
                              Grouped(needed), " ", need.unit, "; ", limit, " is ", known),
      .subject = limit,
      .site = need.site,
      .entry_point = std::string(need.entry_point->name),
      .needed = needed,
      .allowed = allowed,
      .vuid = std::string(IsKernel(need) ? "" : need.vuid),
      .notes = Arithmetic(facts.specialized, need),
  };
}

std::string DescribeInputs(const Specialized& specialized, std::span<const Id> ids) {
  return ids.empty() ? "" : DescribeInputs(specialized, specialized.names(), ids);
}

}  // namespace spvfit
