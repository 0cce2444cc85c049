#include "tools/dev/testing/corpus.h"

#include <algorithm>
#include <stdexcept>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {

std::vector<CorpusEntry> ReadManifest(const std::filesystem::path& folder) {
  std::vector<CorpusEntry> entries;
  std::vector<std::string> columns;
  const std::string manifest = Contents(folder / "corpus/MANIFEST.tsv");
  for (const std::string_view line : absl::StrSplit(manifest, '\n', absl::SkipEmpty())) {
    const std::vector<std::string> cells = absl::StrSplit(line, '\t');
    if (columns.empty()) {
      columns = cells;
      continue;
    }
    const auto cell = [&](const char* column) {
      return cells.at(std::ranges::find(columns, column) - columns.begin());
    };
    entries.push_back({cell("path"), folder / "corpus" / cell("path"),
                       ParseVersion(cell("version")).value_or(LatestVersion()),
                       cell("valid") == "yes"});
  }
  return entries;
}

std::vector<Case> ReadCases(const std::filesystem::path& directory) {
  std::vector<Case> cases;
  for (const auto& entry : std::filesystem::directory_iterator(directory)) {
    if (entry.path().extension() == ".md") continue;
    Case& item = cases.emplace_back(entry.path());
    const std::string text = Contents(item.path);
    for (const std::string_view line : absl::StrSplit(text, '\n')) {
      const size_t start = line.find_first_not_of(";#/ ");
      const size_t colon = line.find(':');
      if (start == 0 || colon == std::string_view::npos) break;
      item.header.emplace(line.substr(start, colon - start),
                          absl::StripAsciiWhitespace(line.substr(colon + 1)));
    }
  }
  if (cases.empty()) throw std::runtime_error("no cases in " + directory.string());
  std::ranges::sort(cases, {}, &Case::path);
  return cases;
}

}  // namespace spvfit
