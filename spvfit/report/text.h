#pragma once

#include <string>
#include <string_view>

#include "spvfit/report/entries.h"

namespace spvfit {

// Each finding as a paragraph for a terminal. One that several targets share is written once.
std::string FindingsText(const ReportContext& context, const ModuleResult& module);

// The "-->" line and the snippet or instruction under it.
std::string LocationText(const ReportContext& context, std::string_view path,
                         const Location& location);

}  // namespace spvfit
