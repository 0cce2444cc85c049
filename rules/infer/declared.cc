#include "rules/infer/declared.h"

#include "absl/strings/str_cat.h"

namespace spvfit {

Declared DeclaredBy(const Module& module) {
  const Instruction models = module.All(Op::OpMemoryModel).front();
  Declared declared;
  declared.version = module.version();
  declared.addressing_model = models.arg<spv::AddressingModel>(0);
  declared.memory_model = models.arg<spv::MemoryModel>(1);
  declared.memory_model_site = module.SiteOf(models);
  declared.is_kernel = declared.memory_model == spv::MemoryModel::OpenCL;
  for (const Instruction it : module.All(Op::OpCapability))
    declared.capabilities |= NamesIn(it).capabilities;
  for (const Instruction it : module.All(Op::OpExtension))
    declared.extensions |= NamesIn(it).extensions;
  declared.enabled = WithImplied(declared.capabilities);
  return declared;
}

std::vector<Declaration> DeclarationsOf(const Module& module) {
  std::vector<Declaration> declarations;
  for (const Instruction it : module.All(Op::OpCapability)) {
    const Token* token = FindEnumerant(OperandKind::kCapability, it.arg(0));
    declarations.push_back({token != nullptr ? std::string(token->name()) : absl::StrCat(it.arg(0)),
                            module.SiteOf(it)});
  }
  for (const Instruction it : module.All(Op::OpExtension))
    declarations.push_back({std::string(it.string_arg(0)), module.SiteOf(it), NamesIn(it).empty()});
  return declarations;
}

Names NamesIn(Instruction declaration) {
  if (declaration.is(Op::OpCapability) &&
      FindEnumerant(OperandKind::kCapability, declaration.word(1)) != nullptr) {
    return {.capabilities = {declaration.arg<Capability>(0)}};
  }
  if (declaration.is(Op::OpExtension)) {
    if (const auto extension = FindExtension(declaration.string_arg(0)))
      return {.extensions = {*extension}};
  }
  return {};
}

}  // namespace spvfit
