#include "analyzer/grammar/grammar.h"

#include <algorithm>
#include <string>

#include "absl/strings/ascii.h"

namespace spvfit {

namespace tables {
#include "analyzer/grammar/tables.inc"
}  // namespace tables

std::string_view NameOf(Op opcode) {
  const OpcodeInfo* info = FindOpcode(opcode);
  return info != nullptr ? info->token.name() : "an unknown instruction";
}

std::span<const CapabilityAlias> CapabilityAliases() { return tables::kCapabilityAliases; }

std::optional<Extension> FindExtension(std::string_view name) {
  const std::span extensions = tables::kExtensions;
  const auto found = std::ranges::lower_bound(extensions, name, {}, &ExtensionInfo::name);
  if (found == extensions.end() || found->name != name) return std::nullopt;
  return static_cast<Extension>(found - extensions.begin());
}

const ExtendedSet* FindExtendedSet(std::string_view import_name) {
  std::string key;
  for (const char c : import_name) {
    if (absl::ascii_isalnum(c)) key += absl::ascii_tolower(c);
  }
  // Later revisions of a non-semantic set only add instructions.
  if (import_name.starts_with("NonSemantic.")) key.erase(key.find_last_not_of("0123456789") + 1);
  for (const ExtendedSet& set : tables::kExtendedSets) {
    // Some files carry a revision that the import name does not.
    if (set.key.starts_with(key) &&
        (set.key.size() == key.size() || set.key.substr(key.size()) == "100")) {
      return &set;
    }
  }
  return nullptr;
}

}  // namespace spvfit
