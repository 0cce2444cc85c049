#include "spvfit/groups/grouping.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Match = NameTable::Match;

NameTable TableOf(std::span<const Groupable> modules) {
  std::vector<NameTable::Row> rows;
  for (size_t i = 0; i < modules.size(); ++i) {
    for (const std::string& name : modules[i].names) rows.push_back({name, i});
  }
  return NameTable(std::move(rows));
}

std::vector<size_t> Sorted(std::vector<size_t> items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
  return items;
}

std::vector<size_t> ModulesOf(const Group& group) {
  std::vector<size_t> modules;
  modules.reserve(group.members.size());
  for (const Group::Member& member : group.members) modules.push_back(member.module);
  return modules;
}

bool SharedMacrosAgree(const Macros& some, const Macros& others) {
  return std::ranges::none_of(some, [&](const Macro& one) {
    return std::ranges::any_of(others, [&](const Macro& other) {
      return one.name == other.name && one.value != other.value;
    });
  });
}

// What one pattern of an entry matches.
struct Slot {
  std::vector<Match> matches;
  std::string entry_point;
  bool captures = false;
};

// For each pattern of an entry, the modules that may stand there.
using Candidates = std::vector<std::vector<size_t>>;

class Grouper {
 public:
  explicit Grouper(std::span<const Groupable> modules)
      : modules_(modules), table_(TableOf(modules)) {
    grouping_.tiers.module_count = modules.size();
  }

  absl::StatusOr<Grouping> Run(const GroupingEntries& entries) && {
    for (const TierEntry& entry : entries.optional) AddTier(entry);
    for (const AlternativesEntry& entry : entries.alternatives) AddAlternatives(entry);
    for (const GroupEntry& entry : entries.groups) {
      AddGroups(entry);
      if (combinations_ > kMaxGroups)
        return Invalid("[", absl::StrJoin(entry.patterns, ", "),
                       "] makes the pipelines and links more than ", Grouped(kMaxGroups));
    }
    NoteLoners();
    return std::move(grouping_);
  }

 private:
  // Notes each pattern that matches nothing. "FILE#NAME" may name an entry point, if no module.
  std::vector<Slot> Find(std::span<const std::string> patterns, int line,
                         bool takes_entry_points = false) {
    std::vector<Slot> slots;
    for (const std::string& pattern : patterns) {
      Slot& slot = slots.emplace_back(Slot{table_.Find(pattern)});
      slot.captures = absl::StrContains(pattern, kNamePlaceholder);
      const size_t mark = pattern.rfind('#');
      if (!slot.matches.empty() || !takes_entry_points || mark == std::string::npos ||
          pattern.find_first_of("=*?[{", mark) != std::string::npos)
        continue;
      slot.matches = table_.Find(std::string_view(pattern).substr(0, mark));
      slot.entry_point = pattern.substr(mark + 1);
    }
    for (size_t i = 0; i < slots.size(); ++i) {
      if (slots[i].matches.empty())
        grouping_.gaps.push_back({absl::StrCat("the pattern ", patterns[i], " matches no module"),
                                  patterns[i], line, ModulesIn(slots)});
    }
    return slots;
  }

  static std::vector<size_t> ModulesIn(std::span<const Slot> slots) {
    std::vector<size_t> modules;
    for (const Slot& slot : slots) {
      for (const Match& match : slot.matches) modules.push_back(match.item);
    }
    return Sorted(std::move(modules));
  }

  void AddTier(const TierEntry& entry) {
    grouping_.tiers.optional.push_back(
        {entry.name, entry.when, ModulesIn(Find(entry.patterns, entry.line))});
  }

  void AddAlternatives(const AlternativesEntry& entry) {
    const std::vector<Slot> slots = Find(entry.patterns, entry.line);
    Alternatives set = {entry.name};
    for (size_t i = 0; i < slots.size(); ++i) {
      if (!slots[i].matches.empty())
        set.choices.push_back({entry.patterns[i], ModulesIn({&slots[i], 1})});
    }
    if (!set.choices.empty()) grouping_.tiers.alternatives.push_back(std::move(set));
  }

