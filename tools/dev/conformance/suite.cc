#include "tools/dev/conformance/suite.h"

#include <iostream>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "nlohmann/json.hpp"
#include "tools/dev/testing/process.h"

namespace spvfit {

nlohmann::json Suite::Report(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), program_);
  arguments.insert(arguments.end(), {"--format=json", "--isolated"});
  const ProcessResult result = RunProcess(arguments);
  if (result.status > 1 || !result.err.empty())
    throw std::runtime_error(absl::StrCat("spvfit ended with ", result.status, ": ", result.err));
  return nlohmann::json::parse(result.out);
}

nlohmann::json Suite::Modules(std::vector<std::string> arguments) const {
  return Report(std::move(arguments)).at("modules");
}

void Suite::Expect(bool passed, std::string_view name, std::string_view detail) {
  ++(passed ? passed_ : failed_);
  if (!passed) std::cout << "FAIL " << name << ": " << detail << '\n';
}

void Suite::ExpectEqual(std::string_view name, std::string_view actual, std::string_view expected) {
  Expect(actual == expected, name, absl::StrCat("got '", actual, "', expected '", expected, "'"));
}

void Suite::Record(std::string_view line) { absl::StrAppend(&figures_, line, "\n"); }

}  // namespace spvfit
