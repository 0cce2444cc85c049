#include "rules/edit/patch_text.h"

#include <algorithm>
#include <variant>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "analyzer/input/assembly_text.h"
#include "analyzer/module/operands.h"
#include "analyzer/spirv_tools/spirv_tools.h"

namespace spvfit {
namespace {

bool IsBlank(std::string_view text) { return absl::StripAsciiWhitespace(text).empty(); }

std::string MaskText(OperandKind kind, uint32_t mask) {
  std::vector<std::string_view> names;
  for (uint32_t bits = mask; bits != 0; bits &= bits - 1)
    names.push_back(NameOf(kind, bits & -bits));
  return names.empty() ? std::string(NameOf(kind, 0)) : absl::StrJoin(names, "|");
}

// Writes instructions with the names that a text gives its ids (SPIRV-Tools' docs/syntax.md).
class Speller {
 public:
  Speller(const Module& module, std::span<const Statement> statements) : module_(module) {
    Instruction it = module.First();
    for (size_t i = 0; it && i < statements.size(); ++i, it = module.Next(it)) {
      if (it.result_id() != 0) names_[it.result_id()] = statements[i].result;
      taken_.insert(statements[i].result);
    }
  }

  // Such as "%x = ", or nothing.
  std::string Result(Instruction it) {
    return it.result_id() != 0 ? absl::StrCat(Name(it.result_id()), " = ") : "";
  }

  std::string Operation(Instruction it) {
    std::string text(NameOf(it.opcode()));
    ForEachOperand(module_, it, [&](const Operand& operand) {
      if (operand.spec.kind != OperandKind::kIdResult) absl::StrAppend(&text, " ", Text(operand));
    });
    return text;
  }

 private:
  std::string Name(Id id) {
    const auto [entry, is_new] = names_.try_emplace(id, absl::StrCat("%new_", id));
    while (is_new && taken_.contains(entry->second)) entry->second += '_';
    return entry->second;
  }

  std::string Text(const Operand& operand) {
    const OperandKind kind = operand.spec.kind;
    const uint32_t word = operand.words[0];
    if (operand.is_id()) return Name(word);
    if (InfoOf(kind).category == Category::kValueEnum) return std::string(NameOf(kind, word));
    if (InfoOf(kind).category == Category::kBitEnum) return MaskText(kind, word);
    if (kind == OperandKind::kLiteralSpecConstantOpInteger)
      return std::string(NameOf(static_cast<Op>(word)).substr(std::string_view("Op").size()));
    if (kind == OperandKind::kLiteralString) {
      const std::string escaped = absl::StrReplaceAll(Instruction::StringAt(operand.words),
                                                      {{"\\", "\\\\"}, {"\"", "\\\""}});
      return absl::StrCat("\"", escaped, "\"");
    }
    return absl::StrCat(operand.words.size() > 1 ? uint64_t{operand.words[1]} << 32 | word : word);
  }

  const Module& module_;
  absl::flat_hash_map<Id, std::string> names_;
  absl::flat_hash_set<std::string_view> taken_;
};

class TextEditor {
 public:
  TextEditor(const Patch& patch, std::string_view text)
      : patch_(patch),
        text_(text),
        statements_(SplitStatements(text)),
        speller_(patch.module(), statements_),
        newline_(absl::StrContains(text, "\r\n") ? "\r\n" : "\n") {}

  std::optional<std::string> Run() && {
    const Module& module = patch_.module();
    if (patch_.version() != module.version()) StateVersion();
    Instruction it = module.First();
    size_t index = 0;
    for (const auto& [at, change] : patch_.changes()) {
      for (; it && module.ByteOffset(it) < at * sizeof(uint32_t); it = module.Next(it)) ++index;
      if (index >= statements_.size()) return std::nullopt;
      Insert(index, change.inserted);
      if (!change.replacement.empty()) {
        Replace(statements_[index].text, Instruction(change.replacement.data()));
      } else if (change.is_removed) {
        Remove(statements_[index].text);
      }
    }
    CopyUpTo(text_.size());
    return std::move(edited_);
  }

