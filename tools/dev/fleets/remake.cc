// Remakes the built-in fleets from REPORTS/FLEET/NUMBER.json, and prints what it left out.
//
// usage: remake REPORTS FLEETS

#include <algorithm>
#include <exception>
#include <iostream>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "profiles/builtin/builtin_fleets.h"
#include "profiles/builtin/shader_values.h"
#include "profiles/builtin/stored_fleet.h"
#include "profiles/fleet/fleet.h"
#include "profiles/fleet/folder.h"
#include "profiles/load/load.h"
#include "support/bytes/digest.h"
#include "support/files/paths.h"
#include "support/json/reader.h"
#include "support/os/files.h"
#include "support/os/output.h"
#include "support/os/threads.h"
#include "support/text/text.h"
#include "tools/dev/fleets/placement.h"

namespace spvfit {
namespace {

struct ImportedReport {
  Report report;
  Profile profile;
};

std::string Tidied(std::string text) {
  absl::RemoveExtraAsciiWhitespace(&text);
  return Printable(text);
}

std::string DriverNameIn(JsonReader& json) {
  const auto extended = json.Find(json.Find(json.root(), "extended"), "deviceproperties2");
  for (const JsonReader::Value& item : json.Items(extended)) {
    if (json.Text(json.Find(item, "name")) == "driverName")
      return json.Text(json.Find(item, "value"));
  }
  return json.Text(
      json.Find(json.Find(json.Find(json.root(), "core12"), "properties"), "driverName"));
}

absl::StatusOr<ImportedReport> Import(const std::string& path, std::string_view folder) {
  SPVFIT_ASSIGN_OR_RETURN(LoadedDevice loaded, LoadDeviceFile(path));
  auto& [profile, origin] = loaded;
  KeepShaderLimits(profile);
  SPVFIT_ASSIGN_OR_RETURN(const std::string text, ReadFile(path, kMaxProfileBytes));
  JsonReader json(path, text);
  Report report = {
      .folder = std::string(folder),
      .device = {.vendor_id = profile.vendor_id.value_or(0),
                 .device_id = profile.device_id.value_or(0),
                 .type = profile.device_type,
                 .gpu = Tidied(profile.name),
                 .origin = {Tidied(origin.maker), Tidied(origin.product), Tidied(origin.driver)}},
      .driver_name = DriverNameIn(json),
      .system = json.Text(json.Find(json.Find(json.root(), "environment"), "name"))};
  SPVFIT_RETURN_IF_ERROR(json.status());
  if (!absl::SimpleAtoi(StemOf(path), &report.device.report))
    return Invalid(path, " is not named by its number");
  return ImportedReport{std::move(report), Anonymous(profile)};
}

// In the order of their numbers.
absl::StatusOr<std::vector<ImportedReport>> ImportAll(const std::string& root) {
  std::vector<ImportedReport> reports;
  for (const std::string_view fleet : BuiltInFleetNames()) {
    const std::string folder = JoinPath(root, fleet);
    SPVFIT_ASSIGN_OR_RETURN(const std::vector<DirectoryEntry> entries, ListDirectory(folder));
    std::vector<absl::StatusOr<ImportedReport>> imported(entries.size());
    ParallelFor(entries.size(), 0,
                [&](size_t i) { imported[i] = Import(JoinPath(folder, entries[i].name), fleet); });
    for (absl::StatusOr<ImportedReport>& it : imported) {
      SPVFIT_RETURN_IF_ERROR(it.status());
      reports.push_back(*std::move(it));
    }
  }
  std::ranges::sort(reports, {}, [](const ImportedReport& it) { return it.report.device.report; });
  return reports;
}

absl::Status Remake(std::string_view fleet, std::span<const ImportedReport> reports,
                    const std::string& folder) {
  std::vector<Profile> profiles;
  std::vector<StoredDevice> devices;
  std::map<Digest, size_t> positions;
  std::map<std::string_view, size_t> excluded;
  for (const auto& [report, profile] : reports) {
    if (FleetOf(report) != fleet) continue;
    if (const std::string_view cause = ExclusionOf(report); !cause.empty()) {
      ++excluded[cause];
      continue;
    }
    const auto [position, is_new] = positions.try_emplace(DigestOfOffers(profile), profiles.size());
    if (is_new) profiles.push_back(profile);
    devices.emplace_back(report.device).profile = position->second;
  }
  std::cout << fleet << ": " << devices.size() << " devices, " << profiles.size() << " profiles\n";
  for (const auto& [cause, count] : excluded)
    std::cout << "  less " << count << " " << cause << "\n";
  return WriteAtomically(JoinPath(folder, absl::StrCat(fleet, ".tsv")), [&](std::ostream& out) {
    out << "# Made by `./dev fleets` from reports in " << kFleetCredit << ".\n"
        << StoredFleetText(profiles, devices);
  });
}

absl::Status RemakeAll(const std::string& root, const std::string& folder) {
  SPVFIT_ASSIGN_OR_RETURN(const std::vector<ImportedReport> reports, ImportAll(root));
  for (const std::string_view fleet : BuiltInFleetNames())
    SPVFIT_RETURN_IF_ERROR(Remake(fleet, reports, folder));
  return absl::OkStatus();
}

}  // namespace
}  // namespace spvfit

int main(int argc, char** argv) try {
  const std::span args(argv, argc);
  const absl::Status status = spvfit::RemakeAll(args[1], args[2]);
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
