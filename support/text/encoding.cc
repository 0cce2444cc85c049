#include "support/text/encoding.h"

#include "absl/strings/strip.h"

namespace spvfit {

std::string_view WithoutByteOrderMark(std::string_view text) {
  return absl::StripPrefix(text, "\xEF\xBB\xBF");
}

}  // namespace spvfit
