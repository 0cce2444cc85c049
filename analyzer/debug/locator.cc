#include "analyzer/debug/locator.h"

namespace spvfit {
namespace {

std::string Shortened(std::string_view text) {
  constexpr size_t kLongest = 200;
  return text.size() <= kLongest ? std::string(text)
                                 : std::string(text.substr(0, kLongest)) + "...";
}

}  // namespace

const Location& Locator::Locate(Instruction site) {
  const auto [entry, added] = known_.try_emplace(site);
  if (added) entry->second = Find(site);
  return entry->second;
}

const Statement* Locator::StatementOf(Instruction site) {
  if (statements_.empty()) {
    Instruction it = module_.First();
    for (const Statement& statement : SplitStatements(text_)) {
      if (!it) break;
      statements_.emplace_hint(statements_.end(), std::exchange(it, module_.Next(it)), statement);
    }
  }
  const auto found = statements_.find(site);
  return found != statements_.end() ? &found->second : nullptr;
}

Location Locator::Find(Instruction site) {
  SourceMap& map = map_ ? *map_ : map_.emplace(module_);
  Location location;
  if (site) location = {.offset = module_.ByteOffset(site), .size = site.words().size_bytes()};
  const auto point_to = [&](SourceLine at, bool is_exact) {
    if (map.FileName(at).empty()) return;
    location.file = map.FileName(at);
    location.line = at.line;
    if (is_exact) location.snippet = Shortened(map.Text(at));
  };

  if (const std::optional<SourceLine> own = site ? map.Find(site) : std::nullopt)
    point_to(*own, /*is_exact=*/true);
  const auto nearest = location.line == 0 ? map.FindNearest(site) : std::nullopt;
  // A line of assembly text is the instruction itself, which beats a line that is only near it.
  const Statement* statement = site && location.line == 0 ? StatementOf(site) : nullptr;
  if (nearest && (nearest->is_exact || text_.empty())) {
    point_to(nearest->at, nearest->is_exact);
  } else if (statement != nullptr) {
    location.line = statement->line;
    location.snippet = Shortened(LineAround(text_, statement->text));
  }
  if (!site || !location.snippet.empty()) return location;
  location.instruction = Shortened(names().Quote(site));
  if (const NodeIndex node = module_.NodeContaining(site);
      node != kNoNode && module_.NodeHead(node).is(Op::OpFunction)) {
    location.function = Shortened(names().Of(module_.NodeHead(node).result_id()));
  }
  return location;
}

}  // namespace spvfit
