#include "rules/measure/kernel_code.h"

#include <algorithm>

#include "profiles/opencl/options.h"

namespace spvfit {

KernelCode::KernelCode(const Stage& stage, DeviceNeeds& needs_in)
    : analysis(stage.analysis),
      module(stage.module),
      constants(stage.constants),
      needs(needs_in),
      stage_(&stage),
      variables_(stage.variables().begin(), stage.variables().end()) {}

KernelCode::KernelCode(const Specialized& specialized, const LibraryPart& library,
                       DeviceNeeds& needs_in)
    : analysis(specialized.analysis),
      module(analysis.module),
      constants(specialized.constants),
      needs(needs_in),
      library_(&library) {
  module.ForEach({Op::OpVariable, Op::OpUntypedVariableKHR}, [&](Instruction it) {
    if (library.Holds(module.NodeOf(it.result_id()))) variables_.push_back(it);
  });
  std::ranges::sort(variables_);
}

void KernelCode::ForEach(std::initializer_list<Op> opcodes, Visit visit) const {
  if (stage_ != nullptr) {
    stage_->ForEach(opcodes, visit);
    return;
  }
  module.ForEach(opcodes, [&](Instruction it) {
    if (library_->Holds(module.NodeContaining(it))) visit(it);
  });
}

void KernelCode::ForEach(OpcodeClass opcode_class, Visit visit) const {
  for (const Op opcode : module.opcodes()) {
    if (FindOpcode(opcode)->opcode_class == opcode_class) ForEach({opcode}, visit);
  }
}

std::optional<spv::Scope> KernelCode::ScopeOf(Id operand) const {
  const Scalar value = constants.Value(operand);
  return value ? std::optional(static_cast<spv::Scope>(*value)) : std::nullopt;
}

void KernelCode::Require(std::initializer_list<std::string_view> any_of, std::string_view what,
                         Instruction site, const OptionNeed& terms) const {
  const auto known = std::ranges::find_if(needs.options, [&](const OptionNeed& it) {
    return std::ranges::equal(it.any_of, any_of) && it.binds_level_zero == terms.binds_level_zero;
  });
  const bool is_new = known == needs.options.end();
  if (!is_new && (!known->is_uncertain || terms.is_uncertain)) return;
  OptionNeed& need = is_new ? needs.options.emplace_back() : *known;
  need = terms;
  need.any_of.assign(any_of.begin(), any_of.end());
  need.what = what;
  need.site = module.SiteOf(site);
}

void KernelCode::Forbid(std::string_view message, Instruction site, bool binds_level_zero) const {
  const bool is_known = std::ranges::any_of(needs.opencl_faults, [&](const OpenClFault& it) {
    return it.fault.message == message && it.fault.site.opcode == site.opcode();
  });
  if (is_known) return;
  needs.opencl_faults.push_back(
      {.fault = {.message = std::string(message), .site = module.SiteOf(site)},
       .binds_level_zero = binds_level_zero});
}

std::optional<spv::Scope> AddExecutionScope(const KernelCode& code, Instruction it,
                                            bool in_intel_subgroups) {
  const std::optional<spv::Scope> scope = code.ScopeOf(it.arg(0));
  if (scope == spv::Scope::Workgroup) return scope;
  if (scope && scope != spv::Scope::Subgroup) {
    code.Forbid("an execution scope must be Workgroup or Subgroup", it);
    return std::nullopt;
  }
  const std::string_view what =
      scope ? "an operation of Subgroup scope" : "an execution scope that is chosen at run time";
  const OptionNeed terms = {.refines = Capability::Groups, .is_uncertain = !scope};
  if (in_intel_subgroups) {
    code.Require({cl::kSubgroups, cl::kIntelSubgroups}, what, it, terms);
  } else {
    code.Require({cl::kSubgroups}, what, it, terms);
  }
  return scope;
}

}  // namespace spvfit
