#include "analyzer/input/demangle.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"

namespace spvfit {
namespace {

// A variable's scopes, outermost first, and then its own name. Empty if they cannot be told.
using Path = std::vector<std::string_view>;

// A length, and then that many letters.
std::string_view TakeIdentifier(std::string_view& rest) {
  size_t length = 0;
  const size_t digits =
      std::from_chars(rest.data(), rest.data() + rest.size(), length).ptr - rest.data();
  if (length == 0 || length > rest.size() - digits) return {};
  const std::string_view identifier = rest.substr(digits, length);
  rest.remove_prefix(digits + length);
  return identifier;
}

// The Itanium C++ ABI's <name>, which Rust's symbols follow too.
Path TakeName(std::string_view& rest) {
  constexpr size_t kRustHash = 17;
  const bool is_nested = absl::ConsumePrefix(&rest, "N");
  absl::ConsumePrefix(&rest, "K");
  Path path;
  do {
    absl::ConsumePrefix(&rest, "L");
    const std::string_view identifier = TakeIdentifier(rest);
    if (identifier.empty()) return {};
    const bool is_hash = !path.empty() && identifier.size() == kRustHash && identifier[0] == 'h' &&
                         std::ranges::all_of(identifier.substr(1), absl::ascii_isxdigit);
    if (!is_hash && !identifier.starts_with("_GLOBAL__N")) path.push_back(identifier);
    // An ABI tag.
    while (absl::ConsumePrefix(&rest, "B")) TakeIdentifier(rest);
  } while (is_nested && !absl::ConsumePrefix(&rest, "E"));
  return path;
}

Path ItaniumPath(std::string_view rest) {
  const bool is_in_function = absl::ConsumePrefix(&rest, "Z");
  Path path = TakeName(rest);
  if (!is_in_function) return rest.empty() ? path : Path();
  // The function's parameters lie before an "E", the variable's name and any discriminator.
  for (size_t at = rest.find('E'); at != std::string_view::npos; at = rest.find('E', at + 1)) {
    std::string_view tail = rest.substr(at + 1);
    const std::string_view identifier = TakeIdentifier(tail);
    if (identifier.empty() || (!tail.empty() && tail[0] != '_')) continue;
    path.push_back(identifier);
    return path;
  }
  return {};
}

// Microsoft's "name@inner@outer@@type". A scope that starts with "?" is not a plain name.
Path MicrosoftPath(std::string_view rest) {
  Path path;
  for (const std::string_view scope : absl::StrSplit(rest, '@')) {
    if (scope.starts_with("?A")) continue;
    if (scope.empty() || scope[0] == '?' || absl::ascii_isdigit(scope[0])) break;
    path.insert(path.begin(), scope);
  }
  return path;
}

// Compilers number local symbols to keep them apart: "code.0", "code.lto_priv.0", "code.llvm.123".
std::string_view WithoutNumber(std::string_view symbol) {
  const size_t last = symbol.find_last_not_of("0123456789");
  if (last == std::string_view::npos || symbol[last] != '.') return symbol;
  return absl::StripSuffix(absl::StripSuffix(symbol.substr(0, last), ".llvm"), ".lto_priv");
}

}  // namespace

std::string VariableNameOf(std::string_view symbol) {
  symbol = WithoutNumber(symbol);
  const Path path = symbol.starts_with("_Z")  ? ItaniumPath(symbol.substr(2))
                    : symbol.starts_with('?') ? MicrosoftPath(symbol.substr(1))
                                              : Path();
  return path.empty() ? std::string(symbol) : absl::StrJoin(path, "::");
}

}  // namespace spvfit
