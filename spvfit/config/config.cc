#include "spvfit/config/config.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "rules/judge/registry.h"
#include "spvfit/sources/languages.h"
#include "support/files/paths.h"
#include "support/os/files.h"
#include "support/os/native_path.h"
#include "support/yaml/reader.h"

namespace spvfit {
namespace {

using Value = YamlReader::Value;

constexpr auto kKeys = std::to_array<std::string_view>(
    {"paths", "exclude", "profiles", "sources", "spec", "variants", "rules", "waivers", "lock_file",
     "spirv_version", "allow_unknown", "pipelines", "links", "optional", "alternatives", "reach"});
constexpr auto kSourceKeys = std::to_array<std::string_view>(
    {"paths", "include", "defines", "target", "command", "timeout"});
constexpr int kLongestTimeout = 24 * 60 * 60;
constexpr auto kWaiverKeys = std::to_array<std::string_view>(
    {"rule", "subject", "profile", "entry_point", "paths", "reason"});
// In the order of Severity.
constexpr auto kLevels = std::to_array<std::string_view>({"error", "warning", "note", "off"});

constexpr std::string_view kMisspeltName = "spvfit.yml";

// A file that is not staged, or a link that leads nowhere, is present: reading it will say why it
// cannot be used.
bool IsPresent(const FileSystem& files, const std::string& path) {
  const absl::Status status = files.Stat(path).status();
  if (!absl::IsNotFound(status)) return status.ok() || absl::IsInvalidArgument(status);
  const auto resolved = files.Resolve(path);
  return resolved.ok() && *resolved != AbsolutePath(path);
}

class ConfigReader {
 public:
  ConfigReader(std::string_view yaml, const std::string& file)
      : yaml_(file, yaml), config_{.file = file} {}

  absl::StatusOr<Config> Read() && {
    const YamlReader::Fields fields = yaml_.FieldsOf(yaml_.root(), kKeys);
    for (const std::string& path : Texts(yaml_.AtLeastOneItem(fields.Find("paths"))))
      config_.paths.push_back(Resolved(path));
    config_.exclude = ReadGlobs(yaml_.Items(fields.Find("exclude")));
    config_.profiles = Texts(yaml_.AtLeastOneItem(fields.Find("profiles")));
    for (const Value& entry : yaml_.Items(fields.Find("sources"))) ReadSourceEntry(entry);
    std::tie(config_.variants, config_.specs) =
        ReadVariants(yaml_, fields.Find("variants"), fields.Find("spec"),
                     [&](const std::vector<Value>& items) { return ReadGlobs(items); });
    config_.grouping = ReadGroupingEntries(yaml_, fields, config_.directory());
    if (const Value* rules = fields.Find("rules")) ReadSeverities(*rules);
    for (const Value& waiver : yaml_.Items(fields.Find("waivers"))) ReadWaiver(waiver);
    if (const Value* file = fields.Find("lock_file"))
      config_.lock_file = Resolved(yaml_.NonEmptyText(*file));
    if (const Value* allow = fields.Find("allow_unknown"))
      config_.allow_unknown = yaml_.Boolean(*allow);
    if (const Value* reach = fields.Find("reach")) ReadReach(*reach);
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
    return config_.directory().empty() ? GenericPath(path)
                                       : PathFrom("", FollowPath(config_.directory(), path));
  }

  std::vector<std::string> Texts(const std::vector<Value>& items) {
    std::vector<std::string> texts;
    texts.reserve(items.size());
    for (const Value& item : items) texts.push_back(yaml_.NonEmptyText(item));
    return texts;
  }

  Globs ReadGlobs(const std::vector<Value>& items) {
    Globs globs = Texts(items);
    for (std::string& glob : globs) {
      if (!RootOf(glob).empty()) glob = PathFrom(config_.directory(), glob);
    }
    return globs;
  }

  const Rule* ReadRule(const Value& at, const std::string& name) {
    const auto rule = FindRule(name);
    if (!rule.ok()) yaml_.Fail(at, rule.status().message());
    return rule.ok() ? *rule : nullptr;
  }

  void ReadSourceEntry(const Value& mapping) {
    const YamlReader::Fields fields = yaml_.FieldsOf(mapping, kSourceKeys);
    if (fields.Find("paths") == nullptr) yaml_.Fail(mapping, "an entry of `sources` needs `paths`");
    SourceEntry entry = {.paths = ReadGlobs(yaml_.AtLeastOneItem(fields.Find("paths"))),
                         .line = mapping.line};
    Recipe& recipe = entry.recipe;
    for (const std::string& directory : Texts(yaml_.Items(fields.Find("include"))))
      recipe.include_directories.push_back(Resolved(directory));
    if (const Value* defines = fields.Find("defines")) {
      for (const Value& define : yaml_.Entries(*defines, YamlReader::kExactKeys))
        recipe.defines.push_back(ReadDefine(define));
    }
    if (const Value* target = fields.Find("target")) {
      std::vector<std::string_view> names(kGlslTargets.size());
      std::ranges::transform(kGlslTargets, names.begin(), &GlslTarget::name);
      recipe.target = yaml_.Choice(*target, "target", names);
    }
    if (const Value* command = fields.Find("command")) {
      if (recipe.target) yaml_.Fail(*command, "`target` is for glslang; put it in the `command`");
      recipe.commands = {ReadCommand(*command, fields.Find("timeout"))};
    } else if (const Value* timeout = fields.Find("timeout")) {
      yaml_.Fail(*timeout, "`timeout` is for a `command`");
    }
    config_.sources.push_back(std::move(entry));
  }

