#pragma once

#include <string_view>

#include "rules/findings/rule.h"

namespace spvfit {

Finding FindingFor(const GroupFault& fault, std::string_view subject);

// Reports a variant's faults of one kind, under `subject`.
void ReportGroupFaults(const VariantNeeds& variant, GroupFault::Kind kind, std::string_view subject,
                       Reporter& out);

}  // namespace spvfit
