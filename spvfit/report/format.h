// The reports of `check`.
#pragma once

#include <cstddef>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

#include "spvfit/results/results.h"

namespace spvfit {

struct WriteOptions {
  bool color = false;
  // Leave nothing out for the sake of the screen.
  bool verbose = false;
  // Of the terminal, in columns. Empty for a file or a pipe, where a finding's lines stay whole.
  std::optional<size_t> width;
  // Show only the findings of this cause. JUnit and HTML stay whole.
  std::optional<std::string> cause;
};

// One way to write the results of `check`.
struct Format {
  std::string_view name;
  void (*write)(const CheckRun& run, const WriteOptions& options, std::ostream& out);
};

std::span<const Format* const> AllFormats();

// Null if no format has the name.
const Format* FindFormat(std::string_view name);

namespace formats {
extern const Format kText;
extern const Format kConcise;
extern const Format kJson;
extern const Format kSarif;
extern const Format kJunit;
extern const Format kGithub;
extern const Format kHtml;
}  // namespace formats

}  // namespace spvfit
