#include "rules/measure/kernel_sizes.h"

#include <algorithm>
#include <climits>

#include "rules/measure/measure.h"

namespace spvfit {

KernelSizes::KernelSizes(const Module& module, const Constants& constants,
                         spv::AddressingModel addressing)
    : module_(module),
      constants_(constants),
      pointer_bytes_(addressing == spv::AddressingModel::Physical32 ? sizeof(uint32_t)
                                                                    : sizeof(uint64_t)),
      table_(module, [this](Instruction type, const TypeTable<Size>& table) {
        return Compute(type, table);
      }) {}

LimitNeed KernelSizes::LocalMemoryOf(std::span<const Instruction> variables) const {
  LimitNeed need = {.limit = cl::Limit::kLocalMemSize, .unit = "bytes of local memory"};
  for (const Instruction variable : variables)
    need.terms.push_back({module_.SiteOf(variable), (*this)[DataTypeOf(module_, variable)]});
  need.amount = SumOf(need.terms);
  need.site = LargestOf(need.terms);
  return need;
}

KernelSizes::Size KernelSizes::Compute(Instruction type, const TypeTable<Size>& table) const {
  const auto self_aligned = [](Amount bytes) {
    return Size{bytes, static_cast<uint64_t>(bytes.value())};
  };
  if (WidthOf(type) != 0) return self_aligned((uint64_t{WidthOf(type)} + CHAR_BIT - 1) / CHAR_BIT);
  if (type.is(Op::OpTypeBool)) return self_aligned(1);
  if (type.is(Op::OpTypeVector)) {
    const uint32_t count = ComponentCount(type);
    return self_aligned(table[type.arg(0)].bytes * (count == 3 ? 4 : count));
  }
  if (type.is(Op::OpTypeArray)) {
    const Size element = table[type.arg(0)];
    return {element.bytes * Amount::Count(constants_.Value(type.arg(1))), element.alignment};
  }
  if (type.is(Op::OpTypeStruct)) {
    const bool packed = module_.decorations().Has(type.result_id(), spv::Decoration::CPacked);
    Size whole;
    for (const Id member : type.args()) {
      // A pointer may be declared after the struct that holds it.
      const Size part =
          IsPointer(module_.Def(member)) ? self_aligned(pointer_bytes_) : table[member];
      const uint64_t alignment = packed ? 1 : part.alignment;
      whole = {whole.bytes.RoundedUpTo(alignment) + part.bytes,
               std::max(whole.alignment, alignment)};
    }
    return {whole.bytes.RoundedUpTo(whole.alignment), whole.alignment};
  }
  if (IsCooperativeMatrix(type) || IsArray(type) || IsVector(type) || type.is(Op::OpTypeMatrix))
    return {Amount::AtLeast(0)};
  // Pointers, and the handles that stand for images, samplers, pipes and the like.
  return self_aligned(pointer_bytes_);
}

}  // namespace spvfit
