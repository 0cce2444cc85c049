#ifdef _WIN32

#include <filesystem>

#include "absl/strings/str_cat.h"
#include "support/os/shared_library.h"
#include "support/os/windows_api.h"

namespace spvfit {

absl::StatusOr<void*> LoadFunction(std::string_view library, const char* function) {
  const std::filesystem::path file =
      FileOfModule(ThisModule()).replace_filename(absl::StrCat(library, ".dll"));
  HMODULE handle = LoadLibraryExW(
      file.c_str(), nullptr, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  const FARPROC address = handle != nullptr ? GetProcAddress(handle, function) : nullptr;
  if (address != nullptr) return reinterpret_cast<void*>(address);
  const std::error_code error = LastError();
  return Failed("cannot load ", PathText(file), ": ", error.message());
}

}  // namespace spvfit

#endif
