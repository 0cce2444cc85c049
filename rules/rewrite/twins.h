#pragma once

#include "rules/needs/declarations.h"

namespace spvfit {

// The other extensions and capabilities that may do the job of these in some module.
Names TwinsOf(const Names& names);

}  // namespace spvfit
