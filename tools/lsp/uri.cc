#include "tools/lsp/uri.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"

namespace spvfit::lsp {
namespace {

constexpr std::string_view kScheme = "file:";

std::optional<std::string> Unescaped(std::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    std::string byte(1, text[i]);
    if (text[i] == '%') {
      if (i + 2 >= text.size() || !absl::HexStringToBytes(text.substr(i + 1, 2), &byte))
        return std::nullopt;
      i += 2;
    }
    plain += byte;
  }
  return plain;
}

bool StartsWithDrive(std::string_view path) {
  return path.size() >= 2 && absl::ascii_isalpha(path[0]) && path[1] == ':';
}

}  // namespace

std::optional<std::string> PathOfUri(std::string_view uri, PathStyle style) {
  if (!absl::StartsWithIgnoreCase(uri, kScheme)) return std::nullopt;
  uri.remove_prefix(kScheme.size());
  std::string_view host;
  if (absl::ConsumePrefix(&uri, "//")) {
    host = uri.substr(0, uri.find('/'));
    uri.remove_prefix(host.size());
  }
  const bool is_local = host.empty() || absl::EqualsIgnoreCase(host, "localhost");
  std::optional<std::string> path =
      Unescaped(is_local ? std::string(uri) : absl::StrCat("//", host, uri));
  if (!path || !path->starts_with('/') || absl::StrContains(*path, '\0')) return std::nullopt;
  if (style == PathStyle::kPosix) return is_local ? path : std::nullopt;
  // Editors differ on the letter's case (the Language Server Protocol, "URI").
  if (StartsWithDrive(path->substr(1))) {
    path->erase(0, 1);
    path->front() = absl::ascii_toupper(path->front());
  }
  return path;
}

std::string UriOfPath(std::string_view path, PathStyle style) {
  std::string slashed(path);
  std::string uri(kScheme);
  if (style == PathStyle::kWindows) std::ranges::replace(slashed, '\\', '/');
  if (style == PathStyle::kWindows && StartsWithDrive(slashed)) {
    absl::StrAppend(&uri, "///", slashed.substr(0, 2));
    slashed.erase(0, 2);
  } else if (style == PathStyle::kPosix || !slashed.starts_with("//")) {
    uri += "//";
  }
  for (const char c : slashed) {
    if (absl::ascii_isalnum(c) || absl::StrContains("/-._~", c)) {
      uri += c;
    } else {
      absl::StrAppendFormat(&uri, "%%%02X", static_cast<unsigned char>(c));
    }
  }
  return uri;
}

}  // namespace spvfit::lsp
