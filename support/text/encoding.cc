#include "support/text/encoding.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>

#include "absl/strings/strip.h"
#include "utf8.h"

namespace spvfit {
namespace {

struct WideEncoding {
  size_t unit_bytes;
  bool is_big_endian;

  char32_t UnitAt(std::string_view bytes, size_t at) const {
    char32_t unit = 0;
    for (size_t i = 0; i < unit_bytes; ++i)
      unit = unit << 8 | static_cast<uint8_t>(bytes[at + (is_big_endian ? i : unit_bytes - 1 - i)]);
    return unit;
  }
};

// UTF-32 comes first, since its start also looks like UTF-16.
constexpr auto kWideEncodings =
    std::to_array<WideEncoding>({{4, false}, {4, true}, {2, false}, {2, true}});

// Null for other text. Wide text starts with a byte-order mark or an ASCII character.
const WideEncoding* WideEncodingOf(std::string_view bytes) {
  const auto* found = std::ranges::find_if(kWideEncodings, [&](const WideEncoding& encoding) {
    const char32_t first = bytes.size() >= encoding.unit_bytes ? encoding.UnitAt(bytes, 0) : 0;
    return first == U'\uFEFF' || (first >= U'\t' && first <= U'~');
  });
  return found != kWideEncodings.end() ? found : nullptr;
}

}  // namespace

std::string_view WithoutByteOrderMark(std::string_view text) {
  // A tool that adds a mark may do so to text that has one.
  while (absl::ConsumePrefix(&text, "\xEF\xBB\xBF")) {
  }
  return text;
}

bool IsWideText(std::string_view bytes) { return WideEncodingOf(bytes) != nullptr; }

absl::StatusOr<std::string> DecodeText(std::string_view bytes, std::string_view file) {
  const WideEncoding* encoding = WideEncodingOf(bytes);
  if (encoding == nullptr) return std::string(WithoutByteOrderMark(bytes));
  absl::Status damaged =
      Invalid(file, " starts as UTF-", 8 * encoding->unit_bytes, " text, but is damaged");
  if (bytes.size() % encoding->unit_bytes != 0) return damaged;
  std::u32string units;
  for (size_t at = 0; at < bytes.size(); at += encoding->unit_bytes)
    units += encoding->UnitAt(bytes, at);
  std::string text;
  try {
    if (encoding->unit_bytes == 2) {
      utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } else {
      utf8::utf32to8(units.begin(), units.end(), std::back_inserter(text));
    }
  } catch (const utf8::exception&) {
    return damaged;
  }
  return std::string(WithoutByteOrderMark(text));
}

}  // namespace spvfit
