#include "spvfit/report/reach_wording.h"

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr int64_t kPointsInOnePerCent = Tally::kWhole / 100;

// The label, with the subject unless that goes without saying.
std::string NameOf(const Cause& cause) {
  if (cause.label.empty()) return Printable(cause.subject);
  if (cause.remedy == Remedy::kMend || cause.subject == "version" ||
      absl::StrContains(cause.label, cause.subject))
    return Printable(cause.label);
  return Printable(absl::StrCat(cause.label, " (", cause.subject, ")"));
}

}  // namespace

std::string ShareText(const Tally& tally) {
  const int64_t per_cent = tally.BasisPoints() / kPointsInOnePerCent;
  return per_cent == 0 && tally.weight_in > 0 ? "<1 %" : absl::StrCat(per_cent, " %");
}

std::string Headline(const FleetReach& reach) {
  const Tally& total = reach.total;
  const Fleet& fleet = reach.fleet;
  std::string text =
      absl::StrCat("runs on ", Grouped(total.fits), " of ",
                   Counted(total.devices(), fleet.credit.empty() ? "device" : "known model"), " (",
                   ShareText(total), reach.is_weighted ? " by weight)" : ")");
  if (total.unknown != 0) absl::StrAppend(&text, "; ", Grouped(total.unknown), " unknown");
  if (!fleet.bad_dumps.empty())
    absl::StrAppend(&text, "; ", Counted(fleet.bad_dumps.size(), "bad dump"), " not counted");
  return text;
}

std::string GateText(const FleetReach& reach) {
  if (!reach.least_share) return "";
  return absl::StrCat(static_cast<double>(reach.total.BasisPoints()) / kPointsInOnePerCent,
                      reach.FallsShort() ? " % is below" : " % meets", " the least share, ",
                      *reach.least_share, " %");
}

std::string AboutText(const FleetReach& reach) {
  return Printable(reach.is_weighted
                       ? "Shares are by the weights given; a device in no row weighs nothing."
                       : reach.fleet.description);
}

std::string CreditText(const FleetReach& reach) {
  const std::string& credit = reach.fleet.credit;
  return credit.empty() ? "" : absl::StrCat("Data from ", Printable(credit), ".");
}

std::string AmountText(const Cause& cause, int64_t amount) {
  if (cause.remedy == Remedy::kLowerVersion) return ToString(Version{static_cast<uint8_t>(amount)});
  return Grouped(cause.negative ? -amount : amount);
}

std::string ChangeText(const ReachChange& change) {
  const Cause& cause = change.cause;
  if (cause.remedy == Remedy::kMend) return "mend " + NameOf(cause);
  if (cause.remedy == Remedy::kDoWithout) return "without " + NameOf(cause);
  return absl::StrCat(cause.remedy == Remedy::kLowerVersion ? "SPIR-V" : NameOf(cause), " ",
                      AmountText(cause, change.from), " -> ", AmountText(cause, change.to));
}

std::string CulpritsText(const RunResult& run, const ReachChange& change) {
  const ModuleResult& first = run.modules[change.modules.front()];
  const Location& location = change.location;
  const std::string place = Printable(
      location.line == 0 ? first.path
                         : absl::StrCat(FileOf(first.origin, location), ":", location.line));
  return change.modules.size() == 1
             ? place
             : absl::StrCat(Counted(change.modules.size(), "module"), ", such as ", place);
}

std::string ReasonText(const Reason& reason, bool is_sure) {
  const Cause& cause = reason.cause;
  if (cause.remedy == Remedy::kMend) return NameOf(cause);
  if (cause.remedy == Remedy::kDoWithout) return (is_sure ? "no " : "perhaps no ") + NameOf(cause);
  return absl::StrCat(cause.remedy == Remedy::kLowerVersion ? "SPIR-V" : NameOf(cause),
                      is_sure ? " is " : " may be ", reason.is_rounded ? "about " : "",
                      AmountText(cause, reason.allowed), ", not ",
                      AmountText(cause, reason.needed));
}

}  // namespace spvfit
