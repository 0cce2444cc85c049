#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "rules/measure/pass.h"

namespace spvfit {

// What no entry point reaches or, if only some exports are used, as much of it as those reach.
struct LibraryPart {
  Reach of_entry_points;
  std::optional<Reach> of_used_exports;

  bool Holds(NodeIndex node) const {
    return !of_entry_points.contains(node) && (!of_used_exports || of_used_exports->contains(node));
  }
};

// A part of a kernel module, and the needs that are being found for that part. The part is either
// what one entry point reaches, or the library.
class KernelCode {
 public:
  using Visit = absl::FunctionRef<void(Instruction)>;

  KernelCode(const Stage& stage, DeviceNeeds& needs_in);
  KernelCode(const Specialized& specialized, const LibraryPart& library, DeviceNeeds& needs_in);

  bool is_library() const { return stage_ == nullptr; }

  void ForEach(std::initializer_list<Op> opcodes, Visit visit) const;
  void ForEach(OpcodeClass opcode_class, Visit visit) const;
  // The part's variables that lie outside functions, in the module's order.
  std::span<const Instruction> variables() const { return variables_; }

  // Empty if the operand's value is known only at run time.
  std::optional<spv::Scope> ScopeOf(Id operand) const;

  // Each of these keeps only the first of its kind, since the rules visit many instructions.
  // `terms` has the members of the need that follow its site, and `refines`.
  void Require(std::initializer_list<std::string_view> any_of, std::string_view what,
               Instruction site, const OptionNeed& terms = {}) const;
  void Forbid(std::string_view message, Instruction site, bool binds_level_zero = true) const;

  const Analysis& analysis;
  const Module& module;
  const Constants& constants;
  DeviceNeeds& needs;

 private:
  // Null for the library.
  const Stage* stage_ = nullptr;
  // Null for an entry point.
  const LibraryPart* library_ = nullptr;
  std::vector<Instruction> variables_;
};

// The families of rules, each in the file of its name. They follow the OpenCL SPIR-V Environment
// Specification, which their comments cite by section alone.
void AddKernelAtomics(const KernelCode& code);
void AddKernelBarriers(const KernelCode& code);
void AddKernelGroups(const KernelCode& code);
void AddKernelImages(const KernelCode& code);
void AddKernelIntelBlocks(const KernelCode& code);
void AddKernelVariables(const KernelCode& code);

// All of those, and the rules that belong to no family.
void AddKernelOptions(const KernelCode& code);

// A rule for an execution scope that may be Workgroup or Subgroup ("Validation Rules"). Says which
// it is, if that is known. `in_intel_subgroups` says that cl_intel_spirv_subgroups names the
// instruction.
std::optional<spv::Scope> AddExecutionScope(const KernelCode& code, Instruction it,
                                            bool in_intel_subgroups);

// The memory order of some memory semantics: one of four bits, or none for the relaxed order.
inline spv::MemorySemanticsMask OrderOf(uint64_t semantics) {
  using enum spv::MemorySemanticsMask;
  return static_cast<spv::MemorySemanticsMask>(semantics) &
         (Acquire | Release | AcquireRelease | SequentiallyConsistent);
}

}  // namespace spvfit
