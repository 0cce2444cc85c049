#pragma once

#include "rules/measure/device_needs.h"

namespace spvfit {

// A data graph is no shader stage, so no pass sees it.
void AddDataGraphBreaches(const Module& module, DeviceNeeds& needs);

}  // namespace spvfit
