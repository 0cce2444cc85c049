#include "rules/lint/group/group_faults.h"

#include <string>

namespace spvfit {

Finding FindingFor(const GroupFault& fault, std::string_view subject) {
  return {.message = fault.message,
          .subject = std::string(subject),
          .site = fault.sides.front().site,
          .vuid = fault.vuid,
          .sides = FindingSides(fault.sides),
          .help = fault.help};
}

void ReportGroupFaults(const VariantNeeds& variant, GroupFault::Kind kind, std::string_view subject,
                       Reporter& out) {
  for (const GroupFault& fault : variant.group_faults) {
    if (fault.kind != kind) continue;
    out.Add([&] { return FindingFor(fault, subject); },
            fault.advisory ? Severity::kWarning : Severity::kError);
  }
}

}  // namespace spvfit
