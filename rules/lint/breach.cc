#include "rules/lint/breach.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"

namespace spvfit {

Finding FindingFor(const Breach& breach) {
  Finding finding{.subject = std::string(breach.site ? NameOf(breach.site.opcode()) : "module"),
                  .site = breach.site};
  std::string_view text = breach.message;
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
  if (breach.site && !finding.notes.empty() &&
      absl::StrContains(finding.notes.back(), finding.subject))
    finding.notes.pop_back();
  return finding;
}

}  // namespace spvfit
