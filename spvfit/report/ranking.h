#pragma once

#include <span>
#include <string>

#include "spvfit/report/entries.h"

namespace spvfit {

// The causes of errors, of unknown verdicts and of warnings, by how many modules have each.
std::string RankingText(const ReportContext& context, std::span<const ModuleResult* const> modules);

}  // namespace spvfit
