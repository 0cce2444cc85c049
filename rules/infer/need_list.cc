#include "rules/infer/need_list.h"

#include "absl/strings/str_cat.h"

namespace spvfit {

std::string Need::Describe() const {
  return kind == OperandKind::kNone ? std::string(what)
                                    : absl::StrCat(InfoOf(kind).name, " ", what);
}

NeedList::NeedList() {
  constexpr size_t kTypicalNeeds = 32;
  latest_.reserve(kTypicalNeeds);
  distinct_.reserve(kTypicalNeeds);
  entries_.reserve(4 * kTypicalNeeds);
}

void NeedList::Add(std::span<const Instruction> sites, const Need& need) {
  const uint32_t index = Intern(need);
  for (const Instruction site : sites) entries_.push_back({site, index});
}

uint32_t NeedList::Intern(const Need& need) {
  const auto [latest, is_new] = latest_.try_emplace(need.what, distinct_.size());
  uint32_t& index = latest->second;
  if (!is_new && distinct_[index] != need)
    index = std::ranges::find(distinct_, need) - distinct_.begin();
  if (index == distinct_.size()) distinct_.push_back(need);
  return index;
}

}  // namespace spvfit
