// Workflow commands that GitHub Actions shows as annotations.

#include <array>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "rules/findings/rule.h"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

std::string Data(std::string_view text) {
  return absl::StrReplaceAll(text, {{"%", "%25"}, {"\n", "%0A"}});
}

std::string Property(std::string_view text) {
  return absl::StrReplaceAll(Printable(text), {{"%", "%25"}, {":", "%3A"}, {",", "%2C"}});
}

// GitHub shows only a step's first few annotations, so each is a whole entry.
void Write(const CheckRun& run, const WriteOptions& options, std::ostream& out) {
  constexpr std::array kCommands = {"::error", "::warning", "::notice"};
  const ReportContext context(run, options);
  for (const Entry& entry : EntriesOf(context, run)) {
    const Finding& finding = *entry.finding;
    out << kCommands[static_cast<size_t>(finding.severity)]
        << " file=" << Property(CheckoutPath(FileOf(entry.owner().origin, finding.location)));
    if (finding.location.line != 0) out << absl::StrCat(",line=", finding.location.line);
    out << ",title=spvfit " << finding.rule->name << "::" << Data(FullMessage(context, entry))
        << '\n';
  }
}

}  // namespace

const Format formats::kGithub = {"github", Write};

}  // namespace spvfit
