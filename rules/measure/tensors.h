#pragma once

#include <vector>

#include "analyzer/module/module.h"
#include "rules/needs/validity.h"

namespace spvfit {

// A data graph is no shader stage, so no pass sees it.
std::vector<Fault> FindDataGraphFaults(const Module& module);

}  // namespace spvfit
