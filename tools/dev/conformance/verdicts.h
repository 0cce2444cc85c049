// Holds a case to the `verdict` and the `errors` that its header states for its `profile`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "nlohmann/json_fwd.hpp"
#include "tools/dev/conformance/suite.h"

namespace spvfit {

std::vector<std::string> Words(std::string_view text);

// `judged` is a module or a pipeline of a report.
std::vector<nlohmann::json> ErrorsOf(const nlohmann::json& judged);

// Checks `inputs` with the case's profile and options, and gives the report.
nlohmann::json CheckCase(const Suite& suite, const Case& item, std::vector<std::string> inputs);

void ExpectStatedVerdict(Suite& suite, const Case& item, const nlohmann::json& judged);

}  // namespace spvfit
