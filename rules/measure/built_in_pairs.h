#pragma once

#include "rules/needs/device_needs.h"

namespace spvfit {

// That of writing a shading rate as well as `viewport`, which is ViewportIndex or ViewportMaskNV.
FeatureNeed RateWithViewportNeed(spv::BuiltIn viewport, Site site);

}  // namespace spvfit
