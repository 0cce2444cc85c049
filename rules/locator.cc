#include "rules/locator.h"

#include "analyzer/assembly_text.h"

namespace spvfit {

Location Locator::Locate(Instruction site) {
  if (!site) return {};
  const Module& module = source_.module;
  if (!lines_) {
    lines_.emplace();
    Instruction it = module.First();
    for (const Statement& statement : SplitStatements(source_.text)) {
      lines_->emplace_hint(lines_->end(), it, statement.line);
      if (it) it = module.Next(it);
    }
  }
  const auto line = lines_->find(site);
  return {.offset = module.ByteOffset(site), .line = line != lines_->end() ? line->second : 0};
}

}  // namespace spvfit
