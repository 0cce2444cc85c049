#pragma once

#include <string_view>
#include <vector>

#include "analyzer/grammar/sets.h"
#include "analyzer/module/module.h"

namespace spvfit {

// Some capabilities and extensions.
struct Names {
  CapabilitySet capabilities;
  ExtensionSet extensions;

  bool empty() const { return capabilities.empty() && extensions.empty(); }
  // Capabilities first.
  std::vector<std::string_view> List() const;

  friend Names operator|(const Names& a, const Names& b) {
    return {a.capabilities | b.capabilities, a.extensions | b.extensions};
  }
  friend Names operator-(const Names& a, const Names& b) {
    return {a.capabilities - b.capabilities, a.extensions - b.extensions};
  }
  friend bool operator==(const Names&, const Names&) = default;
};

// What a module declares.
struct Declared : Names {
  explicit Declared(const Module& module);

  Version version;
  // The capabilities, and all that they imply.
  CapabilitySet enabled;
  // Extensions of which we know nothing, in the module's order.
  std::vector<std::string_view> private_extensions;
  // It follows the OpenCL memory model, and so the rules for kernels.
  bool is_kernel;
  spv::AddressingModel addressing_model;
  spv::MemoryModel memory_model;
};

// What an OpCapability or OpExtension declares; nothing if the name is unknown to us.
Names NamesIn(Instruction declaration);

// Null if the module does not declare it outright.
Instruction FindDeclaration(const Module& module, Capability capability);
Instruction FindDeclaration(const Module& module, std::string_view extension);

}  // namespace spvfit
