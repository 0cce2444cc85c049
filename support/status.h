// The result of an operation that can fail. Abseil's has the same shape, but it loads some thirty
// shared libraries, which takes longer than checking a shader does.
#pragma once

#include <cerrno>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"

namespace spvfit {

class [[nodiscard]] Status {
 public:
  enum Code : uint8_t { kOk, kInvalid, kNotFound, kOverLimit, kFailed };

  Status() = default;
  template <typename... Parts>
  explicit Status(Code code, const Parts&... parts)
      : code_(code), message_(absl::StrCat(parts...)) {}

  bool ok() const { return code_ == kOk; }
  Code code() const { return code_; }
  const std::string& message() const { return message_; }

  // Keeps the first failure.
  void Update(const Status& other) {
    if (ok()) *this = other;
  }

 private:
  Code code_ = kOk;
  std::string message_;
};

// Something that the user gave is wrong.
template <typename... Parts>
Status Invalid(const Parts&... parts) {
  return Status(Status::kInvalid, parts...);
}

// The parts, and then the system's words for an errno value.
template <typename... Parts>
Status SystemError(int error, const Parts&... parts) {
  return Status(error == ENOENT ? Status::kNotFound : Status::kFailed, parts..., ": ",
                std::generic_category().message(error));
}

// A value, or why there is none.
template <typename T>
class [[nodiscard]] StatusOr {
 public:
  StatusOr(T value) : value_(std::move(value)) {}          // NOLINT(*-explicit-*): returned as is
  StatusOr(Status status) : status_(std::move(status)) {}  // NOLINT(*-explicit-*): returned as is

  bool ok() const { return value_.has_value(); }
  const Status& status() const { return status_; }

  T& operator*() { return value_.value(); }
  const T& operator*() const { return value_.value(); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

 private:
  std::optional<T> value_;
  Status status_;
};

}  // namespace spvfit
