#pragma once

#include <string>
#include <string_view>

#include "tools/report/format.h"

namespace spvfit {

// Each finding as a paragraph for a terminal.
std::string FindingsText(const ReportContext& context, std::string_view path,
                         const Findings& findings);

}  // namespace spvfit
