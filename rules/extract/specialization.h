// Matches the values that a user gives specialization constants with a module's own constants.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/query/constants.h"
#include "rules/needs/variant_scope.h"
#include "support/text/errors.h"

namespace spvfit {

inline constexpr size_t kMaxVariants = 4096;

struct SpecSetting {
  // A SpecId, or a constant's name.
  std::string key;
  // Each is a value, or a range of integers such as "16..256".
  std::vector<std::string> values;
  // It gives way to an earlier setting of the same constant that has another rank. Two of one rank
  // are an error.
  int rank = 0;
  // In place of `values`, and only in a named variant: the device's value of this.
  std::optional<vk::Property> property;
};

// The ranks from here up are those of named variants.
inline constexpr int kFirstNamedRank = 3;

// Values that an application uses together, perhaps on some devices only.
struct NamedVariant {
  std::string name;
  // Its own settings are those of this rank. Those of no named variant fill in the rest.
  int rank = kFirstNamedRank;
  // By name; empty for all.
  std::vector<std::string> profiles;
  // The subgroup size that the application will require: a number, or the device's property.
  std::optional<uint32_t> subgroup_size;
  std::optional<vk::Property> subgroup_size_property;
  bool full_subgroups = false;
  // What the targets that it is for state of the properties that it takes. No two are equal.
  std::vector<std::map<vk::Property, int64_t>> devices;
};

struct NamedVariants {
  std::vector<NamedVariant> all;
  // Some target is given none of them, and so gets the module with the other settings alone.
  bool leave_a_target_out = false;
};

// Reads "KEY=VALUE" or "KEY=VALUE,VALUE...".
absl::StatusOr<SpecSetting> ParseSpecSetting(std::string_view text);

// Fails if one of a setting's values is meant as a range, and is malformed or too long.
absl::Status CheckSpecValue(std::string_view text);

// One choice of a value for each setting that the module has a constant for. The members are as in
// VariantNeeds and NamedVariant.
struct Variant {
  std::string label;
  Specialization values;
  std::string name;
  VariantScope scope;
  std::optional<uint32_t> subgroup_size;
  bool full_subgroups = false;
};

struct Variants {
  // At least one.
  std::vector<Variant> all;
  // The positions of the settings that name a constant of the module, and of the numeric ids that
  // have the rank of one that does.
  std::vector<size_t> matched;
};

// Fails if a value does not suit its constant's type, or there are too many variants.
absl::StatusOr<Variants> ExpandVariants(const Module& module, std::span<const SpecSetting> settings,
                                        const NamedVariants& named = {});

}  // namespace spvfit
