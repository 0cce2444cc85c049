#pragma once

// Whether a module is valid. That depends on the module and the API, and on no device.

#include <optional>
#include <string>
#include <vector>

#include "analyzer/values/site.h"
#include "profiles/vulkan/registry.h"
#include "rules/needs/declarations.h"

namespace spvfit {

// A rule of a specification that the module breaks.
struct Fault {
  std::string message;
  // Vulkan's name for the rule, unless `message` starts with it, as SPIRV-Tools' messages do.
  std::string vuid;
  Site site;

  friend bool operator==(const Fault&, const Fault&) = default;
};

// How a module stands under the rules of SPIR-V itself.
struct SpirvValidity {
  // What is wrong, other than a missing declaration or the version, which have rules of their own.
  std::vector<Fault> faults;
  // Missing declarations that compilers often omit, but without which this module is invalid.
  Names enforced;
  // Likewise for a version below an extension's minimum.
  bool version_enforced = false;

  friend bool operator==(const SpirvValidity&, const SpirvValidity&) = default;
};

// A rule of Vulkan's validation that the module breaks, but that some devices lift.
struct LiftedRule {
  std::vector<vk::Condition> any_of;
  // A noun phrase.
  std::string what;
  Fault fault;

  friend bool operator==(const LiftedRule&, const LiftedRule&) = default;
};

struct VulkanValidity {
  // Differs from Validity::universal only in the layouts that Vulkan allows behind a pointer.
  SpirvValidity spirv;
  // What no feature or version would allow.
  std::vector<Fault> faults;
  std::vector<LiftedRule> lifted;

  friend bool operator==(const VulkanValidity&, const VulkanValidity&) = default;
};

// An instruction with a result or an operand of the wrong type, which SPIRV-Tools lets pass.
struct SignatureFault {
  std::string instruction;
  Fault fault;
  // The specification that states the types.
  std::string source;

  friend bool operator==(const SignatureFault&, const SignatureFault&) = default;
};

// A rule of OpenCL's that a kernel breaks, and that no feature or extension lifts.
struct OpenClFault {
  Fault fault;
  // The thing to change, if that is not the fault's instruction: a built-in, say.
  std::string subject;
  // False where Level Zero's guide has no such rule.
  bool binds_level_zero = true;
  // The subject is an instruction set, which a driver may take although no specification says so.
  bool is_instruction_set = false;

  friend bool operator==(const OpenClFault&, const OpenClFault&) = default;
};

struct Validity {
  // With no API.
  SpirvValidity universal;
  // Empty for a kernel, and unless it was asked for or bears on a fault in `universal`.
  std::optional<VulkanValidity> vulkan;
  // Of a kernel: the faults that rest on no specialization constant.
  std::vector<OpenClFault> opencl_faults;
  std::vector<SignatureFault> signature_faults;

  const SpirvValidity& Spirv(bool for_vulkan) const {
    return for_vulkan && vulkan ? vulkan->spirv : universal;
  }

  friend bool operator==(const Validity&, const Validity&) = default;
};

}  // namespace spvfit
