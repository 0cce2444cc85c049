#include "profiles/import/dump.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "support/text/text.h"

namespace spvfit {

absl::StatusOr<size_t> Choose(const Dump& dump, std::string_view what,
                              const std::vector<std::string>& names) {
  if (names.empty()) return Invalid(dump.file, " holds no ", what);
  if (!dump.choice && names.size() == 1) return size_t{0};
  const auto chosen = std::ranges::find_if(names, [&](const std::string& name) {
    return dump.choice && Folded(name) == Folded(*dump.choice);
  });
  if (chosen != names.end()) return static_cast<size_t>(chosen - names.begin());
  const std::string problem = dump.choice ? absl::StrCat("no ", what, " named '", *dump.choice, "'")
                                          : Counted(static_cast<int64_t>(names.size()), what);
  return Invalid(dump.file, " holds ", problem, "; choose with ", dump.file,
                 "#NAME, where NAME is one of: ", absl::StrJoin(names, ", "));
}

}  // namespace spvfit
