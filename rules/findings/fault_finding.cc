#include "rules/findings/fault_finding.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "analyzer/grammar/grammar.h"

namespace spvfit {

Finding FindingFor(const Fault& fault) {
  Finding finding{.subject = std::string(fault.site ? NameOf(fault.site.opcode) : "module"),
                  .site = fault.site,
                  .vuid = fault.vuid};
  std::string_view text = fault.message;
  if (const size_t end = text.find(']');
      text.starts_with("[VUID-") && end != std::string_view::npos) {
    finding.vuid = text.substr(1, end - 1);
    text.remove_prefix(end + 1);
  }
  for (const std::string_view line : absl::StrSplit(text, '\n', absl::SkipWhitespace())) {
    (finding.message.empty() ? finding.message : finding.notes.emplace_back()) =
        absl::StripAsciiWhitespace(line);
  }
  // The validator ends with the instruction, which a report shows anyway.
  if (fault.site && !finding.notes.empty() &&
      absl::StrContains(finding.notes.back(), finding.subject))
    finding.notes.pop_back();
  return finding;
}

Finding FindingFor(const SpecializationFault& fault) {
  Finding finding = FindingFor(fault.fault);
  finding.subject = "specialization";
  finding.derivation.inputs = fault.inputs;
  return finding;
}

Finding FindingForValidator(const Fault& fault) {
  Finding finding = FindingFor(fault);
  finding.stops_validation = true;
  return finding;
}

}  // namespace spvfit
