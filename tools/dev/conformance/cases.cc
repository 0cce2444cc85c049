// The small cases, each of which holds its right answer, run through the command line.

#include <algorithm>
#include <set>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "nlohmann/json.hpp"
#include "tools/dev/conformance/suite.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using Json = nlohmann::json;

std::vector<std::string> Words(std::string_view text) {
  return absl::StrSplit(text, ' ', absl::SkipEmpty());
}

std::string Sorted(std::vector<std::string> words) {
  std::ranges::sort(words);
  return absl::StrJoin(words, " ");
}

std::vector<Json> ErrorsOf(const Json& module) {
  std::vector<Json> errors;
  std::ranges::copy_if(module.at("findings"), std::back_inserter(errors),
                       [](const Json& it) { return it["severity"] == "error"; });
  return errors;
}

void RunNeedsCase(Suite& suite, const Case& item) {
  const Json module = suite.Modules({"needs", item.path}).at(0);
  const auto expect = [&](const char* key, const std::string& actual) {
    if (item.header.contains(key))
      suite.ExpectEqual(absl::StrCat(item.path.string(), " ", key), actual,
                        Sorted(Words(item.header.at(key))));
  };
  expect("needs-capabilities", Sorted(module.at("needed").at("capabilities")));
  expect("needs-extensions", Sorted(module.at("needed").at("extensions")));
  expect("unneeded", Sorted(module.at("unneeded")));
  expect("needs-version", module.at("needed").at("version"));
  expect("max-version", module.at("max_version").is_null() ? "" : module.at("max_version"));
}

void RunInvalidCase(Suite& suite, const Case& item) {
  const std::vector<Json> errors = ErrorsOf(suite.Modules({"check", item.path}).at(0));
  const auto is_placed = [](const Json& it) {
    return it.contains("source") || absl::StrContains(it["message"].get<std::string>(), "crashed");
  };
  suite.Expect(errors.size() == 1 && is_placed(errors[0]), item.path.string(),
               "expected one error, at its instruction: " + Json(errors).dump());
}

// A cause is "subject", "subject=amount" or several of those joined by "|".
bool IsCause(const Json& error, std::string_view cause) {
  const std::string subject = error["subject"];
  const std::set<std::string_view> alternatives = absl::StrSplit(cause, '|');
  return alternatives.contains(subject) ||
         alternatives.contains(absl::StrCat(subject, "=", error.value("needed", Json()).dump()));
}

void ExpectVerdict(Suite& suite, const Case& item, const std::string& module_path) {
  const Scratch scratch;
  std::vector<std::string> arguments = {"check", module_path, "--profile",
                                        scratch.Write("target.yaml", item.header.at("profile"))};
  if (item.header.contains("options"))
    std::ranges::copy(Words(item.header.at("options")), std::back_inserter(arguments));
  const Json module = suite.Modules(arguments).at(0);
  const std::string name = item.path;
  suite.ExpectEqual(name, module.at("verdicts").at("target").get<std::string>(),
                    item.header.at("verdict"));

  const std::vector<Json> errors = ErrorsOf(module);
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

void RunTargetCase(Suite& suite, const Case& item) { ExpectVerdict(suite, item, item.path); }

void RunFitCase(Suite& suite, const Case& item) {
  const Scratch scratch;
  const std::string binary = scratch.path() / "shader.spv";
  std::vector<std::string> command = {"glslang", "-V", item.path, "-o", binary};
  std::ranges::copy(Words(item.header.at("compile")), std::back_inserter(command));
  const ProcessResult compiled = RunProcess(command);
  suite.Expect(compiled.status == 0, item.path.string(), compiled.out);
  if (compiled.status == 0) ExpectVerdict(suite, item, binary);
}

void RunBadProfileCase(Suite& suite, const Case& item) {
  const ProcessResult result = RunProcess(
      {suite.program(), "check", suite.folder() / "cases/targets", "--profile", item.path});
  const std::string prefix = absl::StrCat("spvfit: ", item.path.string(), ":");
  const bool right =
      result.status == 2 && result.err.starts_with(prefix) &&
      absl::ascii_isdigit(result.err[prefix.size()]) &&
      absl::StrContains(result.err.substr(prefix.size()), item.header.at("message-names"));
  suite.Expect(right, item.path.string(), absl::StrCat("status ", result.status, ": ", result.err));
}

}  // namespace

void RunCases(Suite& suite) {
  const auto run = [&](const char* kind, void (*run_case)(Suite&, const Case&)) {
    for (const Case& item : ReadCases(suite.folder() / "cases" / kind)) run_case(suite, item);
  };
  run("needs", RunNeedsCase);
  run("invalid", RunInvalidCase);
  run("targets", RunTargetCase);
  run("fit", RunFitCase);
  run("bad-profiles", RunBadProfileCase);
}

}  // namespace spvfit
