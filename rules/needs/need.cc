#include "rules/needs/need.h"

#include "absl/strings/str_cat.h"

namespace spvfit {

std::string Cause::Describe() const {
  return kind == OperandKind::kNone ? std::string(what)
                                    : absl::StrCat(InfoOf(kind).name, " ", what);
}

NeedList::NeedList() {
  constexpr size_t kTypicalCauses = 32;
  causes_.reserve(kTypicalCauses);
  needs_.reserve(4 * kTypicalCauses);
}

void NeedList::Add(std::span<const Instruction> sites, const Cause& cause) {
  const uint32_t index = Intern(cause);
  for (const Instruction site : sites) needs_.push_back({site, index});
}

uint32_t NeedList::Intern(const Cause& cause) {
  // The rules and the grammar bound the number of causes, and the newest is the likeliest to recur.
  for (size_t i = causes_.size(); i-- > 0;) {
    const Cause& known = causes_[i];
    if (known.what.data() == cause.what.data() && known.basis == cause.basis &&
        known.requirement == cause.requirement)
      return i;
  }
  causes_.push_back(cause);
  return causes_.size() - 1;
}

}  // namespace spvfit
