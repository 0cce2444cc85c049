#include "rules/describe/describe.h"

#include <algorithm>
#include <functional>

#include "absl/strings/str_cat.h"
#include "analyzer/debug/locator.h"
#include "analyzer/query/reach.h"
#include "analyzer/query/types.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr size_t kMostTerms = 12;
constexpr size_t kMostPaths = 8;

std::string WithInputs(const std::string& text, const std::string& inputs) {
  if (text.empty() || inputs.empty()) return text + inputs;
  return absl::StrCat(text, " (", inputs, ")");
}

class Describer {
 public:
  explicit Describer(const Source& source)
      : module_(source.module), locator_(source.module, source.text) {}

  Description Answer(const Question& question) {
    Description description = {locator_.Locate(module_.At(question.site))};
    if (question.derivation != Derivation())
      description.notes = Notes(question.derivation, ConstantsFor(question.values));
    if (question.wants_paths) description.paths = Paths(question);
    return description;
  }

 private:
  // Questions about one variant are consecutive, so only the latest constants are kept.
  const Constants& ConstantsFor(const Specialization& values) {
    if (!constants_ || values != values_) constants_.emplace(module_, values_ = values);
    return *constants_;
  }

  std::string NameAndType(Instruction variable, const Constants& constants) {
    const DebugNames& names = locator_.names();
    return absl::StrCat(names.Of(variable.result_id()), ": ",
                        names.OfType(DataTypeOf(module_, variable), constants));
  }

  std::string Share(const Term& term, bool in_bytes, const Constants& constants) {
    const Instruction variable = module_.At(term.variable);
    const int64_t amount = term.amount.value();
    return WithInputs(
        absl::StrCat(NameAndType(variable, constants), "  ", term.amount.exact() ? "" : "at least ",
                     in_bytes ? Counted(amount, "byte") : Grouped(amount)),
        locator_.names().OfInputs({{DataTypeOf(module_, variable).result_id()}}, constants));
  }

  std::vector<std::string> Notes(const Derivation& derivation, const Constants& constants) {
    std::vector<std::string> notes;
    std::string whole =
        WithInputs(derivation.arithmetic, locator_.names().OfInputs(derivation.inputs, constants));
    if (!whole.empty()) notes.push_back(std::move(whole));

    std::vector<Term> terms = derivation.terms;
    if (terms.size() > kMostTerms) {
      std::ranges::stable_sort(terms, std::greater(),
                               [](const Term& term) { return term.amount.value(); });
      terms.resize(kMostTerms);
    }
    for (const Term& term : terms) notes.push_back(Share(term, derivation.in_bytes, constants));
    if (const size_t rest = derivation.terms.size() - terms.size(); rest != 0)
      notes.push_back(absl::StrCat("and ", Counted(rest, "smaller variable")));

    for (const Site variable : derivation.variables)
      notes.push_back(NameAndType(module_.At(variable), constants));
    return notes;
  }

  std::vector<std::vector<std::string>> Paths(const Question& question) {
    std::vector<std::vector<std::string>> paths;
    const NodeIndex owner = OwnerOf(module_, module_.At(question.site));
    if (owner == kNoNode) return paths;
    if (!modes_) modes_.emplace(module_);
    for (const EntryPoint& entry_point : module_.entry_points()) {
      if (paths.size() == kMostPaths) break;
      if (question.entry_point && entry_point.name != *question.entry_point) continue;
      const Reach reach(module_, *modes_, {&entry_point, 1});
      if (!reach.contains(owner)) continue;
      std::vector<std::string>& path = paths.emplace_back(1, std::string(entry_point.name));
      for (const NodeIndex node : reach.PathTo(owner)) {
        const Instruction head = module_.NodeHead(node);
        if (IsVariable(head) ||
            (head.is(Op::OpFunction) && head.result_id() != entry_point.function))
          path.push_back(locator_.names().Of(head.result_id()));
      }
    }
    return paths;
  }

  const Module& module_;
  Locator locator_;
  Specialization values_;
  std::optional<Constants> constants_;
  std::optional<ExecutionModes> modes_;
};

}  // namespace

std::vector<Description> Describe(const Source& source, std::span<const Question> questions) {
  Describer describer(source);
  std::vector<Description> descriptions;
  descriptions.reserve(questions.size());
  for (const Question& question : questions) descriptions.push_back(describer.Answer(question));
  return descriptions;
}

}  // namespace spvfit
