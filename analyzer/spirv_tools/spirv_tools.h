// The jobs that SPIRV-Tools does for us. SPIRV-Tools can crash on a damaged module.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "analyzer/module/loader.h"

namespace spvfit {

struct ValidationOptions {
  // The minor version of the Vulkan environment; universal rules alone if empty.
  std::optional<int> vulkan_minor;
  bool relaxed_block_layout = false;
  bool uniform_buffer_standard_layout = false;
  bool scalar_block_layout = false;
  bool workgroup_scalar_block_layout = false;
  bool local_size_id = false;
  bool offset_texture_operand = false;
  bool any_width_bitwise = false;
  // Naming ids in the message slows every run, so ask only once a run has failed.
  bool friendly_names = false;
};

// The first breach that the validator finds.
struct ValidatorFault {
  std::string message;
  // The position of the instruction in the module, from 0.
  std::optional<size_t> instruction_index;
  bool about_version = false;
};

std::optional<ValidatorFault> Validate(std::span<const uint32_t> words,
                                       const ValidationOptions& options = {});

// The result's header states the latest version of SPIR-V.
std::variant<std::vector<uint32_t>, LoadFault> Assemble(std::string_view text);

// Without a header, and with ids as numbers; empty if the words cannot be parsed.
std::string Disassemble(std::span<const uint32_t> words);

inline void SetVersion(std::span<uint32_t> words, Version version) {
  words[1] = (spv::Version & ~0xFF00U) | uint32_t{version.minor} << 8;
}

}  // namespace spvfit
