#pragma once

#include <span>
#include <vector>

#include "analyzer/module/module.h"
#include "rules/needs/validity.h"

namespace spvfit {

// The instructions that do not match their entry in AllSignatures(), one for each distinct message.
// Those that `known` already blames are left out.
std::vector<SignatureFault> FindSignatureFaults(const Module& module, std::span<const Fault> known);

}  // namespace spvfit
