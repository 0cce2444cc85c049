// Our decoder against spvBinaryParse: the same operands, at the same words, and the same ids.

#include <vector>

#include "absl/strings/str_cat.h"
#include "analyzer/module/operands.h"
#include "spirv-tools/libspirv.hpp"
#include "tools/dev/conformance/suite.h"

namespace spvfit {
namespace {

struct Shape {
  size_t first_word;
  size_t word_count;
  bool is_id;

  friend bool operator==(const Shape&, const Shape&) = default;
};

struct Decoded {
  std::vector<Shape> operands;
  std::vector<Id> used_ids;

  friend bool operator==(const Decoded&, const Decoded&) = default;
};

bool IsUse(spv_operand_type_t type) {
  return type == SPV_OPERAND_TYPE_ID || type == SPV_OPERAND_TYPE_TYPE_ID ||
         type == SPV_OPERAND_TYPE_SCOPE_ID || type == SPV_OPERAND_TYPE_MEMORY_SEMANTICS_ID;
}

std::vector<Decoded> Theirs(const Module& module) {
  std::vector<Decoded> all;
  const auto on_instruction = [](void* data, const spv_parsed_instruction_t* it) {
    Decoded& decoded = static_cast<std::vector<Decoded>*>(data)->emplace_back();
    for (const spv_parsed_operand_t& operand : std::span(it->operands, it->num_operands)) {
      decoded.operands.push_back(
          {operand.offset, operand.num_words,
           IsUse(operand.type) || operand.type == SPV_OPERAND_TYPE_RESULT_ID});
      if (IsUse(operand.type)) decoded.used_ids.push_back(it->words[operand.offset]);
    }
    return SPV_SUCCESS;
  };
  const spvtools::Context context(SPV_ENV_UNIVERSAL_1_6);
  spvBinaryParse(context.CContext(), &all, module.words().data(), module.words().size(), nullptr,
                 on_instruction, nullptr);
  return all;
}

std::vector<Decoded> Ours(const Module& module) {
  std::vector<Decoded> all;
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    Decoded& decoded = all.emplace_back();
    ForEachOperand(module, it, [&](const Operand& operand) {
      decoded.operands.push_back({static_cast<size_t>(operand.words.data() - it.words().data()),
                                  operand.words.size(), operand.is_id()});
    });
    ForEachUsedId(module, it, [&](Id id) { decoded.used_ids.push_back(id); });
  }
  return all;
}

}  // namespace

void CompareDecoding(Suite& suite, std::span<const ValidModule> modules) {
  for (const auto& [name, module] : modules) {
    const std::vector<Decoded> ours = Ours(module);
    const std::vector<Decoded> theirs = Theirs(module);
    suite.Expect(
        ours == theirs, name,
        absl::StrCat("instruction ", std::ranges::mismatch(ours, theirs).in1 - ours.begin(),
                     " is decoded differently"));
  }
}

}  // namespace spvfit
