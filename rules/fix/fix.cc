#include "rules/fix/fix.h"

#include <algorithm>

#include "absl/numeric/bits.h"
#include "absl/strings/str_cat.h"
#include "rules/validate/validation.h"

namespace spvfit {
namespace {

std::string BinaryOf(const Module& module, std::vector<uint32_t> words) {
  if (module.byte_swapped()) std::ranges::transform(words, words.begin(), absl::byteswap<uint32_t>);
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t)};
}

// Whether text assembles to exactly these instructions.
bool AssemblesTo(std::string_view text, std::span<const uint32_t> words) {
  const auto assembled = Assemble(text);
  const auto* result = std::get_if<std::vector<uint32_t>>(&assembled);
  return result != nullptr &&
         std::ranges::equal(std::span(*result).subspan(kHeaderWords), words.subspan(kHeaderWords));
}

Fixed Refused(std::string message) { return {.refusal = Fault{std::move(message)}}; }

Edit NextEdit(const Analysis& analysis) {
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

}  // namespace

Edit PlanFix(const Analysis& analysis) {
  // A declaration can change what others are needed for, so the first edit may call for more.
  constexpr int kMostRounds = 4;
  Edit edit = NextEdit(analysis);
  for (int round = 1; round < kMostRounds && !edit.empty(); ++round) {
    const LoadResult edited = Load(ApplyToWords(analysis.module, edit));
    const auto* module = std::get_if<Module>(&edited);
    const Edit next = module != nullptr ? NextEdit(Analysis(*module)) : Edit();
    if (next.empty()) break;
    edit = {.add = (edit.add - next.remove) | (next.add - edit.remove),
            .remove = (edit.remove - next.add) | (next.remove - edit.add)};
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
  if (edit.empty() && source.trailing_bytes == 0) return Fixed{edit, std::string(bytes)};

  if (source.form == Form::kArray) return Fixed{edit};
  if (source.text.empty())
    return Fixed{edit, BinaryOf(module, std::move(words)), source.trailing_bytes};

  const auto text = ApplyToText(module, source.text, edit);
  if (!text || !AssemblesTo(*text, words))
    return Refused("its declarations are written in a way that cannot be edited safely");
  const std::string_view byte_order_mark = bytes.substr(0, source.text.data() - bytes.data());
  return Fixed{edit, absl::StrCat(byte_order_mark, *text)};
}

}  // namespace spvfit
