#include "profiles/fleet/fleet.h"

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "profiles/builtin/builtin.h"
#include "profiles/builtin/stored_fleet.h"
#include "profiles/fleet/find.h"
#include "profiles/fleet/folder.h"
#include "profiles/fleet/weights.h"
#include "profiles/load/load.h"
#include "support/files/memory_file_system.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Rows = std::vector<WeightRow>;

std::string Report(std::string_view product, int sets) {
  return absl::StrCat(
      R"({"environment": {}, "extensions": [], "platformdetails": {"android.ProductManufacturer":
          "Acme", "android.ProductModel": ")",
      product, R"("}, "properties": {"apiVersion": 4198400, "deviceName": "Mali-G52", "vendorID":
          5045, "driverVersionText": "26.0.0", "limits": {"maxBoundDescriptorSets": )",
      sets, "}}}");
}

TEST(Fleet, AFolderHasADeviceForEachDumpAndATargetForEachThatDiffers) {
  const MemoryFileSystem files({{"d/a.json", Report("One", 4)},
                                {"d/b", Report("Two", 8)},
                                {"d/old/c.txt", Report("Acme Three", 4)},
                                {"d/own.yaml", "{name: Apple M9, vulkan: {api_version: 1.3}}"},
                                {"d/.git/HEAD", "ref"},
                                {"d/cut.json", R"({"environment": {}})"},
                                {"d/none.json", "{}"}});
  const Fleet fleet = *LoadFleet("d", files);
  EXPECT_THAT(
      fleet.devices,
      ElementsAre(
          Device{"d/a.json", "Acme One", "Mali-G52", "Arm", "26.0.0", "d/a.json", 0, 1, "One"},
          Device{"d/b", "Acme Two", "Mali-G52", "Arm", "26.0.0", "d/b", 1, 1, "Two"},
          Device{"d/old/c.txt", "Acme Three", "Mali-G52", "Arm", "26.0.0", "d/old/c.txt", 0, 1,
                 "Acme Three"},
          Device{"d/own.yaml", "Apple M9", "Apple M9", "Apple", "", "d/own.yaml", 2}));
  ASSERT_EQ(fleet.targets.size(), 3);
  for (const Device& device : fleet.devices) {
    EXPECT_EQ(Anonymous(fleet.targets[device.target].profile()),
              Anonymous(*LoadProfile(device.name, "", std::nullopt, files)));
  }
  EXPECT_THAT(fleet.bad_dumps,
              ElementsAre(BadDump{"d/cut.json", "d/cut.json: properties is missing"},
                          BadDump{"d/none.json",
                                  "d/none.json:1: the profile's mapping lacks the key 'version'"}));
}

TEST(Fleet, KeepsTheOrderOfManyDumps) {
  constexpr size_t kCount = 1030;
  std::map<std::string, std::string> dumps;
  std::vector<std::pair<std::string, size_t>> expected;
  for (size_t i = 0; i < kCount; ++i) {
    expected.emplace_back(absl::StrCat("d/", 10000 + i), i % 3);
    dumps[expected.back().first] = absl::StrCat("capabilities: []\nversion: 1.", i % 3);
  }
  const Fleet fleet = *LoadFleet("d", MemoryFileSystem(dumps), 2);
  std::vector<std::pair<std::string, size_t>> found;
  found.reserve(kCount);
  for (const Device& device : fleet.devices) found.emplace_back(device.source, device.target);
  EXPECT_EQ(found, expected);
}

TEST(Fleet, RefusesAFolderWithNoDevice) {
  const Scratch scratch;
  const std::string folder = scratch.path().generic_string();
  const auto fault = [&](const std::string& name) {
    return absl::StrReplaceAll(LoadFleet(name).status().message(), {{folder, "D"}});
  };
  std::filesystem::create_directory_symlink(".", scratch.path() / "circle");
  EXPECT_EQ(fault(folder), "D holds no dumps");
  std::filesystem::create_symlink("absent", scratch.path() / "link");
  EXPECT_EQ(fault(folder), "D holds 1 bad dump and no good one: D/link is not a regular file");
  const std::string fleets = "a built-in fleet (android, windows, linux, macos, ios)";
  EXPECT_EQ(fault("andriod"), "'andriod' is neither a folder of dumps nor " + fleets);
  scratch.Write("a.json", Report("One", 4));
  EXPECT_EQ(fault(folder + "/a.json"), "'D/a.json' is neither a folder of dumps nor " + fleets);
}

