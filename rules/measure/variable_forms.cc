// Ways of declaring a variable that take a feature.

#include "analyzer/query/descriptors.h"
#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using enum vk::Feature;

void AddInputAttachment(const Stage& stage, Instruction variable, DeviceNeeds& needs) {
  const Module& module = stage.module;
  if (module.decorations().Has(variable.result_id(), spv::Decoration::InputAttachmentIndex)) return;
  if (IsArray(DataTypeOf(module, variable))) {
    needs.faults.push_back({"an array of input attachments must have an InputAttachmentIndex",
                            "VUID-RuntimeSpirv-OpTypeImage-09644", stage.SiteOf(variable)});
  } else {
    needs.Require({dynamicRenderingLocalRead}, "an input attachment with no InputAttachmentIndex",
                  "VUID-RuntimeSpirv-None-09558", stage.SiteOf(variable));
  }
}

void AddUniformBuffer(const Stage& stage, Instruction variable, DeviceNeeds& needs) {
  const Module& module = stage.module;
  const std::span<const Id> members = PartsOf(WithoutArrays(module, DataTypeOf(module, variable)));
  if (members.empty() || !module.Def(members.back()).is(Op::OpTypeRuntimeArray)) return;
  needs.Require({shaderUniformBufferUnsizedArray}, "a runtime array in a uniform buffer",
                "VUID-RuntimeSpirv-shaderUniformBufferUnsizedArray-11806", stage.SiteOf(variable));
}

bool HasInitializer(Instruction variable) {
  return variable.args().size() > (variable.is(Op::OpUntypedVariableKHR) ? 2 : 1);
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  const Module& module = stage.module;
  for (const Instruction variable : stage.variables()) {
    const DescriptorKind kind = DescriptorKindOf(module, variable);
    if (kind == DescriptorKind::kInputAttachment) AddInputAttachment(stage, variable, needs);
    if (kind == DescriptorKind::kUniformBuffer) AddUniformBuffer(stage, variable, needs);
  }
  stage.ForEachCandidate({Op::OpVariable, Op::OpUntypedVariableKHR}, [&](Instruction it) {
    if (VariableClass(it) != spv::StorageClass::Workgroup || !HasInitializer(it) ||
        !stage.AnswersFor(it))
      return;
    needs.Require({shaderZeroInitializeWorkgroupMemory}, "shared memory with an initializer",
                  "VUID-RuntimeSpirv-shaderZeroInitializeWorkgroupMemory-06372", stage.SiteOf(it));
  });
}

}  // namespace

const DevicePass device_passes::kVariableForms = {Run};

}  // namespace spvfit
