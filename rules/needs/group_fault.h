// What is wrong between the modules of a group: a pipeline, or a link.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analyzer/values/site.h"
#include "profiles/vulkan/registry.h"

namespace spvfit {

// One module's part in a fault.
struct Side {
  // Its `member` says which module, even where there is no instruction to point at.
  Site site;
  // What is there, in a few words: "fragment input", "export".
  std::string what;

  friend bool operator==(const Side&, const Side&) = default;
};

// A feature that lets an application avoid a fault.
struct Excuse {
  vk::Feature feature{};
  // False if only the device can say whether the feature goes far enough.
  bool is_certain = true;
  // What the application must do.
  std::string help;

  friend bool operator==(const Excuse&, const Excuse&) = default;
};

// A rule of a specification that modules break together, although each is valid alone.
struct GroupFault {
  // Each is reported by a rule of its own.
  enum Kind : uint8_t { kInterface, kStages, kBinding, kImport, kAdvice };

  Kind kind{};
  std::string message;
  std::string vuid;
  // At least one. The finding is placed at the first.
  std::vector<Side> sides;
  std::string help;
  // The modules may still work together, so this is only a warning.
  bool advisory = false;
  // Only a clash of bindings has any.
  std::vector<Excuse> excuses;

  friend bool operator==(const GroupFault&, const GroupFault&) = default;
};

}  // namespace spvfit
