#pragma once

#include <string>

#include "spvfit/engine/project.h"
#include "spvfit/lock/lock_file.h"

namespace spvfit {

// A lock file, as `check` consults it.
class LockedNeeds {
 public:
  static absl::StatusOr<LockedNeeds> Load(const Project& project, const std::string& file);

  const std::string& file() const { return file_; }

  // Null if the file records nothing under the key, or of the module.
  const LockEntry* Find(const std::string& key) const;
  const LockEntry* Find(const ModuleInput& module) const;

  // Whether the file records a source through the binary that ships in its place.
  bool HasBinaryOf(const ModuleInput& module) const;
  // Whether the release that wrote the file could not record sources, or pipelines.
  bool is_first_format() const { return is_first_format_; }

 private:
  LockedNeeds(const Project& project, std::string file, Lock lock);

  const Project* project_;
  std::string file_;
  Lock lock_;
  bool is_first_format_;
};

}  // namespace spvfit
