// Accesses that lie past any range that a buffer's descriptor can have, whatever their variable
// indices are.

#include <array>

#include "analyzer/query/descriptors.h"
#include "analyzer/query/pointers.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using spv::Decoration;
using spv::StorageClass;
using enum vk::Property;

// The least offset within a block that a pointer can have.
class Place {
 public:
  Place(const Stage& stage, Instruction variable)
      : stage_(stage), type_(DataTypeOf(stage.module, variable)) {}

  void Index(Id index) {
    const Decorations& decorations = stage_.module.decorations();
    const uint64_t value = stage_.constants.Value(index).value_or(0);
    const Instruction part = PartAt(stage_.module, type_, type_.is(Op::OpTypeStruct) ? value : 0);
    const Id id = type_.result_id();
    if (type_.is(Op::OpTypeStruct)) {
      in_block_ = true;
      offset_ += decorations.Find(id, Decoration::Offset, value).value_or(0);
      column_stride_ = decorations.Has(id, Decoration::RowMajor, value)
                           ? std::nullopt
                           : decorations.Find(id, Decoration::MatrixStride, value);
    } else if (in_block_ && !IsOutside(index, value)) {
      const Amount scalar = stage_.layouts[ScalarOf(stage_.module, part)].packed;
      std::optional<uint32_t> stride = decorations.Find(id, Decoration::ArrayStride);
      if (type_.is(Op::OpTypeMatrix)) stride = column_stride_;
      offset_ += Amount(value) * stride.value_or(IsArray(type_) ? 0 : scalar.value());
    }
    type_ = part;
  }

  // Unoptimised code copies a whole array to use one element, so only an aggregate's start counts.
  Amount end() const {
    Instruction first = type_;
    while (IsArray(first) || first.is(Op::OpTypeStruct)) {
      const Instruction part = PartAt(stage_.module, first, 0);
      first = part < first ? part : Instruction();
    }
    return (offset_ + stage_.layouts[first].decorated).value();
  }

 private:
  // Such an index is wrong on every device, and asks for no range.
  bool IsOutside(Id index, uint64_t value) const {
    const Instruction integer = stage_.module.TypeOf(index);
    if (value != 0 && SignExtend(value, WidthOf(integer)) < 0) return true;
    return type_.is(Op::OpTypeArray) ? value >= stage_.constants.Value(type_.arg(1)).value_or(0)
                                     : !IsArray(type_) && value >= type_.arg(1);
  }

  const Stage& stage_;
  Instruction type_;
  Amount offset_;
  // Until then, an index picks one of an array of descriptors.
  bool in_block_ = false;
  std::optional<uint32_t> column_stride_;
};

void AddAccess(const Stage& stage, Instruction access, Id pointer, DeviceNeeds& needs) {
  const Module& module = stage.module;
  const StorageClass storage = StorageClassOf(module.TypeOf(pointer));
  if (storage != StorageClass::Uniform && storage != StorageClass::StorageBuffer) return;
  // Compilers write one or two chains; the bound keeps a contrived module cheap.
  std::array<Instruction, 16> chains;
  size_t count = 0;
  Instruction root = module.Def(pointer);
  while (count < chains.size() &&
         (root.is(Op::OpAccessChain) || root.is(Op::OpInBoundsAccessChain))) {
    chains[count++] = root;
    root = BasePointerOf(module, root);
  }
  if (!root.is(Op::OpVariable)) return;
  Place place(stage, root);
  for (size_t i = count; i-- > 0;) {
    for (const Id index : chains[i].args(1)) place.Index(index);
  }

  static const int64_t kUniformRange = LeastOfAnyDevice(maxUniformBufferRange);
  static const int64_t kStorageRange = LeastOfAnyDevice(maxStorageBufferRange);
  if (place.end().value() <= kUniformRange || !stage.Reaches(access)) return;
  const bool uniform = DescriptorKindOf(module, root) == DescriptorKind::kUniformBuffer;
  if (!uniform && place.end().value() <= kStorageRange) return;
  LimitNeed need = {.limit = uniform ? maxUniformBufferRange : maxStorageBufferRange,
                    .amount = place.end(),
                    .unit = uniform ? "bytes of one uniform buffer" : "bytes of one storage buffer",
                    .vuid = uniform ? "VUID-VkWriteDescriptorSet-descriptorType-00332"
                                    : "VUID-VkWriteDescriptorSet-descriptorType-00333",
                    .site = stage.SiteOf(access),
                    .arithmetic = "this access ends no earlier"};
  for (size_t i = 0; i < count; ++i)
    need.inputs.insert(need.inputs.end(), chains[i].args(1).begin(), chains[i].args(1).end());
  if (!uniform) need.lifted_by = vk::Feature::shader64BitIndexing;
  AddLimit(needs, std::move(need));
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  const auto visit = [&](Instruction it) {
    AddAccess(stage, it, it.arg(0), needs);
    if (it.is(Op::OpCopyMemory)) AddAccess(stage, it, it.arg(1), needs);
  };
  stage.ForEachCandidate({Op::OpLoad, Op::OpStore, Op::OpCopyMemory}, visit);
  stage.ForEachCandidate(OpcodeClass::kAtomic, visit);
}

}  // namespace

const DevicePass device_passes::kBufferRanges = {Run};

}  // namespace spvfit
