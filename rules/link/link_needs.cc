#include <optional>
#include <utility>

#include "rules/link/link.h"
#include "rules/link/link_amounts.h"
#include "rules/link/link_faults.h"
#include "rules/link/program.h"

namespace spvfit {

ModuleNeeds LinkNeeds(std::span<const ModuleNeeds* const> members) {
  const Declared& first = members.front()->declared;
  ModuleNeeds joint;
  // The members answer for their own versions, capabilities and extensions.
  joint.declared.is_kernel = first.is_kernel;
  joint.declared.addressing_model = first.addressing_model;
  joint.declared.memory_model = first.memory_model;
  joint.declared.memory_model_site = first.memory_model_site;
  std::vector<GroupFault>& faults = joint.variants.emplace_back().group_faults;
  faults = FindModelFaults(members);
  // The symbols of modules for different targets would differ for that reason alone.
  if (!faults.empty()) return joint;

  const Program program(members);
  faults = FindSymbolFaults(program);
  if (!first.is_kernel) return joint;
  if (std::optional<OpenClFault> fault = FindRecursion(program))
    joint.validity.opencl_faults.push_back(*std::move(fault));
  AddLinkAmounts(program, members, joint);
  return joint;
}

}  // namespace spvfit
