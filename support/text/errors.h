#pragma once

// Makes the statuses that spvfit fails with. Each message is its parts, joined.

#include <cerrno>
#include <system_error>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"

namespace spvfit {

// Something that the user gave is wrong.
template <typename... Parts>
absl::Status Invalid(const Parts&... parts) {
  return absl::InvalidArgumentError(absl::StrCat(parts...));
}

template <typename... Parts>
absl::Status NotFound(const Parts&... parts) {
  return absl::NotFoundError(absl::StrCat(parts...));
}

// An input is past one of spvfit's stated limits.
template <typename... Parts>
absl::Status OverLimit(const Parts&... parts) {
  return absl::ResourceExhaustedError(absl::StrCat(parts...));
}

template <typename... Parts>
absl::Status Failed(const Parts&... parts) {
  return absl::UnknownError(absl::StrCat(parts...));
}

// The parts, and then the system's words for an errno value.
template <typename... Parts>
absl::Status SystemError(int error, const Parts&... parts) {
  const std::string cause = std::generic_category().message(error);
  return error == ENOENT ? NotFound(parts..., ": ", cause) : Failed(parts..., ": ", cause);
}

}  // namespace spvfit

// Returns from the enclosing function if an absl::Status is an error.
#define SPVFIT_RETURN_IF_ERROR(expression)                                  \
  do {                                                                      \
    if (absl::Status failure = (expression); !failure.ok()) return failure; \
  } while (false)

#define SPVFIT_JOIN_EXPANDED(a, b) a##b
#define SPVFIT_JOIN(a, b) SPVFIT_JOIN_EXPANDED(a, b)

// Gives `target`, which may be a declaration, the value of an absl::StatusOr, or returns its error.
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes no parentheses
#define SPVFIT_ASSIGN_OR_RETURN(target, ...)                                                \
  auto SPVFIT_JOIN(result_, __LINE__) = (__VA_ARGS__);                                      \
  if (!SPVFIT_JOIN(result_, __LINE__).ok()) return SPVFIT_JOIN(result_, __LINE__).status(); \
  target = *std::move(SPVFIT_JOIN(result_, __LINE__))
// NOLINTEND(bugprone-macro-parentheses)
