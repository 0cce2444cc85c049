#include "rules/pipeline/combinations.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "rules/pipeline/scopes.h"

namespace spvfit {
namespace {

// Such as "large" and "TILE=64".
auto WordsOf(std::string_view label) { return absl::StrSplit(label, ' ', absl::SkipEmpty()); }

bool SetOneConstantUnalike(std::string_view a, std::string_view b) {
  const size_t equals = a.find('=');
  return equals != std::string_view::npos && b.starts_with(a.substr(0, equals + 1)) && a != b;
}

bool Agree(const Combination& earlier, const VariantNeeds& variant) {
  for (const auto& [id, value] : variant.values) {
    const auto known = earlier.values.find(id);
    if (known != earlier.values.end() && known->second != value) return false;
  }
  if (!earlier.name.empty() && !variant.name.empty() && earlier.name != variant.name) return false;
  for (const std::string_view word : WordsOf(variant.label)) {
    for (const std::string_view known : WordsOf(earlier.label)) {
      if (SetOneConstantUnalike(word, known)) return false;
    }
  }
  return true;
}

// The words of both, each once.
std::string Joined(std::string first, std::string_view second) {
  for (const std::string_view word : WordsOf(second)) {
    const auto known = WordsOf(first);
    if (std::find(known.begin(), known.end(), word) == known.end())
      absl::StrAppend(&first, first.empty() ? "" : " ", word);
  }
  return first;
}

// Adds one more stage to some combinations.
class Extender {
 public:
  Extender(std::span<const Combination> earlier, std::span<const VariantNeeds> variants)
      : earlier_(earlier),
        variants_(variants),
        is_extended_(earlier.size()),
        is_taken_(variants.size()) {}

  // Stops just past kMaxCombinations.
  std::vector<Combination> Extend() && {
    AddEach([&](size_t i, size_t j) { return Agree(earlier_[i], variants_[j]); });
    if (std::ranges::count(is_extended_, false) + std::ranges::count(is_taken_, false) != 0) {
      AddEach([extended = is_extended_, taken = is_taken_](size_t i, size_t j) {
        return !extended[i] || !taken[j];
      });
    }
    return std::move(combinations_);
  }

 private:
  template <typename Test>
  void AddEach(const Test& go_together) {
    for (size_t i = 0; i < earlier_.size(); ++i) {
      for (size_t j = 0; j < variants_.size() && combinations_.size() <= kMaxCombinations; ++j) {
        if (go_together(i, j) && Add(earlier_[i], variants_[j]))
          is_extended_[i] = is_taken_[j] = true;
      }
    }
  }

  // False if no device is given both.
  bool Add(const Combination& earlier, const VariantNeeds& variant) {
    std::optional<VariantScope> scope = Intersection(earlier.scope, variant.scope);
    if (!scope) return false;
    Combination& combination = combinations_.emplace_back(
        earlier.variants, Joined(earlier.label, variant.label), earlier.values,
        Joined(earlier.name, variant.name), *std::move(scope));
    combination.variants.push_back(&variant);
    combination.values.insert(variant.values.begin(), variant.values.end());
    return true;
  }

  std::span<const Combination> earlier_;
  std::span<const VariantNeeds> variants_;
  std::vector<bool> is_extended_;
  std::vector<bool> is_taken_;
  std::vector<Combination> combinations_;
};

}  // namespace

std::optional<std::vector<Combination>> CombineVariants(std::span<const PipelineStage> stages) {
  std::vector<Combination> combinations(1);
  for (const PipelineStage& stage : stages) {
    combinations = Extender(combinations, stage.needs->variants).Extend();
    if (combinations.size() > kMaxCombinations) return std::nullopt;
  }
  return combinations;
}

}  // namespace spvfit
