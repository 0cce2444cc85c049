// Imported instruction sets: their own grammars, and what their specifications add.

#include <array>

#include "rules/infer/pass.h"
#include "spirv/unified1/GLSL.std.450.h"
#include "spirv/unified1/OpenCL.std.h"

namespace spvfit {
namespace {

using enum Capability;
using enum Extension;

void AddImport(Instruction import, NeedList& needs) {
  const std::string_view name = import.string_arg(0);
  if (name.starts_with("NonSemantic.")) {
    needs.Add(import, "a non-semantic instruction set",
              ExtensionOrCore({SPV_KHR_non_semantic_info}));
  } else if (const auto extension = FindExtension(name)) {
    // AMD's sets are named after the extensions that define them.
    needs.Add(import, "an extension's instruction set", ExtensionOnly({*extension}));
  }
}

void AddGlsl(const Module& module, Instruction it, NeedList& needs) {
  const Instruction result = module.ResultType(it);
  const uint32_t number = it.arg(1);
  if (number == GLSLstd450Frexp || number == GLSLstd450FrexpStruct) {
    const Instruction exponent = number == GLSLstd450Frexp
                                     ? PointeeOf(module, module.TypeOf(it.arg(3)))
                                     : PartAt(module, result, 1);
    if (WidthOf(ScalarOf(module, exponent)) == 16)
      needs.Add(it, "a 16-bit Frexp exponent", ExtensionOnly({SPV_AMD_gpu_shader_int16}));
  }
  if (number >= GLSLstd450InterpolateAtCentroid && number <= GLSLstd450InterpolateAtOffset &&
      (IsHalf(ScalarOf(module, result)) || IsHalf(ScalarOf(module, module.TypeOf(it.arg(3)))))) {
    needs.Add(it, "interpolating a 16-bit float", ExtensionOnly({SPV_AMD_gpu_shader_half_float}),
              Basis::kOftenOmitted);
  }
}

void AddOpenCl(const Module& module, Instruction it, NeedList& needs) {
  if (it.arg(1) == OpenCLLIB::Printf &&
      StorageClassOf(module.TypeOf(it.arg(2))) != spv::StorageClass::UniformConstant) {
    needs.Add(it, "a printf format outside UniformConstant",
              ExtensionOnly({SPV_EXT_relaxed_printf_string_address_space}));
  }
}

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  for (const Instruction import : module.All(Op::OpExtInstImport)) AddImport(import, needs);
  module.ForEach({Op::OpExtInst, Op::OpExtInstWithForwardRefsKHR}, [&](Instruction it) {
    const ExtendedSet* set = module.ImportOf(it).grammar;
    const Token* token = set != nullptr ? FindToken(set->instructions(), it.word(4)) : nullptr;
    if (token == nullptr) return;
    if (token->requires_anything()) needs.Add(it, token->name(), token->requirement());
    if (set->key == "glslstd450") AddGlsl(module, it, needs);
    // SPV_AMD_shader_explicit_vertex_parameter says so of its one instruction.
    if (set->key == "spvamdshaderexplicitvertexparameter")
      needs.Require(it, token->name(), {InterpolationFunction}, Basis::kOftenOmitted);
    if (set->key == "openclstd100") AddOpenCl(module, it, needs);
  });
}

constexpr std::array kDecided = {InterpolationFunction, DebugInfoModuleINTEL};

}  // namespace

const Pass passes::kExtendedInstructions = {"extended instructions", Run, kDecided};

}  // namespace spvfit
