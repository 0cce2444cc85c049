#include "tools/dev/testing/pipelines.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "tools/dev/testing/process.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> Listing(const fs::path& directory) {
  return {fs::directory_iterator(directory), fs::directory_iterator()};
}

std::string Compile(const Case& item, const fs::path& source, const Scratch& scratch) {
  const std::string binary = (scratch.path() / absl::StrCat(item.path.filename().string(), "-",
                                                            source.filename().string(), ".spv"))
                                 .string();
  std::vector<std::string> command = {"glslang", "-V"};
  if (source.extension() == ".spvasm") command = {"spirv-as"};
  for (const std::string_view word : absl::StrSplit(item.header.at("compile"), ' '))
    command.emplace_back(word);
  command.insert(command.end(), {source.string(), "-o", binary});
  const ProcessResult result = RunProcess(command);
  if (result.status != 0)
    throw std::runtime_error(source.string() + ": " + result.out + result.err);
  return binary;
}

}  // namespace

std::vector<PipelineCase> CompilePipelineCases(const fs::path& folder, const Scratch& scratch) {
  std::vector<PipelineCase> cases;
  for (const fs::path& directory : Listing(folder / "pipelines")) {
    if (!fs::is_directory(directory)) continue;
    PipelineCase& item = cases.emplace_back(Case{directory});
    const std::string text = Contents(directory / "case.txt");
    for (const std::string_view line : absl::StrSplit(text, '\n', absl::SkipEmpty())) {
      const std::pair<std::string, std::string> sides =
          absl::StrSplit(line, absl::MaxSplits(':', 1));
      item.header.emplace(sides.first, absl::StripAsciiWhitespace(sides.second));
    }
    for (const fs::path& source : Listing(directory)) {
      if (source.filename() != "case.txt") item.stages.push_back(Compile(item, source, scratch));
    }
  }
  if (cases.empty()) throw std::runtime_error("no pipelines in " + folder.string());
  return cases;
}

std::vector<StagePair> ReadStagePairs(const fs::path& folder) {
  std::vector<StagePair> pairs;
  const std::string table = Contents(folder / "pipelines/pairs.tsv");
  const std::vector<std::string_view> lines = absl::StrSplit(table, '\n', absl::SkipEmpty());
  for (size_t i = 1; i < lines.size(); ++i) {
    const std::vector<std::string> cells = absl::StrSplit(lines[i], '\t');
    pairs.push_back({cells.at(0), cells.at(1), cells.at(2) == "OK"});
  }
  return pairs;
}

std::string PipelineStemOf(const std::string& name) {
  return fs::path(name).replace_extension().replace_extension().generic_string();
}

}  // namespace spvfit
