#include "rules/extract/spec_constants.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <string>

#include "absl/strings/str_cat.h"
#include "analyzer/debug/names.h"
#include "analyzer/query/constants.h"
#include "analyzer/query/types.h"

namespace spvfit {
namespace {

// The shortest text that reads back as the value.
template <typename Float>
std::string FloatText(Float value) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

decltype(SpecConstant::default_value) ValueOf(Instruction type, uint64_t bits) {
  if (type.is(Op::OpTypeBool)) return bits != 0;
  const uint32_t width = WidthOf(type);
  if (IsFloat(type)) {
    if (width == 64) return FloatText(std::bit_cast<double>(bits));
    if (width == 32) return FloatText(std::bit_cast<float>(static_cast<uint32_t>(bits)));
    return absl::StrCat("0x", absl::Hex(bits));
  }
  if (IsSigned(type)) return SignExtend(bits, width);
  return bits;
}

}  // namespace

std::vector<SpecConstant> SpecConstantsOf(const Module& module) {
  const auto entries = module.decorations().All(spv::Decoration::SpecId);
  if (entries.empty()) return {};
  const DebugNames names(module);
  const Constants constants(module, {});
  std::vector<SpecConstant> found;
  for (const Decorations::Entry& entry : entries) {
    const Instruction constant = module.Def(entry.target);
    if (!IsConstant(constant)) continue;
    const Instruction type = module.ResultType(constant);
    found.push_back({entry.value, std::string(names.Find(entry.target)),
                     names.OfType(type, constants),
                     ValueOf(type, constants.Value(entry.target).value_or(0))});
  }
  std::ranges::stable_sort(found, {}, &SpecConstant::id);
  return found;
}

}  // namespace spvfit
