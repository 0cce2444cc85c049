#include "analyzer/query/layout.h"

#include <algorithm>

namespace spvfit {
namespace {

using spv::Decoration;

constexpr uint32_t kBitsPerByte = 8;
constexpr uint32_t kComponentBytes = 4;
constexpr uint32_t kComponentsPerLocation = 4;

Layout OfScalar(uint32_t bytes) {
  return {.packed = bytes,
          .std430 = bytes,
          .alignment = std::max(bytes, 1U),
          .decorated = bytes,
          .locations = 1,
          .components = bytes > kComponentBytes ? 2 : 1};
}

Layout OfVector(const Layout& scalar, Amount count) {
  const Amount bytes = scalar.packed * count;
  const Amount components = scalar.components * count;
  return {
      .packed = bytes,
      .std430 = bytes,
      .alignment = scalar.alignment * (count.value() == 2 ? 2 : 4),
      .decorated = bytes,
      .locations = components.RoundedUpTo(kComponentsPerLocation).value() / kComponentsPerLocation,
      .components = components};
}

}  // namespace

Layouts::Layouts(const Module& module, const Constants& constants)
    : module_(module),
      constants_(constants),
      table_(module, [this](Instruction type, const TypeTable<Layout>& table) {
        return Compute(type, table);
      }) {}

Amount Layouts::LengthOf(Instruction type) const {
  if (type.is(Op::OpTypeMatrix) || type.is(Op::OpTypeVector)) return type.arg(1);
  if (type.is(Op::OpTypeRuntimeArray)) return 1;
  return Amount::Count(constants_.Value(type.arg(1)));
}

Layout Layouts::Compute(Instruction type, const TypeTable<Layout>& table) const {
  if (WidthOf(type) != 0)
    return OfScalar((WidthOf(type) + size_t{kBitsPerByte} - 1) / kBitsPerByte);
  if (type.is(Op::OpTypeBool)) return OfScalar(kComponentBytes);
  if (IsPointer(type)) {
    const auto addressing = module_.All(Op::OpMemoryModel).front().arg<spv::AddressingModel>(0);
    return OfScalar(addressing == spv::AddressingModel::Physical32 ? sizeof(uint32_t)
                                                                   : sizeof(uint64_t));
  }
  if (IsVector(type)) return OfVector(table[type.arg(0)], LengthOf(type));
  if (IsArray(type) || type.is(Op::OpTypeMatrix)) return OfArray(type, table);
  if (type.is(Op::OpTypeStruct)) return OfStruct(type, table);
  const Amount opaque = Amount::AtLeast(0);
  return {.packed = opaque, .std430 = opaque, .decorated = opaque};
}

Layout Layouts::OfArray(Instruction type, const TypeTable<Layout>& table) const {
  const Layout element = table[type.arg(0)];
  const Amount length = LengthOf(type);
  const auto stride = module_.decorations().Find(type.result_id(), Decoration::ArrayStride);
  return {
      .packed = element.packed * length,
      .std430 = element.std430.RoundedUpTo(element.alignment) * length,
      .alignment = element.alignment,
      .decorated =
          (length.Minus(1) * (stride ? Amount(*stride) : element.decorated)) + element.decorated,
      .locations = element.locations * length,
      .components = element.components * length,
      .elements = IsArray(type) ? element.elements * length : 1,
  };
}

Layout Layouts::OfStruct(Instruction type, const TypeTable<Layout>& table) const {
  Layout layout;
  for (uint32_t member = 0; member < type.args().size(); ++member) {
    const Layout part = table[type.arg(member)];
    layout.packed += part.packed;
    layout.std430 = layout.std430.RoundedUpTo(part.alignment) + part.std430;
    layout.alignment = std::max(layout.alignment, part.alignment);
    layout.decorated = Max(layout.decorated, EndOfMember(type, member, table));
    layout.locations += part.locations;
    layout.components += part.components;
  }
  layout.std430 = layout.std430.RoundedUpTo(layout.alignment);
  // Without offsets, members follow one another.
  if (module_.decorations().All(Decoration::Offset, type.result_id()).empty())
    layout.decorated = layout.packed;
  return layout;
}

Amount Layouts::EndOfMember(Instruction structure, uint32_t member,
                            const TypeTable<Layout>& table) const {
  const Decorations& decorations = module_.decorations();
  const Id id = structure.result_id();
  const Instruction type = module_.Def(structure.arg(member));
  const Amount end =
      Amount(decorations.Find(id, Decoration::Offset, member).value_or(0)) + table[type].decorated;

  // A matrix's stride and order belong to the member, so its type alone was measured packed.
  const auto stride = decorations.Find(id, Decoration::MatrixStride, member);
  if (!stride) return end;
  const Instruction matrix = WithoutArrays(module_, type);
  const uint32_t rows = ComponentCount(module_.Def(matrix.arg(0)));
  const uint32_t columns = matrix.arg(1);
  const bool row_major = decorations.Has(id, Decoration::RowMajor, member);
  const Amount last_vector = table[ScalarOf(module_, matrix)].packed * (row_major ? columns : rows);
  return end.Minus(table[matrix].packed.value()) +
         (Amount(row_major ? rows : columns).Minus(1) * *stride) + last_vector;
}

}  // namespace spvfit
