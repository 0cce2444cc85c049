#include "spvfit/config/config.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "rules/judge/registry.h"
#include "support/files/paths.h"
#include "support/yaml/reader.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;
using Value = YamlReader::Value;

constexpr auto kKeys =
    std::to_array<std::string_view>({"paths", "exclude", "profiles", "spec", "variants", "rules",
                                     "waivers", "lock_file", "spirv_version", "allow_unknown"});
constexpr auto kVariantKeys = std::to_array<std::string_view>({"paths", "spec"});
constexpr auto kWaiverKeys = std::to_array<std::string_view>(
    {"rule", "subject", "profile", "entry_point", "paths", "reason"});
// In the order of Severity.
constexpr auto kLevels = std::to_array<std::string_view>({"error", "warning", "note", "off"});

class ConfigReader {
 public:
  ConfigReader(std::string_view yaml, const std::string& file)
      : yaml_(file, yaml), config_{.file = file} {}

  absl::StatusOr<Config> Read() && {
    const YamlReader::Fields fields = yaml_.FieldsOf(yaml_.root(), kKeys);
    for (const std::string& path : Texts(fields.Find("paths")))
      config_.paths.push_back(Resolved(path));
    config_.exclude = ReadGlobs(fields.Find("exclude"));
    config_.profiles = Texts(fields.Find("profiles"));
    for (const Value& variant : yaml_.Items(fields.Find("variants"))) {
      const YamlReader::Fields parts = yaml_.FieldsOf(variant, kVariantKeys);
      if (parts.Find("paths") == nullptr || parts.Find("spec") == nullptr)
        yaml_.Fail(variant, "a variant needs both `paths` and `spec`");
      ReadSpecs(parts.Find("spec"), ReadGlobs(parts.Find("paths")));
    }
    ReadSpecs(fields.Find("spec"), {});
    if (const Value* rules = fields.Find("rules")) ReadSeverities(*rules);
    for (const Value& waiver : yaml_.Items(fields.Find("waivers"))) ReadWaiver(waiver);
    if (const Value* file = fields.Find("lock_file"))
      config_.lock_file = Resolved(yaml_.Text(*file));
    if (const Value* allow = fields.Find("allow_unknown"))
      config_.allow_unknown = yaml_.Boolean(*allow);
    if (const Value* version = fields.Find("spirv_version")) {
      config_.spirv_version = yaml_.Text(*version);
      if (!ParseVersion(yaml_.Text(*version)))
        yaml_.Fail(*version, absl::StrCat("unknown SPIR-V version '", yaml_.Text(*version), "'"));
    }
    if (!yaml_.status().ok()) return yaml_.status();
    return std::move(config_);
  }

 private:
  std::string Resolved(const std::string& path) const {
    return config_.directory().empty() ? path : PathFrom("", config_.directory() / path);
  }

  std::vector<std::string> Texts(const Value* list) {
    std::vector<std::string> texts;
    for (const Value& item : yaml_.Items(list)) texts.push_back(yaml_.Text(item));
    return texts;
  }

  Globs ReadGlobs(const Value* list) {
    Globs globs = Texts(list);
    for (std::string& glob : globs) {
      if (glob.starts_with('/')) glob = PathFrom(config_.directory(), glob);
    }
    return globs;
  }

  const Rule* ReadRule(const Value& at, const std::string& name) {
    const auto rule = FindRule(name);
    if (!rule.ok()) yaml_.Fail(at, rule.status().message());
    return rule.ok() ? *rule : nullptr;
  }

  void ReadSpecs(const Value* mapping, const Globs& paths) {
    if (mapping == nullptr) return;
    for (const Value& entry : yaml_.Entries(*mapping, YamlReader::kExactKeys)) {
      config_.specs.push_back(
          {{.key = entry.key, .values = Texts(&entry), .rank = paths.empty() ? 2 : 1},
           paths,
           entry.line});
      if (config_.specs.back().setting.values.empty())
        yaml_.Fail(entry, absl::StrCat(entry.key, " lacks a value"));
    }
  }

  void ReadSeverities(const Value& mapping) {
    for (const Value& entry : yaml_.Entries(mapping)) {
      const Rule* rule = ReadRule(entry, entry.key);
      const size_t level = yaml_.Choice(entry, "severity", kLevels).value_or(0);
      config_.severities[rule] =
          kLevels[level] == "off" ? std::nullopt : std::optional(static_cast<Severity>(level));
    }
  }

  void ReadWaiver(const Value& mapping) {
    const YamlReader::Fields fields = yaml_.FieldsOf(mapping, kWaiverKeys);
    const auto text = [&](const char* key) {
      return fields.Find(key) != nullptr ? yaml_.Text(*fields.Find(key)) : "";
    };
    Waiver waiver{nullptr,
                  text("subject"),
                  text("profile"),
                  text("entry_point"),
                  ReadGlobs(fields.Find("paths")),
                  std::string(absl::StripAsciiWhitespace(text("reason"))),
                  mapping.line};
    if (const Value* rule = fields.Find("rule")) waiver.rule = ReadRule(*rule, yaml_.Text(*rule));
    if (waiver.reason.empty()) yaml_.Fail(mapping, "a waiver needs a `reason`");
    if (waiver.rule == nullptr && waiver.subject.empty())
      yaml_.Fail(mapping, "a waiver needs a `rule` or a `subject`");
    config_.waivers.push_back(std::move(waiver));
  }

  YamlReader yaml_;
  Config config_;
};

}  // namespace

std::optional<std::string> FindConfig(const FileSystem& files) {
  std::error_code error;
  fs::path up;
  for (fs::path directory = fs::current_path(error); !directory.empty();
       directory = directory.parent_path(), up /= "..") {
    if (files.Stat(up / kConfigName).ok()) return up / kConfigName;
    if (!directory.has_relative_path()) break;
  }
  return std::nullopt;
}

absl::StatusOr<Config> ParseConfig(std::string_view yaml, const std::string& file) {
  return ConfigReader(yaml, file).Read();
}

}  // namespace spvfit
