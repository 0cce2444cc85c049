#include "rules/edit/patch.h"

#include <algorithm>

#include "analyzer/spirv_tools/spirv_tools.h"

namespace spvfit {
namespace {

// SPIR-V 2.3, "Physical Layout of a SPIR-V Module and Instruction".
constexpr size_t kBoundWord = 3;
constexpr size_t kMostWordsInInstruction = 0xFFFF;

// SPIR-V 2.4, "Logical Layout of a Module".
bool CanStartGlobals(Instruction it) {
  return it.info().opcode_class == OpcodeClass::kTypeDeclaration || it.info().declares_type ||
         it.is(Op::OpLine) || it.is(Op::OpNoLine);
}

}  // namespace

void AppendInstruction(std::vector<uint32_t>& words, Op opcode,
                       std::span<const uint32_t> operands) {
  words.push_back((operands.size() + 1) << spv::WordCountShift | WordOf(opcode));
  words.insert(words.end(), operands.begin(), operands.end());
}

Patch::Change& Patch::ChangeAt(Instruction it) {
  ++steps_;
  return changes_[it ? module_.ByteOffset(it) / sizeof(uint32_t) : module_.words().size()];
}

void Patch::Append(Instruction at, std::vector<uint32_t>& words, Op opcode,
                   const Operands& operands) {
  if (operands.size() < kMostWordsInInstruction) return AppendInstruction(words, opcode, operands);
  too_long_ = at;
}

void Patch::InsertBefore(Instruction it, Op opcode, const Operands& operands) {
  Append(it, ChangeAt(it).inserted, opcode, operands);
}

void Patch::Replace(Instruction it, Op opcode, const Operands& operands) {
  Remove(it);
  Append(it, ChangeAt(it).replacement, opcode, operands);
}

void Patch::Remove(Instruction it) {
  Change& change = ChangeAt(it);
  change.is_removed = static_cast<bool>(it);
  change.replacement.clear();
}

void Patch::AddGlobal(Op opcode, const Operands& operands) {
  InsertBefore(module_.Has(Op::OpFunction) ? module_.All(Op::OpFunction).front() : Instruction(),
               opcode, operands);
}

Id Patch::TypeWith(Op opcode, const Operands& arguments) {
  Id& id = types_[{opcode, arguments}];
  if (id != 0) return id;
  for (const Instruction type : module_.All(opcode)) {
    if (std::ranges::equal(type.args(), arguments)) return id = type.result_id();
  }
  id = NewId();
  Operands operands = {id};
  operands.insert(operands.end(), arguments.begin(), arguments.end());
  AddGlobal(opcode, operands);
  return id;
}

void Patch::AddDecoration(const Operands& operands) {
  if (!after_annotations_) after_annotations_ = module_.First();
  while (after_annotations_ && !CanStartGlobals(after_annotations_))
    after_annotations_ = module_.Next(after_annotations_);
  std::vector<uint32_t> words;
  AppendInstruction(words, Op::OpDecorate, operands);
  // A type may have been inserted there already.
  std::vector<uint32_t>& inserted = ChangeAt(after_annotations_).inserted;
  auto end = inserted.begin();
  while (end != inserted.end() && Instruction(&*end).is(Op::OpDecorate))
    end += Instruction(&*end).size();
  inserted.insert(end, words.begin(), words.end());
}

std::vector<uint32_t> Patch::Words() const {
  const std::span<const uint32_t> original = module_.words();
  std::vector<uint32_t> words;
  words.reserve(original.size() + (steps_ * kHeaderWords));
  size_t copied = 0;
  for (const auto& [at, change] : changes_) {
    words.insert(words.end(), original.begin() + copied, original.begin() + at);
    words.insert(words.end(), change.inserted.begin(), change.inserted.end());
    words.insert(words.end(), change.replacement.begin(), change.replacement.end());
    copied = at + (change.is_removed ? Instruction(&original[at]).size() : 0);
  }
  words.insert(words.end(), original.begin() + copied, original.end());
  if (version_ != module_.version()) spvfit::SetVersion(words, version_);
  if (new_id_count() != 0) words[kBoundWord] = std::max(words[kBoundWord], next_id_);
  return words;
}

Site Patch::OriginOf(Site patched) const {
  if (!patched) return {};
  const std::span<const uint32_t> original = module_.words();
  size_t position = patched.offset / sizeof(uint32_t);
  for (const auto& [at, change] : changes_) {
    if (position < at) break;
    const size_t added = change.inserted.size() + change.replacement.size();
    if (position < at + added) {
      position = at;
      break;
    }
    position += (change.is_removed ? Instruction(&original[at]).size() : 0) - added;
  }
  return position < original.size() ? module_.SiteOf(Instruction(&original[position])) : Site();
}

}  // namespace spvfit
