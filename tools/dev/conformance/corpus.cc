// `check` over the corpus: invalid modules must get an error, and valid ones' findings are pinned.

#include <map>
#include <set>

#include "absl/strings/str_cat.h"
#include "nlohmann/json.hpp"
#include "tools/dev/conformance/suite.h"

namespace spvfit {

void CheckCorpus(Suite& suite, std::span<const CorpusEntry> corpus) {
  std::map<Version, std::vector<std::string>> commands;
  std::map<std::string, const CorpusEntry*> entries;
  for (const CorpusEntry& entry : corpus) {
    commands
        .try_emplace(entry.version,
                     std::vector<std::string>{"check", "--spirv-version", ToString(entry.version)})
        .first->second.push_back(entry.path);
    entries[entry.path] = &entry;
  }

  std::map<std::string, size_t> counts;
  std::set<std::string> breaches;
  for (auto [version, command] : commands) {
    for (const nlohmann::json& module : suite.Modules(command)) {
      const CorpusEntry& entry = *entries.at(module["path"]);
      bool has_error = false;
      for (const nlohmann::json& finding : module["findings"]) {
        const std::string severity = finding["severity"];
        has_error |= severity == "error";
        if (!entry.valid) continue;
        ++counts[absl::StrCat(severity, " ", finding["rule"].get<std::string>())];
        if (severity == "error")
          breaches.insert(absl::StrCat(finding["subject"].get<std::string>(), " ", entry.name));
      }
      if (!entry.valid) suite.Expect(has_error, entry.name, "is invalid, yet got no error");
    }
    // Only for what it may trip: the run must end well.
    command.front() = "needs";
    suite.Expect(suite.Modules(command).size() == command.size() - 3, "needs", "lost a module");
  }

  suite.Record("\nFindings of `check` on valid modules:");
  for (const auto& [kind, count] : counts) suite.Record(absl::StrCat("  ", kind, ": ", count));
  suite.Record("\nValid modules that break a rule which the validator does not check:");
  for (const std::string& breach : breaches) suite.Record("  " + breach);
}

}  // namespace spvfit
