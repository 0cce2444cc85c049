#ifndef _WIN32

#include <csignal>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "support/os/program.h"
#include "support/os/terminal.h"

namespace spvfit {

void PrepareProgram() { std::signal(SIGXFSZ, SIG_IGN); }

std::optional<std::string> DefaultCacheDirectory() {
#ifdef __APPLE__
  constexpr std::string_view kBelowHome = "/Library/Caches/spvfit";
#else
  constexpr std::string_view kBelowHome = "/.cache/spvfit";
#endif
  // The XDG Base Directory Specification, which has a relative path ignored.
  if (const std::string base = EnvironmentVariable("XDG_CACHE_HOME"); base.starts_with('/'))
    return absl::StrCat(absl::StripSuffix(base, "/"), "/spvfit");
  const std::string home = EnvironmentVariable("HOME");
  if (home.empty()) return std::nullopt;
  return absl::StrCat(absl::StripSuffix(home, "/"), kBelowHome);
}

}  // namespace spvfit

#endif