  Define ReadDefine(const Value& entry) {
    Define define = {entry.key};
    for (const Value& item : entry.is_null() ? std::vector{entry} : yaml_.AtLeastOneItem(&entry)) {
      const Macro macro = {entry.key,
                           item.is_null() ? std::nullopt : std::optional(yaml_.Text(item))};
      if (const absl::Status status = CheckMacro(macro); !status.ok())
        yaml_.Fail(item, status.message());
      if (define.values.size() == kMaxPermutations)
        yaml_.Fail(item, absl::StrCat(entry.key, " has too many values"));
      if (!yaml_.status().ok()) break;
      if (std::ranges::count(define.values, macro.value) == 0) define.values.push_back(macro.value);
    }
    return define;
  }

  CompilerCommand ReadCommand(const Value& list, const Value* timeout) {
    CompilerCommand command = {.directory = config_.directory(), .line = list.line};
    for (const Value& item : yaml_.AtLeastOneItem(&list))
      command.arguments.push_back(yaml_.Text(item));
    if (command.arguments.size() < 2)
      yaml_.Fail(list, "a `command` is a list: the program, and then each of its arguments");
    if (timeout != nullptr)
      command.seconds_allowed = static_cast<int>(yaml_.Integer(*timeout, 1, kLongestTimeout));
    return command;
  }

  void ReadReach(const Value& mapping) {
    for (const Value& entry : yaml_.Entries(mapping, YamlReader::kExactKeys)) {
      const std::optional<double> share = ParseShare(yaml_.Text(entry));
      if (!share) yaml_.Fail(entry, absl::StrCat(entry.key, ": expected a share from 0 to 100"));
      config_.reach.emplace_back(entry.key, share.value_or(0));
    }
    if (config_.reach.empty()) yaml_.Fail(mapping, "`reach` names no fleet");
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
      return fields.Find(key) != nullptr ? yaml_.NonEmptyText(*fields.Find(key)) : "";
    };
    Waiver waiver{nullptr,
                  text("subject"),
                  text("profile"),
                  text("entry_point"),
                  ReadGlobs(yaml_.AtLeastOneItem(fields.Find("paths"))),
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

std::string Config::KeyOf(const std::string& path) const {
  std::string key = PathFrom(directory(), path);
  if (RootOf(path).empty() || !key.starts_with("../")) return key;
  // "$PWD/shaders" seems to lie outside a project that is reached through a link.
  const absl::StatusOr<std::string> project = RealPath(JoinPath(directory(), "."));
  const absl::StatusOr<std::string> folder = RealPath(DirectoryOf(path));
  if (!project.ok() || !folder.ok()) return key;
  std::string real = PathFrom(*project, JoinPath(*folder, FileNameOf(path)));
  return real.starts_with("../") ? key : real;
}

bool Config::Matches(const Globs& globs, std::span<const std::string> names) const {
  return !globs.empty() && std::ranges::any_of(names, [&](const std::string& name) {
    return MatchesAny(globs, KeyOf(name));
  });
}

absl::StatusOr<std::optional<std::string>> FindConfig(const FileSystem& files,
                                                      const std::string& start) {
  std::string up = JoinPath(start, "");
  for (std::string directory = AbsolutePath(start);;
       directory = DirectoryOf(directory), up = JoinPath(NormalPath(JoinPath(up, "..")), "")) {
    if (IsPresent(files, JoinPath(up, kMisspeltName)))
      return Invalid(up, kMisspeltName, " is not read; name it ", kConfigName);
    if (IsPresent(files, JoinPath(up, kConfigName))) return JoinPath(up, kConfigName);
    if (directory == RootOf(directory)) return std::nullopt;
  }
}

std::optional<double> ParseShare(std::string_view text) {
  double share = 0;
  const bool is_share = absl::SimpleAtod(text, &share) && share >= 0 && share <= 100;
  return is_share ? std::optional(share) : std::nullopt;
}

absl::StatusOr<Config> ParseConfig(std::string_view yaml, const std::string& file) {
  return ConfigReader(yaml, file).Read();
}

}  // namespace spvfit