TEST(Fleet, EachBuiltInDeviceHasANameThatIsAProfile) {
  std::set<std::string> names;
  for (const BuiltinProfile& builtin : BuiltinProfiles()) names.emplace(builtin.name);
  std::map<std::string, size_t> counts;
  for (const std::string_view name : BuiltInFleetNames()) {
    const Fleet fleet = *LoadFleet(std::string(name));
    counts[fleet.name] = fleet.devices.size();
    for (const Device& device : fleet.devices) {
      EXPECT_TRUE(names.insert(device.name).second) << device.name;
      EXPECT_THAT(device.name, testing::MatchesRegex("[a-z0-9][-a-z0-9]*-" + device.source));
    }
    const Device& last = fleet.devices.back();
    const Profile profile = *ParseProfile("extends: " + last.name, "p.yaml");
    EXPECT_EQ(Anonymous(profile), Anonymous(fleet.targets[last.target].profile()));
    EXPECT_TRUE(absl::IsNotFound(LoadProfile("other-" + last.source).status()));
  }
  EXPECT_EQ(counts,
            (decltype(counts){
                {"android", 2295}, {"windows", 782}, {"linux", 682}, {"macos", 92}, {"ios", 18}}));
}

TEST(Fleet, TheStoredFormReadsBackOrSaysWhyNot) {
  std::vector<Profile> profiles;
  for (const char* name : {"mali-t880", "adreno-740", "adreno-506", "apple-m3", "mali-t880"})
    profiles.push_back(Anonymous(*LoadProfile(name)));
  const std::vector<StoredDevice> devices = {
      {7, 1, 2, UINT32_MAX, DeviceType::kCpu, "GPU", {"Acme", "One", "1.0"}}, {8, 4}};
  const std::string text = StoredFleetText(profiles, devices);
  EXPECT_EQ(*ReadStoredProfiles(text), profiles);
  EXPECT_EQ(*ReadStoredDevices(text), devices);

  const auto fault = [&](std::string_view from, std::string_view to) {
    return std::string(
        ReadStoredProfiles(absl::StrReplaceAll(text, {{from, to}})).status().message());
  };
  EXPECT_EQ(fault("+shaderInt16", "+shaderInt17"),
            "a built-in fleet has 'shaderInt17', which this build cannot read");
  EXPECT_EQ(fault(" features", "0 features"),
            "a built-in fleet was made with another vk.xml; `./dev fleets` remakes it");
}

std::vector<std::string> Found(const std::vector<std::string>& words) {
  const std::vector<FoundDevice> found = *FindDevices(words);
  std::vector<std::string> names;
  names.reserve(found.size());
  for (const FoundDevice& it : found) names.push_back(it.device.name);
  return names;
}

TEST(Fleet, FindsDevicesByWords) {
  EXPECT_THAT(Found({"PIXEL", "8"}), ElementsAre("google-pixel-8-37725", "google-pixel-8-pro-37657",
                                                 "google-pixel-8a-38534"));
  EXPECT_THAT(Found({"pro Pixel 8", "mali-g715", "android"}),
              ElementsAre("google-pixel-8-pro-37657"));
  EXPECT_THAT(Found({"37725"}), ElementsAre("google-pixel-8-37725"));
  EXPECT_THAT(Found({"ixel", "8"}), IsEmpty());
  EXPECT_THAT(Found({"llvmpipe"}), IsEmpty());
  EXPECT_FALSE(FindDevices(std::vector<std::string>{"--"}).ok());
}

