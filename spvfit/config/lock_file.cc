#include "spvfit/config/lock_file.h"

#include <array>

#include "spvfit/config/config.h"
#include "support/files/paths.h"
#include "support/yaml/reader.h"

namespace spvfit {
namespace {

using Value = YamlReader::Value;

constexpr auto kKeys = std::to_array<std::string_view>({"format", "modules"});
// In the order of Footprint::Kind.
constexpr auto kKindKeys = std::to_array<std::string_view>(
    {"version", "capabilities", "extensions", "features", "limits"});

Footprint ReadEntry(YamlReader& yaml, const Value& entry) {
  Footprint footprint;
  const YamlReader::Fields fields = yaml.FieldsOf(entry, kKindKeys);
  const Value* stated = fields.Find("version");
  const std::string version = stated != nullptr ? yaml.Text(*stated) : "";
  if (!version.starts_with("1."))
    yaml.Fail(entry, absl::StrCat(entry.key, " lacks a version such as 1.3"));
  // Any minor version, since a module may be newer than the grammar.
  if (yaml.status().ok()) {
    footprint.items[{Footprint::kVersion, "version"}].amount = yaml.Integer(
        {YAML::Node(version.substr(2)), "the minor version", entry.line}, 0, UINT8_MAX);
  }
  for (const Footprint::Kind kind :
       {Footprint::kCapability, Footprint::kExtension, Footprint::kFeature}) {
    for (const Value& item : yaml.Items(fields.Find(kKindKeys[kind])))
      footprint.items[{kind, yaml.Text(item)}];
  }
  if (const Value* limits = fields.Find("limits")) {
    for (const Value& limit : yaml.Entries(*limits))
      footprint.items[{Footprint::kLimit, limit.key}].amount =
          yaml.Integer(limit, -INT64_MAX, INT64_MAX);
  }
  return footprint;
}

// Quoted where YAML needs it.
std::string Quoted(const std::string& text) {
  YAML::Emitter emitter;
  emitter << text;
  return emitter.c_str();
}

// With its indentation and colon. YAML wants a long key marked as one.
std::string Key(std::string_view indent, const std::string& text) {
  constexpr size_t kLongestPlainKey = 1000;
  const std::string key = Quoted(text);
  return key.size() <= kLongestPlainKey ? absl::StrCat(indent, key, ":")
                                        : absl::StrCat(indent, "? ", key, "\n", indent, ":");
}

}  // namespace

std::string LockKey(const std::string& lock_file, const std::string& path) {
  return PathFrom(std::filesystem::path(lock_file).parent_path(), path);
}

absl::StatusOr<Lock> ParseLock(std::string_view yaml_text, const std::string& file) {
  YamlReader yaml(file, yaml_text);
  // A later format may have keys that this one lacks, so say that first.
  for (const Value& entry : yaml.Entries(yaml.root())) {
    if (entry.key == "format" && yaml.Integer(entry, 1, INT32_MAX) > kLockFormat)
      yaml.Fail(entry, "this lock file is from a newer spvfit");
  }
  const YamlReader::Fields fields = yaml.FieldsOf(yaml.root(), kKeys);
  if (fields.Find("format") == nullptr)
    yaml.Fail(yaml.root(), "not a lock file: it lacks the key 'format'");
  Lock lock;
  if (const Value* modules = fields.Find("modules")) {
    for (const Value& entry : yaml.Entries(*modules, YamlReader::kExactKeys))
      lock[entry.key] = ReadEntry(yaml, entry);
  }
  if (!yaml.status().ok()) return yaml.status();
  return lock;
}

std::string LockEntry(const std::string& path, const Footprint& footprint) {
  std::string text = Key("  ", path) + "\n";
  Footprint::Kind section = Footprint::kVersion;
  for (const auto& [key, item] : footprint.items) {
    const auto& [kind, name] = key;
    if (std::exchange(section, kind) != kind)
      absl::StrAppend(&text, "    ", kKindKeys[kind], ":\n");
    if (kind == Footprint::kVersion) {
      absl::StrAppend(&text, "    version: \"1.", item.amount, "\"\n");
    } else if (kind == Footprint::kLimit) {
      absl::StrAppend(&text, Key("      ", name), " ", item.amount, "\n");
    } else {
      absl::StrAppend(&text, "      - ", Quoted(name), "\n");
    }
  }
  return text;
}

std::string LockText(const std::map<std::string, std::string>& entries) {
  std::string text = absl::StrCat(
      "# What each module needs. `spvfit lock` writes this file; commit it.\nformat: ", kLockFormat,
      "\nmodules:\n");
  for (const auto& [path, entry] : entries) text += entry;
  return text;
}

}  // namespace spvfit
