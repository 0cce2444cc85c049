#pragma once

#include <map>
#include <optional>

#include "analyzer/debug/names.h"
#include "analyzer/debug/source_map.h"
#include "analyzer/input/assembly_text.h"
#include "analyzer/values/location.h"
#include "rules/extract/source.h"

namespace spvfit {

// Says where an instruction came from: by debug information, else by its line of assembly text,
// else by quoting it. Most modules have no finding, so everything is built on first use.
class Locator {
 public:
  explicit Locator(const Source& source) : source_(source) {}

  const Location& Locate(Instruction site);
  const DebugNames& names() { return names_ ? *names_ : names_.emplace(source_.module); }

 private:
  Location Find(Instruction site);
  const Statement* StatementOf(Instruction site);

  const Source& source_;
  std::map<Instruction, Location> known_;
  std::optional<SourceMap> map_;
  std::optional<DebugNames> names_;
  std::map<Instruction, Statement> statements_;
};

}  // namespace spvfit
