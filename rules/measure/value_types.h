// Describes types in a way that outlives their module.
#pragma once

#include "analyzer/query/layout.h"
#include "rules/needs/stage_needs.h"

namespace spvfit {

TypeTable<ValueType> ValueTypesOf(const Module& module, const Constants& constants,
                                  const Layouts& layouts);

// An amount as a ValueType and its like hold it. No device has room for a greater one.
uint32_t Saturated(Amount amount);

}  // namespace spvfit
