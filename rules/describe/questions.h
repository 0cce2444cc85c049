#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "analyzer/query/constants.h"
#include "rules/describe/describe.h"
#include "rules/findings/finding.h"
#include "rules/views/why/why.h"

namespace spvfit {

// What one module's findings and chains leave to be described. Many findings ask the same, one for
// each target, and such a question is put once.
class Questions {
 public:
  Questions() = default;
  // `variants` has the values of each of the module's variants, or is empty if none were set.
  // With `has_source_file`, even an error or a warning about no instruction is placed in that file.
  Questions(std::span<Finding> findings, std::span<Why> chains,
            std::span<const Specialization> variants, bool has_source_file = false);

  // Also asks where the module's side of a finding about a group is.
  void Add(FindingSide& side);

  std::vector<Question> TakeAll() { return std::move(questions_); }

  // Completes the findings and chains, from one description for each question.
  void Answer(std::span<const Description> descriptions) const;

 private:
  std::vector<Question> questions_;
  // Each with the position of its question.
  std::vector<std::pair<Finding*, size_t>> findings_;
  std::vector<std::pair<Why*, size_t>> chains_;
  std::vector<std::pair<FindingSide*, size_t>> sides_;
  // By offset: many pipelines may share one stage.
  std::map<uint32_t, size_t> asked_sides_;
};

}  // namespace spvfit
