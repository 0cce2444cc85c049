#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/values/location.h"
#include "rules/needs/derivation.h"
#include "rules/needs/group_fault.h"

namespace spvfit {

// From gravest to mildest.
enum class Severity : uint8_t { kError, kWarning, kNote };

// From best to worst. kNotUsed is for what the project would not give to that device.
enum class Verdict : uint8_t { kNotUsed, kFits, kUnknown, kDoesNotFit };

std::string_view NameOf(Severity severity);
std::string_view NameOf(Verdict verdict);

struct Rule;

// One module's part in a finding about several.
struct FindingSide : Side {
  // The module's position among the run's, and the place in it. Both are set by the engine.
  size_t module = 0;
  Location location;
};

std::vector<FindingSide> FindingSides(std::span<const Side> sides);

// One thing to tell the user. Only report writers format it.
struct Finding {
  std::string message;
  // The thing to change: a capability, an extension, a limit, "version"...
  std::string subject;
  Site site;
  std::string entry_point;
  std::optional<int64_t> needed;
  std::optional<int64_t> allowed;
  std::string vuid;
  std::vector<std::string> notes;
  // Becomes the first of the notes when the finding is described.
  Derivation derivation;
  // Of a finding about a pipeline or a link. The first is where `site` is.
  std::vector<FindingSide> sides;
  // How to mend it.
  std::string help;
  // `spvfit fix` alone would mend it.
  bool fixable = false;
  // The declaration that a profile objects to.
  std::string declaration;

  // The subject of a more exact finding with the same cause. If that is reported, this is not.
  std::string gives_way_to;
  // Validation went no further than this, so the module may have other faults.
  bool stops_validation = false;

  // The rest is filled in by whatever runs the rule.
  const Rule* rule = nullptr;
  Severity severity = Severity::kError;
  // What it makes of its target's verdict. A waiver or a stated severity does not change that.
  Verdict verdict = Verdict::kFits;
  // A position among the run's targets.
  std::optional<size_t> target;
  // The position, among the module's variants, of the first that it holds for.
  size_t variant = 0;
  // The specialization variants that it holds for; none if it holds for all.
  std::vector<std::string> variants;
  Location location;
  // Why the configuration accepts it; it is then a note.
  std::string waiver;

  bool is_error() const { return severity == Severity::kError; }
};

using Findings = std::vector<Finding>;

struct VariantVerdicts {
  std::string label;
  std::vector<Verdict> verdicts;
  // Empty unless the configuration names the variant.
  std::string name;
};

// One module, judged against a run's targets.
struct CheckResult {
  Findings findings;
  // For each target, the worst over all variants.
  std::vector<Verdict> verdicts;
  // Empty unless there are several, or one is named.
  std::vector<VariantVerdicts> variants;
  // For each target that has an error: whether the module passed once `spvfit fix` was tried on it.
  // Empty if that was not tried.
  std::vector<bool> fits_once_fixed;
};

}  // namespace spvfit
