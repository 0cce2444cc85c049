#include "rules/infer/declared.h"

#include <set>

namespace spvfit {

std::vector<std::string_view> Names::List() const {
  std::vector<std::string_view> names;
  for (const Capability capability : capabilities) names.push_back(NameOf(capability));
  for (const Extension extension : extensions) names.push_back(NameOf(extension));
  return names;
}

Declared::Declared(const Module& module)
    : version(module.version()),
      addressing_model(module.All(Op::OpMemoryModel).front().arg<spv::AddressingModel>(0)),
      memory_model(module.All(Op::OpMemoryModel).front().arg<spv::MemoryModel>(1)) {
  is_kernel = memory_model == spv::MemoryModel::OpenCL;
  for (const Instruction it : module.All(Op::OpCapability))
    capabilities |= NamesIn(it).capabilities;
  enabled = WithImplied(capabilities);
  std::set<std::string_view> seen;
  for (const Instruction it : module.All(Op::OpExtension)) {
    const ExtensionSet known = NamesIn(it).extensions;
    extensions |= known;
    if (known.empty() && seen.insert(it.string_arg(0)).second)
      private_extensions.push_back(it.string_arg(0));
  }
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

Instruction FindDeclaration(const Module& module, Capability capability) {
  for (const Instruction it : module.All(Op::OpCapability)) {
    if (it.arg<Capability>(0) == capability) return it;
  }
  return {};
}

Instruction FindDeclaration(const Module& module, std::string_view extension) {
  for (const Instruction it : module.All(Op::OpExtension)) {
    if (it.string_arg(0) == extension) return it;
  }
  return {};
}

}  // namespace spvfit
