// The parts of the reports of `needs`.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "spvfit/results/results.h"

namespace spvfit {

void WriteNeedsText(const NeedsRun& run, std::ostream& out);
void WriteNeedsJson(const NeedsRun& run, std::ostream& out);

// "SPIR-V 1.3; Shader Int8; SPV_KHR_8bit_storage; implies Matrix".
std::string TripleText(const Triple& triple);

// What the module's OpCapability or OpExtension instructions name, in order, duplicates included.
std::vector<std::string_view> DeclaredNames(const ModuleNeeds& needs, Op opcode);
std::vector<std::string_view> UndecidedNames(const ModuleNeeds& needs);

// False for a module whose one variant has no name: its usage is then the entry points'.
bool ShowsVariants(const ModuleNeeds& needs);

}  // namespace spvfit
