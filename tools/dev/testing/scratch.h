#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace spvfit {

// Throws if the file cannot be read.
std::string Contents(const std::filesystem::path& file);

// A temporary directory that goes when the object does.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  Scratch(Scratch&&) = delete;
  Scratch& operator=(Scratch&&) = delete;

  const std::filesystem::path& path() const { return path_; }

  // Makes any directories in `name`, and returns the file's whole path.
  std::string Write(const std::string& name, std::string_view bytes) const;
  std::string Read(const std::string& name) const { return Contents(path_ / name); }

 private:
  std::filesystem::path path_;
};

}  // namespace spvfit