  // By the text that "{name}" stands for. A pattern without one has no candidates here.
  static std::map<std::string_view, Candidates> ByCapture(std::span<const Slot> slots) {
    if (std::ranges::none_of(slots, &Slot::captures)) return {{"", Candidates(slots.size())}};
    std::map<std::string_view, Candidates> by_capture;
    for (size_t i = 0; i < slots.size(); ++i) {
      if (!slots[i].captures) continue;
      for (const Match& match : slots[i].matches)
        by_capture.try_emplace(match.capture, slots.size()).first->second[i].push_back(match.item);
    }
    return by_capture;
  }

  void AddGroups(const GroupEntry& entry) {
    const std::vector<Slot> slots =
        Find(entry.patterns, entry.line, entry.kind == GroupKind::kPipeline);
    if (std::ranges::any_of(slots, [](const Slot& it) { return it.matches.empty(); })) return;
    bool has_group = false;
    for (auto& [capture, candidates] : ByCapture(slots)) {
      for (size_t i = 0; i < slots.size(); ++i) {
        if (!slots[i].captures) candidates[i] = ModulesIn({&slots[i], 1});
      }
      if (std::ranges::any_of(candidates, [](const auto& it) { return it.empty(); })) continue;
      has_group = true;
      for (const std::vector<size_t>& modules : candidates) {
        for (const size_t module : modules) has_partners_[module] = true;
      }
      NoteUnpaired(entry, candidates, Combine(entry, slots, candidates));
    }
    if (has_group && std::ranges::any_of(slots, &Slot::captures))
      named_matches_.emplace_back(&entry, ModulesIn(slots));
    if (!has_group)
      grouping_.gaps.push_back(
          {absl::StrCat(
               "no {name} suits all of ",
               Listed(std::vector<std::string_view>(entry.patterns.begin(), entry.patterns.end()),
                      "and")),
           entry.patterns.front(), entry.line, ModulesIn(slots)});
  }

  // Adds a group for each combination whose permutations agree. Gives the modules that are in any.
  std::vector<size_t> Combine(const GroupEntry& entry, std::span<const Slot> slots,
                              const Candidates& candidates) {
    std::vector<Group> partial = {{.kind = entry.kind, .is_typed = !entry.typed.empty()}};
    for (size_t i = 0; i < slots.size(); ++i) {
      std::vector<Group> longer;
      for (const Group& group : partial) {
        for (const size_t module : candidates[i]) {
          if (longer.size() > kMaxGroups) break;
          if (Agrees(group, module))
            longer.emplace_back(group).members.push_back({module, slots[i].entry_point});
        }
      }
      partial = std::move(longer);
      if (partial.size() > kMaxGroups) break;
    }
    combinations_ += partial.size();
    std::vector<size_t> used;
    for (Group& group : partial) {
      for (const Group::Member& member : group.members) used.push_back(member.module);
      if (combinations_ <= kMaxGroups) Add(std::move(group));
    }
    return Sorted(std::move(used));
  }

  bool Agrees(const Group& group, size_t module) const {
    return std::ranges::all_of(group.members, [&](const Group::Member& it) {
      return SharedMacrosAgree(modules_[it.module].permutation, modules_[module].permutation);
    });
  }

  // Patterns may overlap, so that a member comes twice, or a group does.
  void Add(Group group) {
    std::set<Group::Member> members;
    std::erase_if(group.members,
                  [&](const Group::Member& it) { return !members.insert(it).second; });
    if (!seen_.emplace(group.kind, std::move(members)).second) return;
    grouping_.tiers.AddGroup(ModulesOf(group));
    grouping_.groups.push_back(std::move(group));
  }

  // An entry that names a permutation means to leave the others out.
  void NoteUnpaired(const GroupEntry& entry, const Candidates& candidates,
                    std::span<const size_t> used) {
    if (!used.empty() && std::ranges::any_of(entry.patterns, [](const std::string& it) {
          return absl::StrContains(it, '=');
        }))
      return;
    for (const std::vector<size_t>& modules : candidates) {
      const auto unused = std::ranges::find_if(
          modules, [&](size_t it) { return !std::ranges::binary_search(used, it); });
      if (unused == modules.end()) continue;
      const std::string& name = modules_[*unused].name;
      grouping_.gaps.push_back(
          {absl::StrCat(name, " has no partner whose macros agree with its own"),
           name,
           entry.line,
           {*unused},
           !used.empty()});
      return;
    }
  }

