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
  const auto is_at = [&](size_t index) {
    const Cause& known = causes_[index];
    return known.what.data() == cause.what.data() && known.basis == cause.basis &&
           known.requirement == cause.requirement;
  };
  // A bucket that was never used proves the cause new, and a used one nearly always holds it.
  uint16_t& bucket = latest_[reinterpret_cast<uintptr_t>(cause.what.data()) % latest_.size()];
  if (bucket != 0 && is_at(bucket - 1)) return bucket - 1;
  size_t index = bucket != 0 ? 0 : causes_.size();
  while (index < causes_.size() && !is_at(index)) ++index;
  if (index == causes_.size()) causes_.push_back(cause);
  bucket = index + 1;
  return index;
}

}  // namespace spvfit
