#pragma once

// What a module declares, what its instructions need it to declare, and how the two differ.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/grammar/sets.h"
#include "analyzer/grammar/version.h"
#include "analyzer/values/site.h"

namespace spvfit {

// Some capabilities and extensions.
struct Names {
  CapabilitySet capabilities;
  ExtensionSet extensions;

  bool empty() const { return capabilities.empty() && extensions.empty(); }
  // Capabilities first.
  std::vector<std::string_view> List() const;

  friend Names operator|(const Names& a, const Names& b) {
    return {a.capabilities | b.capabilities, a.extensions | b.extensions};
  }
  friend Names operator-(const Names& a, const Names& b) {
    return {a.capabilities - b.capabilities, a.extensions - b.extensions};
  }

  friend bool operator==(const Names&, const Names&) = default;
};

// What a module declares.
struct Declared : Names {
  Version version;
  // The capabilities, and all that they imply.
  CapabilitySet enabled;
  // It follows the OpenCL memory model, and so the rules for kernels.
  bool is_kernel = false;
  spv::AddressingModel addressing_model{};
  spv::MemoryModel memory_model{};
  Site memory_model_site;

  friend bool operator==(const Declared&, const Declared&) = default;
};

// One OpCapability or OpExtension.
struct Declaration {
  // For a capability that is newer than the grammar, its number.
  std::string name;
  Site site;
  // It names an extension of which spvfit knows nothing.
  bool is_private = false;

  friend bool operator==(const Declaration&, const Declaration&) = default;
};

// A minimal version, set of extensions and set of capabilities. `capabilities` has no member that
// another implies. `extensions` serves those and the implied ones, at the declared version.
struct Triple : Names {
  CapabilitySet implied;
  // The choices before those that others imply were dropped.
  CapabilitySet chosen;
  // The versions that the module as written allows, with these extensions.
  Version version;
  Version max_version = kNoVersion;

  // The alternative that this triple holds, outright if it can; empty if it holds none.
  std::optional<Capability> ChoiceAmong(const AnyOf<Capability>& alternatives) const;

  friend bool operator==(const Triple&, const Triple&) = default;
};

// The oldest version that a module could be recompiled for, and the extensions it would then need.
struct Lowest {
  Version version;
  ExtensionSet extensions;

  friend bool operator==(const Lowest&, const Lowest&) = default;
};

// How a module's declarations differ from its needs.
struct Comparison {
  // Needed, but declared neither outright nor by implication.
  Names missing;
  // The part of `missing` whose absence makes the module invalid.
  Names required;
  // Declared with no proven need, yet not safe to remove. Private extensions are undecided too.
  Names undecided;
  Names unneeded;
  // Declared only through something unneeded, and so to be declared outright once that is gone.
  CapabilitySet to_restore;

  friend bool operator==(const Comparison&, const Comparison&) = default;
};

// The instruction behind a needed capability, extension or version.
struct Blame {
  Site site;
  // What has the need, such as "OpDPdxFine" or "capability Int8".
  std::string what;
  // The names that would each meet the need, if there are several.
  std::vector<std::string> alternatives;
  // False if the instruction needs only something that brings the name with it.
  bool is_direct = false;
  // For an extension: the version in which the instruction does without it.
  Version core_version = kNoVersion;

  friend bool operator==(const Blame&, const Blame&) = default;
};

}  // namespace spvfit
