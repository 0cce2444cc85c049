// Where instructions came from, by a module's debug information. It never opens a file.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/module/module.h"
#include "analyzer/query/uses.h"

namespace spvfit {

struct SourceLine {
  // The OpString that names the file.
  Id file = 0;
  // From 1.
  uint32_t line = 0;
};

class SourceMap {
 public:
  explicit SourceMap(const Module& module);

  // A type or a global with no line of its own takes the line of its first use.
  std::optional<SourceLine> Find(Instruction it);

  // The line that stands in for an instruction that has none of its own: where its source states a
  // workgroup's size, and `is_exact` is set; or else where the entry point starts.
  struct Nearest {
    SourceLine at;
    bool is_exact = false;
  };
  std::optional<Nearest> FindNearest(Instruction it);

  std::string_view FileName(SourceLine at) const { return module_.Def(at.file).string_arg(0); }
  // Empty unless the module holds the file's text.
  std::string_view Text(SourceLine at);

 private:
  struct Marker {
    Instruction instruction;
    // Zero where a run of instructions has no source line.
    SourceLine at;
  };
  struct File {
    std::string text;
    // The file's lines, by the number that the compiler gave each; built on first use.
    std::map<uint32_t, std::string_view> lines;
  };

  void ReadCoreSources();
  void ReadDebugInstruction(Instruction it, bool numbers_are_ids);
  std::optional<SourceLine> Own(Instruction it) const;
  std::optional<SourceLine> MainFile() const;
  // Null unless the module holds the file's text.
  const std::map<uint32_t, std::string_view>* LinesOf(Id file);
  std::optional<SourceLine> FirstUse(Instruction it);

  const Module& module_;
  std::vector<Marker> markers_;
  // The lines that declare variables and functions.
  std::map<Id, SourceLine> declarations_;
  std::map<Id, File> files_;
  Id last_file_ = 0;
  std::optional<Uses> uses_;
};

}  // namespace spvfit
