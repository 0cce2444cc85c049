#pragma once

#include <vector>

#include "analyzer/values/site.h"
#include "rules/needs/declarations.h"

namespace spvfit {

// What some devices ask of one module, beyond its version. It says no more of them than bears on
// that module, so that unlike devices often share one goal, and one result.
struct DeviceGoal {
  // What the module declares, or may come to, and some device lacks.
  Names lacking;
  // The twins of those that every device has.
  Names twins;
  // Some device does not take the LocalSizeId execution mode.
  bool lacks_local_size_id = false;
  // Variables that some device takes only if they are NonWritable, or NonReadable.
  std::vector<Site> read_only;
  std::vector<Site> write_only;

  friend bool operator==(const DeviceGoal&, const DeviceGoal&) = default;
};

}  // namespace spvfit
