// Leaves one finding for each cause.

#pragma once

#include <cstddef>
#include <string_view>
#include <tuple>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "rules/findings/finding.h"

namespace spvfit {

// Merges the findings of one target and one variant. Of those with a subject in common, the first
// stays, with the others as its notes. Limits are apart for each entry point, and the largest
// amount stays.
void MergeBySubject(Findings& findings);

// Gathers the findings of several variants, so that one which they share is reported once.
class VariantMerger {
 public:
  // Variants with one label count as one. The label must outlive this.
  void Add(Findings findings, std::string_view label);
  Findings Finish() &&;

 private:
  absl::flat_hash_map<std::tuple<const Rule*, std::optional<size_t>, std::string, std::string>,
                      size_t>
      positions_;
  Findings merged_;
  absl::flat_hash_set<std::string_view> labels_;
  // A position in `merged_`, and a label that the finding there lists.
  absl::flat_hash_set<std::pair<size_t, std::string_view>> listed_;
};

}  // namespace spvfit
