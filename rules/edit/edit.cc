#include "rules/edit/edit.h"

#include <cstring>
#include <string_view>
#include <utility>

namespace spvfit {
namespace {

bool IsCapability(Instruction it) {
  return it.is(Op::OpCapability) || it.is(Op::OpConditionalCapabilityINTEL);
}
bool IsExtension(Instruction it) {
  return it.is(Op::OpExtension) || it.is(Op::OpConditionalExtensionINTEL);
}

// Calls `visit(opcode, operands)`, capabilities first.
template <typename Visit>
void ForEachDeclaration(const Names& names, const Visit& visit) {
  for (const Capability capability : names.capabilities)
    visit(Op::OpCapability, Operands{WordOf(capability)});
  for (const Extension extension : names.extensions) {
    const std::string_view name = NameOf(extension);
    Operands literal(Instruction::WordsIn(name));
    std::memcpy(literal.data(), name.data(), name.size());
    visit(Op::OpExtension, literal);
  }
}

}  // namespace

void AppendDeclarations(std::vector<uint32_t>& words, const Names& names) {
  ForEachDeclaration(names, [&](Op opcode, const Operands& operands) {
    AppendInstruction(words, opcode, operands);
  });
}

// Capabilities go after the last capability and extensions after the last extension (SPIR-V 2.4).
void AddToPatch(const Edit& edit, Patch& patch) {
  const Module& module = patch.module();
  Names pending = edit.add;
  // OpenCL's validation wants ImageBasic before the other image capabilities.
  Names insert = {.capabilities = pending.capabilities & CapabilitySet{Capability::ImageBasic}};
  for (Instruction it = module.First();; it = module.Next(it)) {
    // A conditional capability may only follow the capability that allows it.
    if (!it.is(Op::OpCapability)) insert.capabilities |= pending.capabilities;
    const bool last = !IsCapability(it) && !IsExtension(it);
    if (last) insert.extensions = pending.extensions;
    pending = pending - insert;
    ForEachDeclaration(std::exchange(insert, {}), [&](Op opcode, const Operands& operands) {
      patch.InsertBefore(it, opcode, operands);
    });
    if (last) return;
    if (const Names names = NamesIn(it); !names.empty() && (names - edit.remove).empty())
      patch.Remove(it);
  }
}

std::vector<uint32_t> ApplyToWords(const Module& module, const Edit& edit) {
  Patch patch(module);
  AddToPatch(edit, patch);
  return patch.Words();
}

}  // namespace spvfit
