#include "profiles/builtin/stored_fleet.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <system_error>
#include <tuple>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"

namespace spvfit {
namespace {

// A larger vk.xml would find more in the same reports.
std::string RegistryLine() {
  return absl::StrCat("registry\t", vk::kExtensionCount, " extensions, ", vk::kFeatureCount,
                      " features, ", vk::kPropertyCount, " properties, ", vk::kFormatCount,
                      " formats\n");
}

// Calls `visit` with each set of one or more `vulkan` sections, in the order of a line's fields.
template <typename Visit, typename... Sections>
void ForEachSet(Visit visit, Sections&... vulkan) {
  visit(vulkan.extensions...);
  visit(vulkan.features...);
  visit(vulkan.unknown_features...);
  visit(vulkan.unknown_properties...);
  visit(vulkan.formats.offered...);
  visit(vulkan.formats.denied...);
  visit(vulkan.formats.unknown...);
}

template <typename T>
std::string WordFor(T item) {
  return absl::StrReplaceAll(vk::NameOf(item), {{"VK_FORMAT_", ""}, {" ", ":"}});
}

// Takes the text up to a separator.
std::string_view Take(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

// Reads the fields of one line, and keeps the first that makes no sense.
class LineReader {
 public:
  explicit LineReader(std::string_view line) : rest_(line) {}

  absl::Status status() const {
    return bad_ ? Failed("a built-in fleet has '", *bad_, "', which this build cannot read")
                : absl::OkStatus();
  }

  std::string_view Text() { return Take(rest_, '\t'); }

  template <typename T>
  T Number(std::string_view text) {
    T number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) Fail(text);
    return number;
  }

  StoredDevice ReadDevice() {
    StoredDevice device = {Number<uint32_t>(Text()), Number<size_t>(Text()),
                           Number<uint32_t>(Text()), Number<uint32_t>(Text())};
    const std::string_view type = Text();
    const auto index = std::ranges::find(kDeviceTypeNames, type) - kDeviceTypeNames.begin();
    if (index == std::ssize(kDeviceTypeNames)) Fail(type);
    device.type = static_cast<DeviceType>(index);
    for (std::string* text :
         {&device.gpu, &device.origin.maker, &device.origin.product, &device.origin.driver})
      *text = Text();
    return device;
  }

  Profile ReadProfile(std::span<const Profile> earlier) {
    Profile profile = {.vulkan = VulkanProfile()};
    if (const std::string_view base = Text(); base != "-") {
      const auto index = Number<size_t>(base);
      if (index < earlier.size()) {
        profile = earlier[index];
      } else {
        Fail(base);
      }
    }
    profile.vulkan->api_minor = Number<int>(Text());
    ForEachSet([&](auto& set) { Change(set); }, *profile.vulkan);
    Change(profile.limits);
    return profile;
  }

 private:
  void Fail(std::string_view text) { bad_ = bad_.value_or(text); }

  template <typename Set>
  auto Item(std::string_view word) {
    using T = Set::Iterator::value_type;
    static const auto kByWord = [] {
      absl::flat_hash_map<std::string, T> by_word(Set::All().size());
      for (const T item : Set::All()) by_word.emplace(WordFor(item), item);
      return by_word;
    }();
    const auto found = kByWord.find(word);
    if (found != kByWord.end()) return found->second;
    Fail(word);
    return T();
  }

  template <typename Set>
  void Change(Set& set) {
    for (std::string_view words = Text(); !words.empty();) {
      std::string_view word = Take(words, ' ');
      if (absl::ConsumePrefix(&word, "-")) {
        set.erase(Item<Set>(word));
      } else {
        set.insert(Item<Set>(absl::StripPrefix(word, "+")));
      }
    }
  }

  void Change(StatedLimits& limits) {
    for (std::string_view words = Text(); !words.empty();) {
      std::string_view word = Take(words, ' ');
      if (absl::ConsumePrefix(&word, "-")) {
        limits.erase(Item<vk::PropertySet>(word));
      } else {
        const vk::Property property = Item<vk::PropertySet>(Take(word, '='));
        limits[property] = Number<int64_t>(word);
      }
    }
  }

  std::string_view rest_;
  std::optional<std::string_view> bad_;
};

// The lines of one kind, without their first field.
std::vector<std::string_view> LinesOf(std::string_view text, std::string_view kind) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = Take(text, '\n');
    if (Take(line, '\t') == kind) lines.push_back(line);
  }
  return lines;
}

