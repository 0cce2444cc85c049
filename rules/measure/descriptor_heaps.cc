// The alignment of descriptors within a struct (VK_EXT_descriptor_heap).

#include <algorithm>
#include <array>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "analyzer/values/fold.h"
#include "rules/measure/pass.h"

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

// Spells out how a device would fold a constant, which may come from OpConstantSizeOfEXT.
class StepWriter {
 public:
  explicit StepWriter(const Stage& stage) : stage_(stage), module_(stage.module) {}

  // Depth first, with no recursion, since a chain of operations may be of any length.
  std::vector<ConstantStep> Write(Id constant) && {
    std::vector<Id> pending = {constant};
    while (!pending.empty()) {
      const Id id = pending.back();
      const std::vector<Id> operands = OperandsOf(id);
      const auto unwritten =
          std::ranges::find_if(operands, [&](Id it) { return !positions_.contains(it); });
      if (unwritten != operands.end()) {
        pending.push_back(*unwritten);
        continue;
      }
      positions_[id] = steps_.size();
      steps_.push_back(StepOf(id, operands));
      pending.pop_back();
    }
    return std::move(steps_);
  }

 private:
  // None unless the constant is an operation that is left for the device to fold.
  std::vector<Id> OperandsOf(Id id) const {
    const Instruction it = module_.Def(id);
    if (!it.is(Op::OpSpecConstantOp) || stage_.constants.Value(id)) return {};
    const size_t most = it.arg<Op>(0) == Op::OpSelect ? 3 : 2;
    const std::span<const Id> operands = it.args(1).first(std::min(it.args(1).size(), most));
    // Only an invalid module uses an operation before its definition, perhaps in a cycle.
    const auto is_later = [&](Id operand) {
      return module_.Def(operand).is(Op::OpSpecConstantOp) && module_.Def(operand) >= it;
    };
    if (std::ranges::any_of(operands, is_later)) return {};
    return {operands.begin(), operands.end()};
  }

  ConstantStep StepOf(Id id, std::span<const Id> operands) const {
    const Instruction it = module_.Def(id);
    const Descriptor* sized =
        it.is(Op::OpConstantSizeOfEXT) ? DescriptorOf(module_.Def(it.arg(0))) : nullptr;
    ConstantStep step = {.width = std::clamp(WidthOf(module_.TypeOf(id)), 1U, kValueBits)};
    if (sized != nullptr) {
      step.operation = Op::OpConstantSizeOfEXT;
      step.size = sized->size;
    } else if (const Scalar value = stage_.constants.Value(id)) {
      step.operation = Op::OpConstant;
      step.value = *value;
    } else if (!operands.empty()) {
      step.operation = it.arg<Op>(0);
      for (const Id operand : operands) step.operands.push_back(positions_.at(operand));
    }
    return step;
  }

  const Stage& stage_;
  const Module& module_;
  std::vector<ConstantStep> steps_;
  absl::flat_hash_map<Id, uint32_t> positions_;
};

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (!stage.analysis.declared.enabled.contains(Capability::DescriptorHeapEXT)) return;
  const Module& module = stage.module;
  for (const spv::Decoration kind : {spv::Decoration::Offset, spv::Decoration::OffsetIdEXT}) {
    for (const Decorations::Entry& entry : module.decorations().All(kind)) {
      const Instruction structure = module.Def(entry.target);
      if (!structure.is(Op::OpTypeStruct) || !stage.Reaches(structure)) continue;
      const Descriptor* descriptor =
          DescriptorOf(WithoutArrays(module, PartAt(module, structure, entry.member)));
      if (descriptor == nullptr) continue;
      const bool by_id = kind == spv::Decoration::OffsetIdEXT;
      const ConstantStep literal = {.operation = Op::OpConstant, .width = 32, .value = entry.value};
      needs.joint.push_back(
          {.what = DescriptorOffsetNeed{descriptor->alignment,
                                        by_id ? StepWriter(stage).Write(entry.value)
                                              : std::vector{literal}},
           .vuid = std::string(descriptor->vuid),
           .site = stage.SiteOf(entry.instruction),
           .inputs = by_id ? std::vector{entry.value} : std::vector<Id>()});
    }
  }
}

}  // namespace

const DevicePass device_passes::kDescriptorHeaps = {.run = Run};

}  // namespace spvfit
