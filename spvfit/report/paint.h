#pragma once

#include <array>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "rules/findings/finding.h"

namespace spvfit {

// Colours text for a terminal, or leaves it be.
class Paint {
 public:
  explicit Paint(bool color) : color_(color) {}

  std::string Bold(std::string_view text) const { return With("1", text); }
  std::string Margin(std::string_view text) const { return With("1;34", text); }
  std::string As(Severity severity, std::string_view text) const {
    return With(std::array{"1;31", "1;33", "1;36"}[static_cast<size_t>(severity)], text);
  }
  std::string As(Verdict verdict, std::string_view text) const {
    return With(std::array{"32", "33", "31"}[static_cast<size_t>(verdict)], text);
  }

 private:
  std::string With(std::string_view code, std::string_view text) const {
    return color_ ? absl::StrCat("\x1b[", code, "m", text, "\x1b[0m") : std::string(text);
  }

  bool color_;
};

}  // namespace spvfit
