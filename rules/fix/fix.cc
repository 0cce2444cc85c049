#include "rules/fix/fix.h"

#include <algorithm>

#include "absl/numeric/bits.h"
#include "absl/strings/str_cat.h"
#include "rules/validate/validation.h"

namespace spvfit {
namespace {

std::string BinaryOf(const Module& module, std::vector<uint32_t> words, std::string_view original) {
  if (module.byte_swapped()) std::ranges::transform(words, words.begin(), absl::byteswap<uint32_t>);
  const std::string_view padding = original.substr(module.words().size_bytes());
  return absl::StrCat(std::string_view(reinterpret_cast<const char*>(words.data()),
                                       words.size() * sizeof(uint32_t)),
                      padding);
}

// Whether text assembles to exactly these instructions.
bool AssemblesTo(std::string_view text, std::span<const uint32_t> words) {
  const auto assembled = Assemble(text);
  const auto* result = std::get_if<std::vector<uint32_t>>(&assembled);
  return result != nullptr &&
         std::ranges::equal(std::span(*result).subspan(kHeaderWords), words.subspan(kHeaderWords));
}

Fixed Refused(std::string message) { return {.refusal = Fault{std::move(message)}}; }

}  // namespace

Edit PlanFix(const Analysis& analysis) {
  const Comparison& comparison = analysis.comparison;
  Edit edit = {.add = comparison.missing | Names{.capabilities = comparison.to_restore},
               .remove = comparison.unneeded};
  // OpenCL's validation wants ImageBasic declared outright beside the capabilities that imply it.
  if (ImpliedBy(edit.add.capabilities).contains(Capability::ImageBasic) &&
      !analysis.declared.capabilities.contains(Capability::ImageBasic)) {
    edit.add.capabilities.insert(Capability::ImageBasic);
  }
  return edit;
}

Fixed Fix(const Source& source, std::string_view bytes, bool for_vulkan) {
  const Module& module = source.module;
  const Analysis analysis(module);
  const Edit edit = PlanFix(analysis);
  std::vector<uint32_t> words = ApplyToWords(module, edit);
  const ValidationOptions rules = SpirvRules(for_vulkan && !analysis.declared.is_kernel);
  // The validator cannot read an unknown instruction; such a module only gains declarations.
  if (const auto fault = module.unknown_tokens().empty() ? Validate(words, rules) : std::nullopt)
    return {.refusal = FindFault(module, edit.add, rules).value_or(Fault{fault->message})};
  if (edit.empty()) return Fixed{edit, std::string(bytes)};

  if (source.form == Form::kArray) return Fixed{edit};
  if (source.text.empty()) return Fixed{edit, BinaryOf(module, std::move(words), bytes)};

  const auto text = ApplyToText(module, source.text, edit);
  if (!text || !AssemblesTo(*text, words))
    return Refused("its declarations are written in a way that cannot be edited safely");
  const std::string_view byte_order_mark = bytes.substr(0, source.text.data() - bytes.data());
  return Fixed{edit, absl::StrCat(byte_order_mark, *text)};
}

}  // namespace spvfit
