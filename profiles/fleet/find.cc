#include "profiles/fleet/find.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "profiles/builtin/builtin_fleets.h"
#include "profiles/builtin/device_words.h"
#include "profiles/fleet/device.h"

namespace spvfit {
namespace {

// `text` has a space at each end. A long number may also follow letters, as in "GE8300".
bool HasWord(std::string_view text, std::string_view word) {
  const auto is_digit = [](char it) { return absl::ascii_isdigit(it); };
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const bool starts = text[at - 1] == ' ' ||
                        (is_digit(word.front()) && word.size() > 2 && !is_digit(text[at - 1]));
    if (starts && !(is_digit(word.back()) && is_digit(text[at + word.size()]))) return true;
  }
  return false;
}

}  // namespace

absl::StatusOr<std::vector<FoundDevice>> FindDevices(std::span<const std::string> words) {
  const std::vector<std::string> wanted =
      absl::StrSplit(DeviceWords(absl::StrJoin(words, " ")), ' ', absl::SkipEmpty());
  if (wanted.empty()) return Invalid("give a word with a letter or a digit in it");
  std::vector<FoundDevice> found;
  for (const BuiltinFleet& fleet : BuiltinFleets()) {
    SPVFIT_ASSIGN_OR_RETURN(std::vector<Device> devices, BuiltInDevices(fleet));
    std::ranges::sort(devices, {}, &Device::name);
    for (Device& device : devices) {
      const std::string all =
          absl::StrJoin({device.name, device.model, device.gpu, device.vendor, fleet.name}, " ");
      const std::string text = absl::StrCat(" ", DeviceWords(all), " ");
      if (std::ranges::all_of(wanted, [&](const std::string& it) { return HasWord(text, it); }))
        found.push_back({fleet.name, std::move(device)});
    }
  }
  return found;
}

}  // namespace spvfit