 private:
  size_t StartOf(std::string_view part) const { return part.data() - text_.data(); }
  size_t EndOf(std::string_view part) const { return StartOf(part) + part.size(); }
  size_t LineEnd(size_t at) const { return std::min(text_.find('\n', at), text_.size() - 1) + 1; }
  // What precedes a part of the text on its line.
  std::string_view Before(std::string_view part) const {
    const size_t line_start = StartOf(LineAround(text_, part));
    return text_.substr(line_start, StartOf(part) - line_start);
  }

  void CopyUpTo(size_t end) {
    if (end > copied_) edited_ += text_.substr(copied_, end - copied_);
    copied_ = std::max(copied_, end);
  }

  void StateVersion() {
    const std::string version = ToString(patch_.version());
    if (const auto stated = FindVersionComment(text_)) {
      CopyUpTo(StartOf(*stated));
      edited_ += version;
      copied_ = EndOf(*stated);
    } else {
      absl::StrAppend(&edited_, "; Version: ", version, newline_);
    }
  }

  void Insert(size_t index, std::span<const uint32_t> words) {
    if (words.empty()) return;
    const std::string_view statement = statements_[index].text;
    const std::string_view indent = Before(statements_.front().text);
    // Straight after the previous statement's line, so a comment above this one stays with it.
    const size_t after_previous = index == 0 ? StartOf(statement) - indent.size()
                                             : LineEnd(EndOf(statements_[index - 1].text));
    CopyUpTo(IsBlank(Before(statement)) ? after_previous : StartOf(statement));
    for (; !words.empty(); words = words.subspan(Instruction(words.data()).size())) {
      const Instruction it(words.data());
      // The opcodes line up, as in a disassembly.
      const std::string result = speller_.Result(it);
      absl::StrAppend(&edited_, indent.substr(std::min(result.size(), indent.size())), result,
                      speller_.Operation(it), newline_);
    }
  }

  void Replace(std::string_view statement, Instruction replacement) {
    CopyUpTo(StartOf(statement));
    absl::StrAppend(&edited_, speller_.Result(replacement), speller_.Operation(replacement));
    copied_ = EndOf(statement);
  }

  void Remove(std::string_view statement) {
    const size_t end = EndOf(statement);
    const bool alone = IsBlank(Before(statement)) && IsBlank(text_.substr(end, LineEnd(end) - end));
    CopyUpTo(StartOf(statement) - (alone ? Before(statement).size() : 0));
    copied_ = alone ? LineEnd(end) : std::min(text_.find_first_not_of(" \t", end), text_.size());
  }

  const Patch& patch_;
  std::string_view text_;
  std::vector<Statement> statements_;
  Speller speller_;
  std::string_view newline_;
  std::string edited_;
  size_t copied_ = 0;
};

}  // namespace

std::optional<std::string> ApplyToText(const Patch& patch, std::string_view text) {
  return patch.empty() ? std::string(text) : TextEditor(patch, text).Run();
}

bool AssemblesTo(std::string_view text, const Module& module) {
  const auto assembled = Assemble(text);
  const auto* actual = std::get_if<std::vector<uint32_t>>(&assembled);
  const std::span<const uint32_t> words = module.words();
  if (actual == nullptr || actual->size() != words.size()) return false;
  const auto position_of = [&](const uint32_t& word) -> size_t { return &word - words.data(); };
  std::vector<uint32_t> expected(words.begin(), words.end());
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    ForEachOperand(module, it, [&](const Operand& operand) {
      // The assembler numbers ids in the order of their first appearance.
      if (const Instruction def = operand.is_id() ? module.Def(operand.words[0]) : Instruction()) {
        expected[position_of(operand.words[0])] =
            (*actual)[position_of(def.words()[def.info().first_arg() - 1])];
      }
    });
  }
  return std::equal(expected.begin() + kHeaderWords, expected.end(),
                    actual->begin() + kHeaderWords);
}

}  // namespace spvfit
