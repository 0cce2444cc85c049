#include "rules/lint/group/group_faults.h"

#include <string>

namespace spvfit {

void ReportGroupFaults(const VariantNeeds& variant, GroupFault::Kind kind, std::string_view subject,
                       Reporter& out) {
  for (const GroupFault& fault : variant.group_faults) {
    if (fault.kind != kind) continue;
    const auto word = [&] {
      Finding finding = {.message = fault.message,
                         .subject = std::string(subject),
                         .site = fault.sides.front().site,
                         .vuid = fault.vuid,
                         .help = fault.help};
      for (const Side& side : fault.sides) finding.sides.push_back({side});
      return finding;
    };
    out.Add(word, fault.advisory ? Severity::kWarning : Severity::kError);
  }
}

}  // namespace spvfit
