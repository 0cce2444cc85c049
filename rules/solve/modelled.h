#pragma once

#include "analyzer/grammar/sets.h"

namespace spvfit {

// The only capabilities that may be called unneeded: the grammar and the passes show every use of
// them. analyzer/grammar/extensions.jsonc has the same list for extensions.
const CapabilitySet& ModelledCapabilities();

}  // namespace spvfit
