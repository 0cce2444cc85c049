// The alignment of descriptors within a struct (VK_EXT_descriptor_heap).

#include <map>
#include <memory>

#include "absl/strings/str_cat.h"
#include "analyzer/query/fold.h"
#include "rules/measure/pass.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using enum vk::Property;

struct Descriptor {
  Op type;
  vk::Property size;
  vk::Property alignment;
  std::string_view vuid;
};

constexpr auto kDescriptors = std::to_array<Descriptor>({
    {Op::OpTypeSampler, samplerDescriptorSize, samplerDescriptorAlignment,
     "VUID-RuntimeSpirv-samplerDescriptorAlignment-11476"},
    {Op::OpTypeImage, imageDescriptorSize, imageDescriptorAlignment,
     "VUID-RuntimeSpirv-imageDescriptorAlignment-11477"},
    {Op::OpTypeBufferEXT, bufferDescriptorSize, bufferDescriptorAlignment,
     "VUID-RuntimeSpirv-bufferDescriptorAlignment-11478"},
    {Op::OpTypeAccelerationStructureKHR, bufferDescriptorSize, bufferDescriptorAlignment,
     "VUID-RuntimeSpirv-bufferDescriptorAlignment-11479"},
    {Op::OpTypeTensorARM, tensorDescriptorSize, tensorDescriptorAlignment,
     "VUID-RuntimeSpirv-tensorDescriptorAlignment-11480"},
});

const Descriptor* DescriptorOf(Instruction type) {
  const auto* found = std::ranges::find(kDescriptors, type.opcode(), &Descriptor::type);
  return found != kDescriptors.end() ? found : nullptr;
}

// The constants of a module, among them those that only a device can fold, since they come from
// OpConstantSizeOfEXT.
class DeviceConstants {
 public:
  explicit DeviceConstants(const Stage& stage) : module_(stage.module) {
    for (NodeIndex node = 0; node < module_.node_count(); ++node) {
      const Instruction it = module_.NodeHead(node);
      if (const Scalar value = stage.constants.Value(it.result_id()))
        folded_[it.result_id()] = value;
    }
  }

  Scalar Value(Id id, const Target& target) const {
    if (const auto found = folded_.find(id); found != folded_.end()) return found->second;
    std::map<Id, Scalar> values = folded_;
    for (const Instruction it : module_.All(Op::OpConstantSizeOfEXT)) {
      const Descriptor* descriptor = DescriptorOf(module_.Def(it.arg(0)));
      if (descriptor == nullptr) continue;
      const PropertyValue size = target.ValueOf(descriptor->size);
      if (size.exact && size.guaranteed) values[it.result_id()] = *size.guaranteed;
    }
    for (const Instruction it : module_.All(Op::OpSpecConstantOp)) {
      if (!values[it.result_id()]) values[it.result_id()] = Fold(it, values);
    }
    return values[id];
  }

 private:
  Scalar Fold(Instruction it, std::map<Id, Scalar>& values) const {
    const Scalar left = values[it.arg(1)];
    const Scalar right = it.args().size() > 2 ? values[it.arg(2)] : 0;
    if (it.arg<Op>(0) == Op::OpSelect)
      return left ? values[it.arg(*left != 0 ? 2 : 3)] : std::nullopt;
    if (!left || !right) return std::nullopt;
    const auto width = [&](Id id) {
      return std::clamp(WidthOf(module_.TypeOf(id)), 1U, kValueBits);
    };
    const Scalar result =
        FoldScalar(it.arg<Op>(0), {*left, width(it.arg(1))}, {*right, width(it.arg(2))});
    return result ? Scalar(*result & (UINT64_MAX >> (kValueBits - width(it.result_id()))))
                  : std::nullopt;
  }

  static constexpr uint32_t kValueBits = 64;

  const Module& module_;
  std::map<Id, Scalar> folded_;
};

std::optional<Shortfall> Judge(const Target& target, vk::Property property, Scalar offset) {
  if (target.Meets(vk::Feature::descriptorHeap) == Offer::kNo || offset == 0U) return std::nullopt;
  const std::string subject = vk::NameOf(property);
  if (!offset)
    return Shortfall{
        subject,
        "a descriptor's offset depends on a value that neither the module nor the profile gives",
        true};
  // Alignments are powers of two, so a multiple of the largest allowed suits every device.
  const PropertyValue alignment = target.ValueOf(property);
  const int64_t bytes = alignment.guaranteed.value_or(0);
  if (bytes > 0 && *offset % bytes == 0) return std::nullopt;
  const bool unknown = bytes <= 0 || !alignment.exact;
  return Shortfall{subject,
                   absl::StrCat("a descriptor at offset ", Grouped(Amount(*offset).value()),
                                " must be at a multiple of ", subject, ", which is ",
                                unknown ? "not in the profile" : Grouped(bytes)),
                   unknown};
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (!stage.analysis.declared.enabled.contains(Capability::DescriptorHeapEXT)) return;
  const Module& module = stage.module;
  const auto constants = std::make_shared<const DeviceConstants>(stage);
  for (const spv::Decoration kind : {spv::Decoration::Offset, spv::Decoration::OffsetIdEXT}) {
    for (const Decorations::Entry& entry : module.decorations().All(kind)) {
      const Instruction structure = module.Def(entry.target);
      if (!structure.is(Op::OpTypeStruct) || !stage.Reaches(structure)) continue;
      const Descriptor* descriptor =
          DescriptorOf(WithoutArrays(module, PartAt(module, structure, entry.member)));
      if (descriptor == nullptr) continue;
      const bool by_id = kind == spv::Decoration::OffsetIdEXT;
      needs.joint.push_back({.judge =
                                 [=](const Target& target) {
                                   return Judge(
                                       target, descriptor->alignment,
                                       by_id ? constants->Value(entry.value, target) : entry.value);
                                 },
                             .vuid = descriptor->vuid,
                             .site = entry.instruction,
                             .inputs = by_id ? std::vector{entry.value} : std::vector<Id>()});
    }
  }
}

}  // namespace

const DevicePass device_passes::kDescriptorHeaps = {.run = Run};

}  // namespace spvfit
