#include "tools/dev/testing/scratch.h"

#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <system_error>

#include "support/os/files.h"

namespace spvfit {

std::string Contents(const std::filesystem::path& file) {
  auto bytes = ReadFile(file, INT64_MAX);
  if (!bytes.ok()) throw std::runtime_error(std::string(bytes.status().message()));
  return std::move(*bytes);
}

Scratch::Scratch() {
  std::string name = std::filesystem::temp_directory_path() / "spvfit-XXXXXX";
  if (mkdtemp(name.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), name);
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string Scratch::Write(const std::string& name, std::string_view bytes) const {
  const std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace spvfit
