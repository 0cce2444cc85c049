#include "support/os/shared_library.h"

#include <dlfcn.h>

namespace spvfit {

SharedLibrary::SharedLibrary(const std::string& name) : handle_(dlopen(name.c_str(), RTLD_LAZY)) {
  if (handle_ == nullptr) status_ = Failed("cannot load ", dlerror());
}

void* SharedLibrary::AddressOf(const char* symbol) {
  if (!status_.ok()) return nullptr;
  void* address = dlsym(handle_, symbol);
  if (address == nullptr) status_ = Failed("cannot use ", dlerror());
  return address;
}

}  // namespace spvfit
