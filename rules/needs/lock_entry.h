#pragma once

#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>

#include "analyzer/values/site.h"

namespace spvfit {

// The format of the lock files that are written. The first lacked options and joint needs.
inline constexpr int kLockFormat = 2;

// All that a target must offer a module, by name and free of ids: what a lock file records.
struct LockEntry {
  // A feature is one that no capability signals, and an option is OpenCL's. A combination is a need
  // that is no single amount, named "SUBJECT: DESCRIPTION", such as a matrix's shape.
  enum Kind : uint8_t {
    kVersion,
    kCapability,
    kExtension,
    kFeature,
    kLimit,
    kOption,
    kCombination
  };
  using Key = std::pair<Kind, std::string>;

  // An item that was read from a file has only its amount.
  struct Item {
    // The minor version, or the most that any entry point or variant asks of a limit; otherwise 1.
    int64_t amount = 1;
    Site site;
    // How much of a limit every device offers.
    int64_t guaranteed = 0;
    // The first format that records such a need.
    int since_format = 1;

    // Such an item keeps no device out, so it is not written, and a rise to it is no error.
    bool is_guaranteed() const {
      return guaranteed != 0 && std::abs(amount) <= std::abs(guaranteed);
    }
  };

  static std::string SubjectOf(const Key& key) {
    return key.first == kCombination ? key.second.substr(0, key.second.find(':')) : key.second;
  }

  std::map<Key, Item> items;
  // That of the file that the entry was first written to.
  int format = kLockFormat;
};

}  // namespace spvfit
