// Reads a folder of cases and a corpus; docs/development.md gives its layout.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/grammar/version.h"

namespace spvfit {

struct CorpusEntry {
  // Below corpus/.
  std::string name;
  std::filesystem::path path;
  Version version;
  bool valid = false;
};

std::vector<CorpusEntry> ReadManifest(const std::filesystem::path& folder);

// A small input whose leading comments hold its right answer.
struct Case {
  std::filesystem::path path;
  std::map<std::string, std::string> header;
};

// Those of a directory, sorted by name. Throws if it has none.
std::vector<Case> ReadCases(const std::filesystem::path& directory);

}  // namespace spvfit
