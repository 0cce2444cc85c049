#pragma once

#include <map>
#include <string>

#include "profiles/model/profile.h"
#include "support/yaml/reader.h"

namespace spvfit {

// Reads the entries of one file's `limits` and `vulkan.properties`, over those that it inherits.
class LimitReader {
 public:
  LimitReader(YamlReader& yaml, Profile& profile) : yaml_(yaml), profile_(profile) {}

  void Read(const YamlReader::Value& entry);

  // Drops what was inherited, on every axis. A value that this file states stays.
  void Forget(vk::Property property);

 private:
  int64_t ReadValue(const YamlReader::Value& value, vk::PropertyType type);

  YamlReader& yaml_;
  Profile& profile_;
  // The keys as they were written.
  std::map<vk::Property, std::string> stated_;
};

}  // namespace spvfit
