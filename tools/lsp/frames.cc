#include "tools/lsp/frames.h"

#include <algorithm>
#include <cstdint>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"

namespace spvfit::lsp {
namespace {

constexpr std::string_view kLength = "content-length:";

// In lower case and trimmed. A line may start with a whole lost body, so only its end is kept.
std::optional<std::string> ReadLine(std::streambuf& in) {
  constexpr size_t kKept = 1024;
  std::string line;
  for (int c = in.sbumpc(); c != '\n'; c = in.sbumpc()) {
    if (c == std::streambuf::traits_type::eof()) return std::nullopt;
    if (line.size() == 2 * kKept) line.erase(0, kKept);
    line += absl::ascii_tolower(c);
  }
  return std::string(absl::StripAsciiWhitespace(line));
}

// A piece at a time, so that memory follows what arrives and not what is announced.
std::optional<std::string> ReadBody(std::streambuf& in, size_t size) {
  constexpr size_t kPiece = size_t{1} << 16;
  std::string body;
  while (body.size() < size) {
    const size_t start = body.size();
    const auto wanted = static_cast<std::streamsize>(std::min(kPiece, size - start));
    body.resize(start + wanted);
    if (in.sgetn(&body[start], wanted) != wanted) return std::nullopt;
  }
  return body;
}

bool NamesOtherEncoding(std::string_view line) {
  return line.starts_with("content-type:") && absl::StrContains(line, "charset") &&
         !absl::StrContains(line, "utf-8") && !absl::StrContains(line, "utf8");
}

}  // namespace

std::optional<absl::StatusOr<std::string>> ReadFrame(std::istream& in) {
  std::optional<std::string> length;
  bool is_utf8 = true;
  for (bool has_begun = false;;) {
    const std::optional<std::string> line = ReadLine(*in.rdbuf());
    if (!line) return std::nullopt;
    if (line->empty() && has_begun) break;
    has_begun |= !line->empty();
    is_utf8 &= !NamesOtherEncoding(*line);
    if (const size_t at = line->rfind(kLength); at != std::string::npos)
      length = line->substr(at + kLength.size());
  }
  if (!length) return Invalid("the header has no Content-Length");
  uint64_t size = 0;
  if (!absl::SimpleAtoi(*length, &size) || size > kMaxBodyBytes)
    return Invalid("Content-Length must be a number from 0 to ", kMaxBodyBytes);
  std::optional<std::string> body = ReadBody(*in.rdbuf(), size);
  if (body && !is_utf8) return Invalid("the body must be in UTF-8");
  return body;
}

std::string Framed(std::string_view body) {
  return absl::StrCat("Content-Length: ", body.size(), "\r\n\r\n", body);
}

}  // namespace spvfit::lsp
