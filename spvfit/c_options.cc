#include "spvfit/c_options.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <variant>

#include "profiles/load/load.h"
#include "support/files/memory_file_system.h"
#include "support/text/errors.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Place = std::variant<bool*, std::optional<std::string>*, std::vector<std::string>*>;

constexpr auto kWithOwnCode =
    std::to_array<std::string_view>({"profile", "config", "jobs", "subgroup-size"});

// The options that are only stored.
auto PlacesIn(LibraryOptions& options) {
  Selection& selection = options.check.selection;
  return std::to_array<std::pair<std::string_view, Place>>({
      {"advice", &options.check.advice},
      {"allow-unknown", &selection.allow_unknown},
      {"define", &selection.defines},
      {"embedded", &selection.embedded},
      {"entry-point", &selection.entry_point},
      {"fleet", &options.reach.fleets},
      {"full-subgroups", &selection.full_subgroups},
      {"ignore", &options.check.rules.ignore},
      {"include", &selection.include_directories},
      {"link", &selection.links},
      {"lock-file", &options.check.lock_file},
      {"min", &options.reach.least_shares},
      {"per-op", &options.needs.per_op},
      {"pipeline", &selection.pipelines},
      {"select", &options.check.rules.select},
      {"spec", &selection.specs},
      {"spirv-version", &selection.spirv_version},
      {"to-version", &options.fix.to_version},
      {"verbose", &options.verbose},
      {"weights", &options.reach.weights},
      {"why", &options.needs.why},
  });
}

absl::Status AddProfile(const std::string& reference, LibraryOptions& options) {
  SPVFIT_ASSIGN_OR_RETURN(Profile profile, LoadProfile(reference, "", std::nullopt,
                                                       MemoryFileSystem(options.files, Disk())));
  // Verdicts are reported by name.
  if (std::ranges::count(options.check.targets, profile.name, &Target::name) != 0)
    return Invalid("another profile is named '", profile.name, "'; give ", reference,
                   " a `name` of its own");
  options.check.targets.emplace_back(std::move(profile));
  return {};
}

absl::Status AddWithOwnCode(std::string_view name, const std::string& value,
                            LibraryOptions& options) {
  if (name == "profile") return AddProfile(value, options);
  const int64_t number = ParseInteger(value).value_or(-1);
  if (name == "config") {
    options.check.selection.config_file = value;
  } else if (name == "jobs") {
    if (number < 1 || number > UINT16_MAX)
      return Invalid("jobs ", value, ": expected a number from 1");
    options.jobs = static_cast<size_t>(number);
  } else {
    constexpr int64_t kWidestSubgroup = 128;
    if (number > kWidestSubgroup || !std::has_single_bit(static_cast<uint64_t>(number)))
      return Invalid("subgroup-size ", value, ": expected a power of two, up to ", kWidestSubgroup);
    options.check.selection.subgroup_size = static_cast<uint32_t>(number);
  }
  return {};
}

}  // namespace

absl::Status LibraryOptions::Add(std::string_view name, const char* value) {
  const auto places = PlacesIn(*this);
  const auto* const found = std::ranges::find(places.data(), places.data() + places.size(), name,
                                              &std::pair<std::string_view, Place>::first);
  const Place* place = found != places.data() + places.size() ? &found->second : nullptr;
  if (place == nullptr && std::ranges::count(kWithOwnCode, name) == 0) {
    std::vector<std::string_view> names(kWithOwnCode.begin(), kWithOwnCode.end());
    for (const auto& [known, ignored] : places) names.push_back(known);
    return Invalid("unknown option '", name, "'", Suggestion(name, names));
  }
  if (bool* const* flag = std::get_if<bool*>(place)) {
    if (value != nullptr) return Invalid(name, " is a flag, so its value must be null");
    **flag = true;
    return {};
  }
  if (value == nullptr || *value == '\0') return Invalid(name, " needs a value");
  if (place == nullptr) return AddWithOwnCode(name, value, *this);
  if (auto* const* list = std::get_if<std::vector<std::string>*>(place)) {
    (*list)->emplace_back(value);
  } else {
    *std::get<std::optional<std::string>*>(*place) = value;
  }
  return {};
}

}  // namespace spvfit
