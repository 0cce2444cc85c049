#include "analyzer/input/part_names.h"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "analyzer/input/array_names.h"
#include "analyzer/input/assembly_text.h"
#include "analyzer/input/demangle.h"
#include "analyzer/input/object_files.h"
#include "support/text/encoding.h"

namespace spvfit {
namespace {

// This leaves out the labels that assemblers make, such as ".L1" and "$d".
bool IsUsable(std::string_view name) {
  return !name.empty() && name.size() <= kLongestSymbol &&
         (absl::ascii_isalpha(name[0]) || name[0] == '_') && std::ranges::all_of(name, [](char c) {
           return absl::ascii_isalnum(c) || absl::StrContains("_:.$", c);
         });
}

// A part's names, best first.
struct Candidates {
  std::vector<std::string> full;
  // Without their scopes, or as mangled.
  std::vector<std::string> others;
};

Candidates CandidatesOf(const std::vector<std::string_view>& symbols) {
  Candidates candidates;
  absl::flat_hash_set<std::string> seen;
  const auto add = [&](std::vector<std::string>& names, std::string_view name) {
    if (IsUsable(name) && seen.emplace(name).second) names.emplace_back(name);
  };
  for (const std::string_view symbol : symbols) add(candidates.full, VariableNameOf(symbol));
  for (const std::string_view name : candidates.full)
    add(candidates.others, name.substr(name.find_last_of(":.") + 1));
  for (const std::string_view symbol : symbols) add(candidates.others, symbol);
  return candidates;
}

// The symbols that start where a part does, or else the best that starts before it and holds it.
std::vector<Candidates> FromSymbols(std::string_view file, const Parts& parts) {
  std::vector<ObjectSymbol> symbols = ObjectSymbolsOf(file);
  // The label of one file's end, as `ld -b binary` makes it, may lie at the start of the next.
  std::erase_if(symbols, [](const ObjectSymbol& it) {
    return it.name.empty() || (it.name.starts_with("_binary_") && it.name.ends_with("_end"));
  });
  std::ranges::sort(symbols, {}, [](const ObjectSymbol& it) {
    return std::tuple(it.offset, it.size == 0, !it.is_global, it.name);
  });
  const auto first_at = [&](uint64_t offset) {
    return std::ranges::lower_bound(symbols, offset, {}, &ObjectSymbol::offset);
  };
  std::vector<Candidates> candidates;
  for (const std::string_view part : parts) {
    const uint64_t offset = part.data() - file.data();
    std::vector<std::string_view> names;
    const auto first = first_at(offset);
    for (auto it = first; it != symbols.end() && it->offset == offset; ++it)
      names.push_back(it->name);
    if (names.empty() && first != symbols.begin()) {
      const ObjectSymbol& before = *first_at(std::prev(first)->offset);
      if (offset - before.offset < before.size) names.push_back(before.name);
    }
    candidates.push_back(CandidatesOf(names));
  }
  return candidates;
}

std::vector<Candidates> FromArrays(std::string_view text, const Parts& parts) {
  std::vector<Candidates> candidates;
  if (StartsAsAssembly(text)) return candidates;
  for (const std::string_view name :
       NamesOfArrays(text, parts.front().size() >= text.size() ? FindArrays(text) : parts))
    candidates.push_back(CandidatesOf({name}));
  return candidates;
}

}  // namespace

std::vector<PartNames> NamesOfParts(std::string_view file, const Parts& parts) {
  if (parts.empty()) return {};
  std::vector<Candidates> candidates = absl::StrContains(file, '\0')
                                           ? FromSymbols(file, parts)
                                           : FromArrays(WithoutByteOrderMark(file), parts);
  candidates.resize(parts.size());
  struct Uses {
    size_t all = 0;
    size_t numbered = 0;
  };
  absl::flat_hash_map<std::string_view, Uses> uses;
  for (const Candidates& it : candidates) {
    for (const std::string& name : it.full) ++uses[name].all;
  }
  std::vector<PartNames> result(parts.size());
  for (size_t i = 0; i < parts.size(); ++i) {
    if (candidates[i].full.empty()) continue;
    PartNames& names = result[i] = candidates[i].full;
    const auto own =
        std::ranges::find(names, size_t{1}, [&](const std::string& it) { return uses[it].all; });
    if (own != names.end()) {
      std::rotate(names.begin(), own, std::next(own));
    } else {
      names.insert(names.begin(), absl::StrCat(names[0], "~", ++uses[names[0]].numbered));
    }
    std::ranges::copy_if(candidates[i].others, std::back_inserter(names),
                         [&](const std::string& it) { return !uses.contains(it); });
  }
  return result;
}

}  // namespace spvfit
