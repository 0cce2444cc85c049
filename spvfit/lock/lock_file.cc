#include "spvfit/lock/lock_file.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "support/files/paths.h"
#include "support/text/errors.h"
#include "support/yaml/reader.h"
#include "support/yaml/writer.h"

namespace spvfit {
namespace {

using Value = YamlReader::Value;

constexpr auto kKeys = std::to_array<std::string_view>({"format", "modules"});
// In the order of LockEntry::Kind, and then the format of an entry that is older than its file.
constexpr auto kEntryKeys =
    std::to_array<std::string_view>({"version", "capabilities", "extensions", "features", "limits",
                                     "options", "combinations", "format"});
constexpr std::array kListKinds = {LockEntry::kCapability, LockEntry::kExtension,
                                   LockEntry::kFeature, LockEntry::kOption,
                                   LockEntry::kCombination};

LockEntry ReadEntry(YamlReader& yaml, const Value& module, int format) {
  const YamlReader::Fields fields = yaml.FieldsOf(module, kEntryKeys);
  LockEntry entry = {.format = format};
  if (const Value* own = fields.Find("format")) entry.format = yaml.Integer(*own, 1, format);
  const Value* stated = fields.Find("version");
  const std::string version = stated != nullptr ? yaml.Text(*stated) : "";
  if (!version.starts_with("1."))
    yaml.Fail(module, absl::StrCat(module.key, " lacks a version such as 1.3"));
  // Any minor version, since a module may be newer than the grammar.
  if (yaml.status().ok()) {
    entry.items[{LockEntry::kVersion, "version"}].amount = yaml.Integer(
        yaml.ScalarFrom({.key = "the minor version", .line = module.line}, version.substr(2)), 0,
        UINT8_MAX);
  }
  for (const LockEntry::Kind kind : kListKinds) {
    for (const Value& item : yaml.Items(fields.Find(kEntryKeys[kind])))
      entry.items[{kind, yaml.Text(item)}];
  }
  if (const Value* limits = fields.Find("limits")) {
    for (const Value& limit : yaml.Entries(*limits))
      entry.items[{LockEntry::kLimit, limit.key}].amount =
          yaml.Integer(limit, -INT64_MAX, INT64_MAX);
  }
  return entry;
}

void WriteEntry(const LockEntry& entry, YamlWriter& yaml) {
  // `lock` on some modules keeps the entries of the others, which lack what a later format added.
  if (entry.format != kLockFormat) yaml.Entry("format", YamlValue::Number(entry.format));
  const int64_t minor = entry.items.at({LockEntry::kVersion, "version"}).amount;
  yaml.Entry("version", YamlValue::Quoted(absl::StrCat("1.", minor)));
  for (const LockEntry::Kind kind : kListKinds) {
    YamlValues names;
    for (const auto& [key, item] : entry.items) {
      if (key.first == kind) names.push_back(YamlValue::Text(key.second));
    }
    if (!names.empty()) yaml.BlockList(kEntryKeys[kind], names);
  }
  yaml.Section("limits", [&](YamlWriter& limits) {
    for (const auto& [key, item] : entry.items) {
      if (key.first == LockEntry::kLimit && !item.is_guaranteed())
        limits.Entry(key.second, YamlValue::Number(item.amount));
    }
  });
}

}  // namespace

std::string LockKey(const std::string& lock_file, const std::string& path) {
  return PathFrom(DirectoryOf(lock_file), path);
}

absl::StatusOr<Lock> ParseLock(std::string_view yaml_text, const std::string& file) {
  // A large project has more values than a profile may, but also a longer file.
  constexpr size_t kFewestBytesPerValue = 8;
  YamlReader yaml(file, yaml_text,
                  std::max(kMaxYamlValues, yaml_text.size() / kFewestBytesPerValue));
  // A later format may have keys that this one lacks, so say that first.
  for (const Value& entry : yaml.Entries(yaml.root())) {
    if (entry.key == "format" && yaml.Integer(entry, 1, INT32_MAX) > kLockFormat)
      yaml.Fail(entry, "this lock file is from a newer spvfit");
  }
  const YamlReader::Fields fields = yaml.FieldsOf(yaml.root(), kKeys);
  const Value* stated = fields.Find("format");
  if (stated == nullptr) yaml.Fail(yaml.root(), "not a lock file: it lacks the key 'format'");
  SPVFIT_RETURN_IF_ERROR(yaml.status());

  const int format = yaml.Integer(*stated, 1, kLockFormat);
  Lock lock;
  if (const Value* modules = fields.Find("modules")) {
    for (const Value& entry : yaml.Entries(*modules, YamlReader::kExactKeys))
      lock[entry.key] = ReadEntry(yaml, entry, format);
  }
  SPVFIT_RETURN_IF_ERROR(yaml.status());
  return lock;
}

std::string LockText(const Lock& lock) {
  YamlWriter yaml;
  yaml.Comment("What each module needs. `spvfit lock` writes this file; commit it.");
  yaml.Entry("format", YamlValue::Number(kLockFormat));
  yaml.Section(
      "modules",
      [&](YamlWriter& modules) {
        for (const auto& module : lock)
          modules.Section(module.first,
                          [&](YamlWriter& entry) { WriteEntry(module.second, entry); });
      },
      YamlWriter::kKeepKey);
  return yaml.text();
}

}  // namespace spvfit
