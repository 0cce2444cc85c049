// The small cases, each of which holds its right answer, run through the command line.

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "nlohmann/json.hpp"
#include "tools/dev/conformance/suite.h"
#include "tools/dev/conformance/verdicts.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using Json = nlohmann::json;

std::string Sorted(std::vector<std::string> words) {
  std::ranges::sort(words);
  return absl::StrJoin(words, " ");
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

void ExpectVerdict(Suite& suite, const Case& item, const std::string& module_path) {
  ExpectStatedVerdict(suite, item, CheckCase(suite, item, {module_path}).at("modules").at(0));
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
