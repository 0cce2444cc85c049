// Every dump under devices/ imports, and its YAML reads back as the same profile.

#include <set>

#include "absl/strings/str_cat.h"
#include "nlohmann/json.hpp"
#include "profiles/load/load.h"
#include "profiles/yaml/writer.h"
#include "tools/dev/conformance/suite.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

// One for each profile or device that the file holds.
std::vector<std::string> ReferencesTo(const fs::path& file) {
  nlohmann::json dump = nlohmann::json::parse(Contents(file));
  std::vector<std::string> references;
  if (dump["profiles"].is_object()) {
    for (const auto& entry : dump["profiles"].items())
      references.push_back(absl::StrCat(file.string(), "#", entry.key()));
  }
  for (nlohmann::json& platform : dump["devices"]) {
    for (const nlohmann::json& device : platform["online"])
      references.push_back(absl::StrCat(file.string(), "#", device.value("CL_DEVICE_NAME", "")));
  }
  if (references.empty()) references.push_back(file);
  return references;
}

void RoundTrip(Suite& suite, const std::string& reference) {
  const auto imported = LoadProfile(reference);
  suite.Expect(imported.ok(), reference, imported.status().message());
  if (!imported.ok()) return;
  const auto read = ParseProfile(ToYaml(*imported), "imported.yaml");
  suite.Expect(read.ok() && *read == *imported, reference,
               absl::StrCat("does not read back as itself. ", read.status().message()));
}

}  // namespace

void ImportDevices(Suite& suite) {
  std::set<fs::path> files;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(suite.folder() / "devices")) {
    if (entry.path().extension() == ".json") files.insert(entry.path());
  }
  size_t count = 0;
  for (const fs::path& file : files) {
    for (const std::string& reference : ReferencesTo(file)) {
      RoundTrip(suite, reference);
      ++count;
    }
  }
  suite.Record(absl::StrCat("Imported ", count, " profiles from ", files.size(), " dumps."));
}

}  // namespace spvfit
