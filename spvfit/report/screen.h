#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "spvfit/report/format.h"

namespace spvfit {

// Colours Printable text and fits it to a terminal, or leaves it be.
class Screen {
 public:
  explicit Screen(const WriteOptions& options);

  std::string Bold(std::string_view text) const;
  std::string Margin(std::string_view text) const;
  std::string As(Severity severity, std::string_view text) const;
  std::string As(Verdict verdict, std::string_view text) const;

  // For tables and lists, which have a width even in a file.
  size_t width() const;
  // The columns that a line has left after `used`. With no terminal, there is no end to them.
  size_t Room(size_t used) const;

  // `text` in whole lines, all but the first indented by `indent`. The first is to follow `used`
  // columns, which the caller writes.
  std::string Lines(std::string_view text, size_t used = 0, size_t indent = 0) const;
  std::string BoldLines(std::string_view text, size_t used = 0, size_t indent = 0) const;

  // Items with a separator between them, in lines of width() that are broken only between items
  // unless a terminal is too narrow for one.
  std::string List(std::span<const std::string> items, char separator, size_t used,
                   size_t indent) const;

 private:
  std::string With(std::string_view code, std::string_view text) const;
  std::string LinesWith(std::string_view code, std::string_view text, size_t used,
                        size_t indent) const;

  bool color_;
  std::optional<size_t> terminal_width_;
};

}  // namespace spvfit
