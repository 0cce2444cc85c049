#include "rules/lint/limits.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "analyzer/names.h"
#include "support/text.h"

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

std::vector<std::string> Arithmetic(const Specialized& specialized, const LimitNeed& need) {
  constexpr size_t kMostTerms = 12;
  const Module& module = specialized.analysis.module;
  const DebugNames names(module);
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
        term.amount.exact() ? "" : "at least ", Grouped(term.amount.value()),
        need.unit.starts_with("bytes") ? " bytes" : "");
    notes.push_back(WithInputs(share, DescribeInputs(specialized, names, {{type.result_id()}})));
  }
  if (terms.size() < need.terms.size())
    notes.push_back(
        absl::StrCat("and ", Counted(need.terms.size() - terms.size(), "smaller variable")));
  return notes;
}

}  // namespace

std::optional<int64_t> Allowed(const FitFacts& facts, const LimitNeed& need) {
  return facts.target.Limit(need.limit, need.entry_point->model == spv::ExecutionModel::Kernel);
}

Finding LimitFinding(const FitFacts& facts, const LimitNeed& need, std::string_view verb,
                     Amount amount, int64_t allowed) {
  const std::string limit = vk::NameOf(need.limit);
  return {
      .message = absl::StrCat(need.entry_point->name, " ", verb,
                              amount.exact() ? " " : " at least ", Grouped(amount.value()), " ",
                              need.unit, "; ", limit, " is ", Grouped(allowed)),
      .subject = limit,
      .site = need.site,
      .entry_point = std::string(need.entry_point->name),
      .needed = amount.value(),
      .allowed = allowed,
      .vuid = std::string(need.entry_point->model == spv::ExecutionModel::Kernel ? "" : need.vuid),
      .notes = Arithmetic(facts.specialized, need),
  };
}

}  // namespace spvfit
