#include "spvfit/report/entries.h"

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/node_hash_map.h"
#include "rules/findings/rule.h"
#include "support/files/paths.h"

namespace spvfit {
namespace {

auto Statement(const Finding& it) {
  return std::tie(it.rule, it.severity, it.verdict, it.subject, it.message, it.help, it.variants,
                  it.waiver);
}

// The entry's modules are in the order of `permutations`, which are all of their source's.
std::vector<std::string> CauseOf(const Entry& entry,
                                 std::span<const ModuleResult* const> permutations) {
  std::vector<const Macros*> chosen;
  std::vector<const Macros*> others;
  for (const ModuleResult* module : permutations) {
    if (std::ranges::binary_search(entry.modules, module)) {
      chosen.push_back(&module->origin.permutation);
    } else if (entry.finding->rule == &rules::kCompileError ||
               std::ranges::count(module->findings, &rules::kCompileError, &Finding::rule) == 0) {
      // A permutation that does not compile says nothing of the cause.
      others.push_back(&module->origin.permutation);
    }
  }
  return ConditionsFor(chosen, others);
}

}  // namespace

ReportContext::ReportContext(const CheckRun& run, WriteOptions write_options)
    : targets(run.targets), options(std::move(write_options)) {
  if (!options.cause) return;
  Subjects subjects;
  for (const ModuleResult* result : ResultsOf(run)) {
    for (const Finding& finding : result->findings) subjects.insert(finding.subject);
  }
  cause_subjects = SubjectsOfCause(*options.cause, subjects);
}

bool ReportContext::IsOfCause(const Finding& finding) const {
  return !options.cause || cause_subjects.contains(finding.subject) ||
         finding.rule->name == *options.cause;
}

std::vector<const ModuleResult*> UnitsOf(const RunResult& run) {
  std::vector<const ModuleResult*> units;
  units.reserve(run.unit_count());
  for (size_t i = 0; i < run.unit_count(); ++i) units.push_back(&run.Unit(i));
  return units;
}

std::vector<const ModuleResult*> ResultsOf(const CheckRun& run) {
  std::vector<const ModuleResult*> results = UnitsOf(run);
  if (run.configuration) results.push_back(&*run.configuration);
  return results;
}

Entry Alone(const ModuleResult& module, const Finding& finding) {
  return {
      &finding, finding.target ? std::vector{*finding.target} : std::vector<size_t>(), {&module}};
}

std::vector<Entry> EntriesOf(const ReportContext& context, const ModuleResult& module) {
  const auto key = [](const Finding& it) {
    return std::tuple_cat(Statement(it), std::tie(it.notes));
  };
  absl::flat_hash_map<decltype(key(Finding())), size_t> positions;
  std::vector<Entry> entries;
  for (const Finding& finding : module.findings) {
    if (!context.Shows(finding)) continue;
    const size_t position = finding.target
                                ? positions.try_emplace(key(finding), entries.size()).first->second
                                : entries.size();
    if (position == entries.size()) {
      entries.push_back(Alone(module, finding));
    } else if (entries[position].targets.back() != *finding.target) {
      entries[position].targets.push_back(*finding.target);
    }
  }
  std::ranges::stable_sort(entries, {}, [](const Entry& it) { return it.finding->severity; });
  return entries;
}

void MergePermutations(std::span<const ModuleResult> modules, std::vector<Entry>& entries) {
  absl::flat_hash_map<std::string_view, std::vector<const ModuleResult*>> by_source;
  for (const ModuleResult& module : modules) {
    if (!module.origin.permutation.empty()) by_source[module.origin.file].push_back(&module);
  }
  if (by_source.empty()) return;
  const auto key = [](const Entry& entry) {
    const Finding& it = *entry.finding;
    return std::tuple_cat(Statement(it), std::tie(entry.module().origin.file, it.location.file,
                                                  it.location.line, entry.targets));
  };
  absl::flat_hash_map<decltype(key(entries[0])), Entry*> firsts;
  for (Entry& entry : entries) {
    if (entry.module().origin.permutation.empty()) continue;
    Entry& first = *firsts.try_emplace(key(entry), &entry).first->second;
    if (first.modules.back() == &entry.module()) continue;
    first.modules.push_back(&entry.module());
    entry.modules.clear();
  }
  for (const auto& [same, entry] : firsts)
    entry->conditions = CauseOf(*entry, by_source[entry->module().origin.file]);
  std::erase_if(entries, [](const Entry& it) { return it.modules.empty(); });
}

std::vector<size_t> FindRepeats(std::span<const Entry> entries) {
  // Each shader reaches an include by a path of its own, such as "lights/../common.glsl".
  absl::node_hash_map<std::string_view, std::string> normal_paths;
  const std::vector<std::string> no_notes;
  const auto key = [&](const Entry& entry) {
    const Finding& it = *entry.finding;
    const auto [path, is_new] = normal_paths.try_emplace(it.location.file);
    if (is_new) path->second = NormalPath(it.location.file);
    // A limit's notes list a module's own variables. Other notes differ at most in their ids.
    return std::tuple_cat(
        Statement(it), std::tie(std::as_const(path->second), it.location.line, it.location.snippet,
                                entry.targets, entry.conditions, it.needed ? it.notes : no_notes));
  };
  struct Seen {
    size_t first;
    const ModuleResult* last_module = nullptr;
  };
  absl::flat_hash_map<decltype(key(entries[0])), Seen> seen;
  std::vector<size_t> firsts(entries.size());
  for (size_t i = 0; i < entries.size(); ++i) {
    firsts[i] = i;
    const Location& location = entries[i].finding->location;
    if (location.line == 0 || location.file.empty()) continue;
    Seen& same = seen.try_emplace(key(entries[i]), Seen{i}).first->second;
    const ModuleResult* module = &entries[i].module();
    if (std::exchange(same.last_module, module) != module) firsts[i] = same.first;
  }
  return firsts;
}

std::vector<Entry> EntriesOf(const ReportContext& context, const CheckRun& run) {
  std::vector<Entry> entries;
  for (const ModuleResult* module : ResultsOf(run))
    std::ranges::move(EntriesOf(context, *module), std::back_inserter(entries));
  MergePermutations(run.modules, entries);
  const std::vector<size_t> firsts = FindRepeats(entries);
  for (size_t i = 0; i < entries.size(); ++i) {
    if (firsts[i] == i) continue;
    std::ranges::copy(entries[i].modules, std::back_inserter(entries[firsts[i]].modules));
    entries[i].modules.clear();
  }
  std::erase_if(entries, [](const Entry& it) { return it.modules.empty(); });
  return entries;
}

}  // namespace spvfit
