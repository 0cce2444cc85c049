#include "analyzer/query/kernel_types.h"

#include <algorithm>

namespace spvfit {

std::vector<Instruction> ParametersOf(const Module& module, Instruction function) {
  std::vector<Instruction> parameters;
  if (!function.is(Op::OpFunction)) return parameters;
  for (Instruction it = module.Next(function);
       it && !it.is(Op::OpLabel) && !it.is(Op::OpFunctionEnd); it = module.Next(it)) {
    if (it.is(Op::OpFunctionParameter)) parameters.push_back(it);
  }
  return parameters;
}

bool IsByValue(const Module& module, Instruction parameter) {
  return std::ranges::any_of(
      module.decorations().All(spv::Decoration::FuncParamAttr, parameter.result_id()),
      [](const Decorations::Entry& it) {
        return static_cast<spv::FunctionParameterAttribute>(it.value) ==
               spv::FunctionParameterAttribute::ByVal;
      });
}

Instruction InvokedBy(const Module& module, Instruction it) {
  for (const Id operand : it.args()) {
    if (module.Def(operand).is(Op::OpFunction)) return module.Def(operand);
  }
  return {};
}

}  // namespace spvfit
