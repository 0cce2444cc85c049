#pragma once

#include <optional>

#include "rules/needs/variant_scope.h"

namespace spvfit {

// The devices that are given both of two variants; empty if there can be none.
std::optional<VariantScope> Intersection(const VariantScope& a, const VariantScope& b);

}  // namespace spvfit
