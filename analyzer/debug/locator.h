#pragma once

#include <map>
#include <optional>

#include "analyzer/debug/names.h"
#include "analyzer/debug/source_map.h"
#include "analyzer/input/assembly_text.h"
#include "analyzer/values/location.h"

namespace spvfit {

// Says where an instruction came from: by debug information, else by its line of assembly text,
// else by quoting it. Most modules have no finding, so everything is built on first use.
class Locator {
 public:
  // `text` is the assembly text that the module came from, if any.
  Locator(const Module& module, std::string_view text) : module_(module), text_(text) {}

  const Location& Locate(Instruction site);
  const DebugNames& names() { return names_ ? *names_ : names_.emplace(module_); }

 private:
  Location Find(Instruction site);
  const Statement* StatementOf(Instruction site);

  const Module& module_;
  std::string_view text_;
  std::map<Instruction, Location> known_;
  std::optional<SourceMap> map_;
  std::optional<DebugNames> names_;
  std::map<Instruction, Statement> statements_;
};

}  // namespace spvfit