// The limits that `to` lacks, adds or has another value for.
vk::PropertySet ChangedLimits(const Profile& from, const Profile& to) {
  vk::PropertySet changed;
  for (const auto& [property, value] : from.limits) {
    if (!to.limits.contains(property) || to.limits.at(property) != value) changed.insert(property);
  }
  for (const auto& [property, value] : to.limits) {
    if (!from.limits.contains(property)) changed.insert(property);
  }
  return changed;
}

size_t CountChanges(const Profile& from, const Profile& to) {
  size_t count = ChangedLimits(from, to).size();
  ForEachSet([&](const auto& a, const auto& b) { count += ((a - b) | (b - a)).size(); },
             *from.vulkan, *to.vulkan);
  return count;
}

std::string ChangesText(const Profile& from, const Profile& to) {
  std::string text = absl::StrCat(to.vulkan->api_minor);
  std::vector<std::string> words;
  const auto end_field = [&] {
    absl::StrAppend(&text, "\t", absl::StrJoin(std::exchange(words, {}), " "));
  };
  ForEachSet(
      [&](const auto& a, const auto& b) {
        for (const auto item : b - a) words.push_back("+" + WordFor(item));
        for (const auto item : a - b) words.push_back("-" + WordFor(item));
        end_field();
      },
      *from.vulkan, *to.vulkan);
  for (const vk::Property it : ChangedLimits(from, to)) {
    words.push_back(to.limits.contains(it) ? absl::StrCat(WordFor(it), "=", to.limits.at(it))
                                           : "-" + WordFor(it));
  }
  end_field();
  return text;
}

std::string ProfileLine(const Profile& profile, std::span<const Profile> earlier) {
  if (earlier.empty())
    return absl::StrCat("profile\t-\t", ChangesText({.vulkan = VulkanProfile()}, profile), "\n");
  std::vector<size_t> changes;
  changes.reserve(earlier.size());
  for (const Profile& base : earlier) changes.push_back(CountChanges(base, profile));
  const auto nearest = std::ranges::min_element(changes) - changes.begin();
  return absl::StrCat("profile\t", nearest, "\t", ChangesText(earlier[nearest], profile), "\n");
}

}  // namespace

absl::StatusOr<std::vector<StoredDevice>> ReadStoredDevices(std::string_view text) {
  const std::vector<std::string_view> lines = LinesOf(text, "device");
  std::vector<StoredDevice> devices;
  devices.reserve(lines.size());
  for (const std::string_view line : lines) {
    LineReader reader(line);
    devices.push_back(reader.ReadDevice());
    SPVFIT_RETURN_IF_ERROR(reader.status());
  }
  return devices;
}

absl::StatusOr<std::vector<Profile>> ReadStoredProfiles(std::string_view text) {
  if (text.find(RegistryLine()) == std::string_view::npos)
    return Failed("a built-in fleet was made with another vk.xml; `./dev fleets` remakes it");
  const std::vector<std::string_view> lines = LinesOf(text, "profile");
  std::vector<Profile> profiles;
  profiles.reserve(lines.size());
  for (const std::string_view line : lines) {
    LineReader reader(line);
    profiles.push_back(reader.ReadProfile(profiles));
    SPVFIT_RETURN_IF_ERROR(reader.status());
  }
  return profiles;
}

std::string StoredFleetText(std::span<const Profile> profiles,
                            std::span<const StoredDevice> devices) {
  std::string text = RegistryLine();
  for (size_t i = 0; i < profiles.size(); ++i) text += ProfileLine(profiles[i], profiles.first(i));
  for (const StoredDevice& it : devices) {
    const auto fields = std::make_tuple(it.report, it.profile, it.vendor_id, it.device_id,
                                        kDeviceTypeNames[static_cast<size_t>(it.type)], it.gpu,
                                        it.origin.maker, it.origin.product, it.origin.driver);
    absl::StrAppend(&text, "device\t", absl::StrJoin(fields, "\t"), "\n");
  }
  return text;
}

}  // namespace spvfit
