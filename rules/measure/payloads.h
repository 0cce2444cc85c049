#pragma once

#include <vector>

#include "rules/measure/pass.h"

namespace spvfit {

// The payloads, callable data and hit attributes that a stage receives or passes on.
std::vector<Payload> PayloadsOf(const Stage& stage, const TypeTable<ValueType>& types);

}  // namespace spvfit
