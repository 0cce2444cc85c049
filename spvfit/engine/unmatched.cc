#include "spvfit/engine/unmatched.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_cat.h"
#include "support/files/paths.h"

namespace spvfit {
namespace {

Finding Stale(std::string message, std::string subject, int line, Severity severity) {
  return {.message = std::move(message),
          .subject = std::move(subject),
          .help = "remove or correct it",
          .rule = &rules::kStaleConfiguration,
          .severity = severity,
          .location = {.line = static_cast<size_t>(line)}};
}

// Whether the run's arguments take in all that is at or below a path.
bool Covers(const Project& project, const std::string& path) {
  return std::ranges::any_of(project.selection().paths, [&](const std::string& argument) {
    const std::string below = PathFrom(argument, path + "/.");
    return RootOf(below).empty() && !JoinPath(below, "").starts_with("../");
  });
}

bool CoversPattern(const Project& project, const std::string& glob) {
  const size_t wildcard = glob.find_first_of("*?[");
  const std::string fixed =
      wildcard == std::string::npos ? glob : glob.substr(0, glob.rfind('/', wildcard) + 1);
  return CoversAll(project) ||
         (!project.selection().staged &&
          Covers(project, JoinPath(FollowPath(project.config().directory(), fixed), ".")));
}

// A misspelt profile would leave its device to be judged with the defaults.
void AddUnmatchedProfiles(const Project& project, const VariantSettings& settings,
                          Findings& findings) {
  if (settings.absent_profiles().empty()) return;
  const bool lists_profiles = !project.config().profiles.empty();
  // A run over other profiles than the configured ones has no need for those to load.
  const absl::StatusOr<std::vector<Target>> configured = project.LoadTargets({});
  if (!configured.ok() || (!lists_profiles && !settings.has_targets())) return;
  for (const VariantSettings::AbsentProfile& it : settings.absent_profiles()) {
    if (std::ranges::count(*configured, it.name, &Target::name) != 0) continue;
    if (it.exists && !lists_profiles) continue;
    findings.push_back(Stale(
        absl::StrCat("the variant ", it.variant, " is for ", it.name,
                     it.exists ? ", which is not among `profiles`" : ", which names no profile"),
        it.name, it.line, it.exists ? Severity::kWarning : Severity::kError));
  }
}

}  // namespace

bool CoversAll(const Project& project) {
  const Config& config = project.config();
  if (project.selection().staged || project.selection().changed) return false;
  if (project.selection().paths.empty()) return !project.selection().names_groups();
  if (config.paths.empty()) return Covers(project, JoinPath(config.directory(), "."));
  return std::ranges::all_of(config.paths,
                             [&](const std::string& it) { return Covers(project, it); });
}

Findings FindUnmatchedValues(const Project& project, const ModuleRun& run) {
  const Config& config = project.config();
  Findings findings = FindUnmatchedSources(project, run);
  for (const Gap& gap : run.found().grouping.gaps)
    findings.push_back(Stale(gap.message, gap.subject, gap.line,
                             gap.is_partial ? Severity::kWarning : Severity::kError));
  if (config.specs.empty() && config.variants.empty()) return findings;
  std::vector<std::string> paths;
  for (const ModuleInput& module : run.modules()) {
    for (const std::string& name : module.Names()) paths.push_back(config.KeyOf(name));
  }
  const auto is_covered = [&](const std::string& glob) { return CoversPattern(project, glob); };

  // Several entries may share a pattern, which is reported once.
  std::map<std::string, bool> is_idle;
  // Tells whether the patterns reach modules, all of which the run covers.
  const auto check_patterns = [&](const Globs& globs, int line) {
    bool reaches_modules = false;
    for (const std::string& glob : globs) {
      const auto [idle, is_new] = is_idle.try_emplace(glob);
      if (is_new)
        idle->second = std::ranges::none_of(
            paths, [&](const std::string& it) { return MatchesGlob(glob, it); });
      reaches_modules |= !idle->second;
      if (is_new && idle->second && is_covered(glob))
        findings.push_back(Stale(absl::StrCat("the pattern ", glob, " matches no module"), glob,
                                 line, Severity::kError));
    }
    return reaches_modules && std::ranges::all_of(globs, is_covered);
  };
  std::vector<bool> must_match;
  must_match.reserve(config.variants.size());
  for (const ConfiguredVariant& it : config.variants)
    must_match.push_back(it.paths.empty() ? CoversAll(project) : check_patterns(it.paths, it.line));
  const std::set<size_t> matched = run.MatchedConfiguredSpecs();
  for (size_t i = 0; i < config.specs.size(); ++i) {
    const ConfiguredSpec& spec = config.specs[i];
    const std::string& key = spec.setting.key;
    if (!matched.contains(i) && (spec.variant ? must_match[*spec.variant] : CoversAll(project)))
      findings.push_back(Stale(absl::StrCat("no module has a specialization constant ", key), key,
                               spec.line, Severity::kError));
  }
  AddUnmatchedProfiles(project, run.settings(), findings);
  return findings;
}

void AddAsFailures(const Project& project, const Findings& findings, RunResult& result) {
  for (const Finding& it : findings) {
    (it.is_error() ? result.failures : result.notices)
        .push_back(absl::StrCat(project.config().file, ":", it.location.line, ": ", it.message));
  }
}

Findings FindUnmatchedSources(const Project& project, const ModuleRun& run) {
  const Config& config = project.config();
  if (config.sources.empty()) return {};
  std::vector<std::string> paths;
  for (const std::string& source : run.found().sources) paths.push_back(config.KeyOf(source));
  Findings findings;
  for (const SourceEntry& entry : config.sources) {
    for (const std::string& glob : entry.paths) {
      const auto matches = [&](const std::string& it) { return MatchesGlob(glob, it); };
      if (std::ranges::none_of(paths, matches) && CoversPattern(project, glob))
        findings.push_back(Stale(absl::StrCat("the pattern ", glob, " matches no source"), glob,
                                 entry.line, Severity::kError));
    }
  }
  return findings;
}

Findings FindStaleWaivers(const Project& project, const std::set<size_t>& matched) {
  const std::vector<Waiver>& waivers = project.config().waivers;
  Findings findings;
  for (size_t i = 0; i < waivers.size() && CoversAll(project); ++i) {
    if (matched.contains(i)) continue;
    const Waiver& waiver = waivers[i];
    const std::string what =
        waiver.subject.empty() ? std::string(waiver.rule->name) : waiver.subject;
    findings.push_back(Stale(absl::StrCat("the waiver of ", what, " matches no finding"), what,
                             waiver.line, Severity::kWarning));
  }
  return findings;
}

}  // namespace spvfit
