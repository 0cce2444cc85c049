#ifndef _WIN32

#include <dlfcn.h>

#include <string>

#include "absl/strings/str_cat.h"
#include "support/os/shared_library.h"

namespace spvfit {

absl::StatusOr<void*> LoadFunction(std::string_view library, const char* function) {
#ifdef __APPLE__
  const std::string file = absl::StrCat("@rpath/lib", library, ".dylib");
#else
  const std::string file = absl::StrCat("lib", library, ".so");
#endif
  void* handle = dlopen(file.c_str(), RTLD_LAZY);
  if (handle == nullptr) return Failed("cannot load ", dlerror());
  void* address = dlsym(handle, function);
  if (address == nullptr) return Failed("cannot use ", dlerror());
  return address;
}

}  // namespace spvfit

#endif
