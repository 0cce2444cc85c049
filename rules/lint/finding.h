#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/module/instruction.h"
#include "analyzer/values/location.h"

namespace spvfit {

// From gravest to mildest.
enum class Severity : uint8_t { kError, kWarning, kNote };

// From best to worst.
enum class Verdict : uint8_t { kFits, kUnknown, kDoesNotFit };

std::string_view NameOf(Severity severity);
std::string_view NameOf(Verdict verdict);

struct Rule;

// One thing to tell the user. Only report writers format it.
struct Finding {
  std::string message;
  // The thing to change: a capability, an extension, a limit, "version"...
  std::string subject;
  Instruction site;
  // The milder of this and the rule's own.
  Severity severity = Severity::kError;
  std::string entry_point;
  std::optional<int64_t> needed;
  std::optional<int64_t> allowed;
  std::string vuid;
  std::vector<std::string> notes;
  // How to mend it.
  std::string help;
  // `spvfit fix` alone would mend it.
  bool fixable = false;
  // The profile does not say enough to tell, so it is reported as `unknown-support`.
  bool uncertain = false;
  // The declaration, or "version", that a profile objects to.
  std::string_view declaration;

  // The rest is filled in by whatever runs the rule.
  const Rule* rule = nullptr;
  // A position among the run's targets.
  std::optional<size_t> target;
  // The specialization variants that it holds for; none if it holds for all.
  std::vector<std::string> variants;
  Location location;
  // Why the configuration accepts it; it is then a note.
  std::string waiver;

  bool is_error() const { return severity == Severity::kError; }
};

using Findings = std::vector<Finding>;

}  // namespace spvfit
