#include "support/os/native_path.h"

#include <algorithm>

namespace spvfit {

std::filesystem::path NativePath(std::string_view path) {
  return std::u8string_view(reinterpret_cast<const char8_t*>(path.data()), path.size());
}

std::string PathText(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return GenericPath({reinterpret_cast<const char*>(text.data()), text.size()});
}

std::string GenericPath(std::string path, char separator) {
  std::ranges::replace(path, separator, '/');
  return path;
}

}  // namespace spvfit
