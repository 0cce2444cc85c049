#include "tools/dev/conformance/verdicts.h"

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "nlohmann/json.hpp"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using Json = nlohmann::json;

// A cause is "subject", "subject=amount" or several of those joined by "|".
bool IsCause(const Json& error, std::string_view cause) {
  const std::string subject = error["subject"];
  const std::set<std::string_view> alternatives = absl::StrSplit(cause, '|');
  return alternatives.contains(subject) ||
         alternatives.contains(absl::StrCat(subject, "=", error.value("needed", Json()).dump()));
}

}  // namespace

std::vector<std::string> Words(std::string_view text) {
  return absl::StrSplit(text, ' ', absl::SkipEmpty());
}

std::vector<Json> ErrorsOf(const Json& judged) {
  std::vector<Json> errors;
  std::ranges::copy_if(judged.at("findings"), std::back_inserter(errors),
                       [](const Json& it) { return it["severity"] == "error"; });
  return errors;
}

Json CheckCase(const Suite& suite, const Case& item, std::vector<std::string> inputs) {
  const Scratch scratch;
  inputs.insert(inputs.begin(),
                {"check", "--profile", scratch.Write("target.yaml", item.header.at("profile"))});
  if (item.header.contains("options"))
    std::ranges::copy(Words(item.header.at("options")), std::back_inserter(inputs));
  return suite.Report(std::move(inputs));
}

void ExpectStatedVerdict(Suite& suite, const Case& item, const Json& judged) {
  const std::string name = item.path;
  suite.ExpectEqual(name, judged.at("verdicts").at("target").get<std::string>(),
                    item.header.at("verdict"));

  const std::vector<Json> errors = ErrorsOf(judged);
  const std::vector<std::string> causes = Words(item.header.at("errors"));
  const bool exact =
      errors.size() == causes.size() && std::ranges::all_of(causes, [&](const std::string& cause) {
        return std::ranges::any_of(errors,
                                   [&](const Json& error) { return IsCause(error, cause); });
      });
  if (item.header.contains("line") && !errors.empty()) {
    suite.ExpectEqual(name + " line",
                      errors[0].value("source", Json::object()).value("line", Json()).dump(),
                      item.header.at("line"));
  }
  suite.Expect(
      exact, name,
      absl::StrCat("expected errors '", item.header.at("errors"), "', got ", Json(errors).dump()));
}

}  // namespace spvfit
