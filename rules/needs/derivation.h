#pragma once

#include <string>
#include <vector>

#include "analyzer/values/amount.h"
#include "analyzer/values/site.h"

namespace spvfit {

// One variable's share of an amount.
struct Term {
  Site variable;
  Amount amount;

  friend bool operator==(const Term&, const Term&) = default;
};

// How a need comes about, by id. Only the module has the names, and most needs are never reported,
// so a derivation becomes notes only once there is a finding to describe.
struct Derivation {
  // Such as "8 x 8 x 8 = 512".
  std::string arithmetic;
  // The constants and types that the need is computed from, beyond those of the terms.
  std::vector<Id> inputs;
  std::vector<Term> terms;
  // Whether the terms count bytes.
  bool in_bytes = false;
  // Variables to list with their types.
  std::vector<Site> variables;

  friend bool operator==(const Derivation&, const Derivation&) = default;
};

}  // namespace spvfit
