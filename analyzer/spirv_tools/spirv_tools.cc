#include "analyzer/spirv_tools/spirv_tools.h"

#include <algorithm>
#include <array>
#include <memory>

#include "absl/strings/ascii.h"
#include "spirv-tools/libspirv.hpp"

namespace spvfit {
namespace {

constexpr std::array kUniversal = {
    SPV_ENV_UNIVERSAL_1_0, SPV_ENV_UNIVERSAL_1_1, SPV_ENV_UNIVERSAL_1_2, SPV_ENV_UNIVERSAL_1_3,
    SPV_ENV_UNIVERSAL_1_4, SPV_ENV_UNIVERSAL_1_5, SPV_ENV_UNIVERSAL_1_6};
constexpr std::array kVulkan = {SPV_ENV_VULKAN_1_0, SPV_ENV_VULKAN_1_1, SPV_ENV_VULKAN_1_2,
                                SPV_ENV_VULKAN_1_3, SPV_ENV_VULKAN_1_4};

spv_target_env EnvironmentFor(std::span<const uint32_t> words, const ValidationOptions& options) {
  const size_t minor = static_cast<uint8_t>(words[1] >> 8);
  if (!options.vulkan_minor) return kUniversal[std::min(minor, kUniversal.size() - 1)];
  if (*options.vulkan_minor == 1 && minor == k1_4.minor) return SPV_ENV_VULKAN_1_1_SPIRV_1_4;
  return kVulkan.at(*options.vulkan_minor);
}

}  // namespace

std::optional<ValidatorFault> Validate(std::span<const uint32_t> words,
                                       const ValidationOptions& options) {
  spvtools::ValidatorOptions settings;
  settings.SetRelaxBlockLayout(options.relaxed_block_layout);
  settings.SetUniformBufferStandardLayout(options.uniform_buffer_standard_layout);
  settings.SetScalarBlockLayout(options.scalar_block_layout);
  settings.SetWorkgroupScalarBlockLayout(options.workgroup_scalar_block_layout);
  settings.SetAllowLocalSizeId(options.local_size_id);
  settings.SetAllowOffsetTextureOperand(options.offset_texture_operand);
  settings.SetAllowVulkan32BitBitwise(options.any_width_bitwise);
  settings.SetFriendlyNames(options.friendly_names);

  ValidatorFault complaint;
  spvtools::Context context(EnvironmentFor(words, options));
  context.SetMessageConsumer(
      [&](spv_message_level_t level, const char*, const spv_position_t& at, const char* text) {
        if (level > SPV_MSG_ERROR || !complaint.message.empty()) return;
        complaint.message = absl::StripAsciiWhitespace(text);
        if (at.index != 0) complaint.instruction_index = at.index - 1;
      });
  spv_const_binary_t binary{words.data(), words.size()};
  const spv_result_t result =
      spvValidateWithOptions(context.CContext(), settings, &binary, nullptr);
  if (result == SPV_SUCCESS) return std::nullopt;
  complaint.about_version = result == SPV_ERROR_WRONG_VERSION;
  return complaint;
}

std::variant<std::vector<uint32_t>, LoadFault> Assemble(std::string_view text) {
  LoadFault fault;
  spvtools::SpirvTools tools(kUniversal.back());
  tools.SetMessageConsumer(
      [&](spv_message_level_t, const char*, const spv_position_t& at, const char* message) {
        fault = {.message = message, .byte_offset = at.index, .line = at.line + 1};
      });
  std::vector<uint32_t> words;
  if (!tools.Assemble(text.data(), text.size(), &words)) return fault;
  return words;
}

std::string Disassemble(std::span<const uint32_t> words) {
  std::string text;
  spvtools::SpirvTools(kUniversal.back())
      .Disassemble(words.data(), words.size(), &text, SPV_BINARY_TO_TEXT_OPTION_NO_HEADER);
  return text;
}

}  // namespace spvfit