  // A shader whose namesake was deleted or misnamed would be judged alone, in silence.
  void NoteLoners() {
    for (auto& [entry, modules] : named_matches_) {
      std::erase_if(modules, [&](size_t it) { return has_partners_[it]; });
      if (modules.empty()) continue;
      for (const size_t module : modules) has_partners_[module] = true;
      const std::string& name = modules_[modules.front()].name;
      grouping_.gaps.push_back(
          {absl::StrCat(
               name,
               modules.size() == 1
                   ? " has"
                   : absl::StrCat(" and ", Counted(std::ssize(modules) - 1, "other module"),
                                  " have"),
               " no partner of the same {name}"),
           name, entry->line, modules, /*is_partial=*/true});
    }
  }

  std::span<const Groupable> modules_;
  std::vector<bool> has_partners_ = std::vector<bool>(modules_.size());
  // The modules that each entry with a "{name}" matches.
  std::vector<std::pair<const GroupEntry*, std::vector<size_t>>> named_matches_;
  NameTable table_;
  Grouping grouping_;
  std::set<std::pair<GroupKind, std::set<Group::Member>>> seen_;
  size_t combinations_ = 0;
};

// Says whether any was not marked before.
bool Mark(std::span<const size_t> modules, std::vector<bool>& marks) {
  const bool is_news = !std::ranges::all_of(modules, [&](size_t it) { return marks[it]; });
  for (const size_t module : modules) marks[module] = true;
  return is_news;
}

bool AnyMarked(std::span<const size_t> modules, const std::vector<bool>& marks) {
  return std::ranges::any_of(modules, [&](size_t it) { return marks[it]; });
}

}  // namespace

absl::StatusOr<Grouping> GroupModules(const GroupingEntries& entries,
                                      std::span<const Groupable> modules) {
  return Grouper(modules).Run(entries);
}

std::vector<bool> WithCompanions(const Grouping& grouping, std::vector<bool> chosen) {
  const Tiers& tiers = grouping.tiers;
  std::vector<bool> kept = chosen;
  for (size_t i = 0; i < tiers.groups.size(); ++i) {
    if (grouping.groups[i].is_typed) Mark(tiers.groups[i], kept);
  }
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const std::vector<size_t>& group : tiers.groups) {
      if (AnyMarked(group, chosen)) Mark(group, kept);
    }
    for (const Alternatives& set : tiers.alternatives) {
      if (std::ranges::none_of(set.choices,
                               [&](const auto& it) { return AnyMarked(it.modules, kept); }))
        continue;
      for (const Alternatives::Choice& choice : set.choices) {
        Mark(choice.modules, kept);
        has_grown |= Mark(choice.modules, chosen);
      }
    }
  }
  return kept;
}

Grouping Narrowed(const Grouping& grouping, const std::vector<bool>& kept) {
  Grouping narrow = {.gaps = grouping.gaps};
  std::vector<size_t> positions(kept.size());
  for (size_t i = 0; i < kept.size(); ++i) positions[i] = kept[i] ? narrow.tiers.module_count++ : 0;
  const auto renumber = [&](std::vector<size_t>& modules) {
    std::erase_if(modules, [&](size_t it) { return !kept[it]; });
    for (size_t& module : modules) module = positions[module];
  };
  for (Gap& gap : narrow.gaps) renumber(gap.others);
  for (Tier tier : grouping.tiers.optional) {
    renumber(tier.modules);
    if (!tier.modules.empty()) narrow.tiers.optional.push_back(std::move(tier));
  }
  for (Alternatives set : grouping.tiers.alternatives) {
    for (Alternatives::Choice& choice : set.choices) {
      renumber(choice.modules);
      choice.groups.clear();
    }
    if (!set.choices.front().modules.empty()) narrow.tiers.alternatives.push_back(std::move(set));
  }
  for (Group group : grouping.groups) {
    if (!std::ranges::all_of(group.members,
                             [&](const Group::Member& it) { return kept[it.module]; }))
      continue;
    for (Group::Member& member : group.members) member.module = positions[member.module];
    narrow.tiers.AddGroup(ModulesOf(group));
    narrow.groups.push_back(std::move(group));
  }
  return narrow;
}

}  // namespace spvfit