TEST(Weights, ReadsATableHoweverItWasSaved) {
  std::string wide = "\xFF\xFE";
  for (const char c : std::string_view("Pixel 8\t1234567\r\nS9, \"EU\"\t20\r\n")) wide += {c, '\0'};
  const std::vector<std::string> tables = {
      "Pixel 8,1234567\n\"S9, \"\"EU\"\"\",20",
      wide,
      ("\xEF\xBB\xBFmodel,installs\r\n\"Pixel 8\", \"1,234,567\"\r\n\r\n,,\r\n\"S9, "
       "\"\"EU\"\"\",20,\r\n"),
      "sep=;\nInstalls in May\nModell;Anzahl\nPixel 8;1.234.567\nS9, \"EU\";20,0\n",
      "# by hand\rPixel 8 | 1 234 567\rS9, \"EU\" | 2e1\r",
      "12,34,567\tPixel 8\n20\tS9, \"EU\"\n",
      ";Pixel 8;1'234'567\n;S9, \"EU\";20\n",
      ("Date\tPackage Name\tDevice\tDaily Device Installs\tActive Device Installs\n"
       "2025-05-01\tcom.acme\tPixel 8\t3\t1234567\n2025-05-01\tcom.acme\tS9, \"EU\"\t1\t20\n")};
  for (const std::string& table : tables) {
    auto rows = ParseWeights(table, "w.csv");
    ASSERT_EQ(rows.status().message(), "") << table;
    for (WeightRow& row : *rows) row.line = 0;
    EXPECT_EQ(*rows, (Rows{{"Pixel 8", 1234567}, {"S9, \"EU\"", 20}})) << table;
  }
  EXPECT_EQ(*ParseWeights("37725,\"1,200\"\n\n38534,1.500", "w"),
            (Rows{{"37725", 1200, 1}, {"38534", 1.5, 3}}));
  EXPECT_EQ(*ParseWeights("a;1,200%\nb;0,5 %", "w"), (Rows{{"a", 1.2, 1}, {"b", 0.5, 2}}));
  EXPECT_EQ(*ParseWeights("a,1e15", "w"), (Rows{{"a", 1e15, 1}}));
}

TEST(Weights, NamesTheCauseOfAFault) {
  const std::string no_rows = ": no row has a name and a number, as in `Pixel 8,1200`";
  const std::string range = "' is not a number from 0 to 1e15";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", no_rows},
      {"model,installs\n", no_rows},
      {"a,0\nb,0", ": every weight is zero"},
      {"a,1\n\"b,2\n", ":2: a quotation mark is never closed"},
      {"a,1\nb,-2", ":2: the weight '-2" + range},
      {"a,1\nb,nan", ":2: the weight 'nan" + range},
      {"a,1\nb,1.1e15", ":2: the weight '1.1e15" + range},
      {"a,12k\nb,1", ":1: the weight '12k" + range},
      {"a,\nb,1", ":1: the weight '" + range},
      {"a,1%\nb,2", ":2: some weights are percentages and some are not"},
      {"a;1.5\nb;2,5", ":2: '2,5' has another decimal mark than the other numbers"},
      {"a;7\nb;1.234",
       ":2: '1.234' may be thousands or a fraction; save the numbers with no thousands separator, "
       "or with other than three decimals"},
      {"a,7\nb,1,234",
       ":2: this row has more cells than line 1; put a name or a number that holds ',' in "
       "quotation marks"},
      {"model,May,June\na,1,2",
       ":1: cannot tell which column has the weights; keep only a name and a number, or head the "
       "column `weight`"},
  };
  for (const auto& [table, fault] : cases)
    EXPECT_EQ(ParseWeights(table, "w.csv").status().message(), "w.csv" + fault) << table;
}

TEST(Weights, ARowIsSharedAmongTheDevicesThatItMatchesInEachFleet) {
  std::vector<Fleet> fleets(2);
  fleets[0].devices = {
      {.name = "a-1", .model = "Acme S9", .gpu = "Adreno (TM) 630", .product = "S9"},
      {.name = "b-2", .model = "Acme S9+", .gpu = "Adreno (TM) 630", .product = "S9+"},
      {.name = "c-3", .gpu = "Mali-G52"}};
  fleets[1].devices = {{.gpu = "Adreno 630", .source = "d/x.json"}, {.source = "d/y.json"}};
  const Rows rows = {{"adreno 630", 10}, {"s9", 100}, {"ACME S9+", 200}, {"S9", 1},  {"b-2", 2},
                     {"y", 3},           {"S10", 7},  {"", 8},           {"Mali", 9}};
  EXPECT_EQ(ApplyWeights(rows, fleets), (Rows{{"S10", 7}, {"", 8}, {"Mali", 9}}));
  std::vector<double> weights;
  for (const Fleet& fleet : fleets) {
    for (const Device& device : fleet.devices) weights.push_back(device.weight);
  }
  EXPECT_THAT(weights, ElementsAre(106, 207, 0, 10, 3));
}

}  // namespace
}  // namespace spvfit
