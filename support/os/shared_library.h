#pragma once

#include <string>

#include "support/text/errors.h"

namespace spvfit {

// A library that is loaded only once it is needed, and then stays. It is sought where the
// program's own libraries are.
class SharedLibrary {
 public:
  explicit SharedLibrary(const std::string& name);

  // Null if the library or the function is missing.
  template <typename Function>
  Function* Find(const char* symbol) {
    return reinterpret_cast<Function*>(AddressOf(symbol));
  }

  // The first failure to load the library or to find a function.
  const absl::Status& status() const { return status_; }

 private:
  void* AddressOf(const char* symbol);

  void* handle_;
  absl::Status status_;
};

}  // namespace spvfit
