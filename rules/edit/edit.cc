#include "rules/edit/edit.h"

#include <algorithm>
#include <cstring>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "analyzer/input/assembly_text.h"

namespace spvfit {
namespace {

bool IsCapability(Instruction it) {
  return it.is(Op::OpCapability) || it.is(Op::OpConditionalCapabilityINTEL);
}
bool IsExtension(Instruction it) {
  return it.is(Op::OpExtension) || it.is(Op::OpConditionalExtensionINTEL);
}

// What happens at one of the leading declarations, or at the first instruction after them.
struct Step {
  Instruction instruction;
  Names insert_before;
  bool remove = false;
};

// Capabilities go after the last capability and extensions after the last extension (SPIR-V 2.4).
std::vector<Step> PlanSteps(const Module& module, const Edit& edit) {
  std::vector<Step> steps;
  Names pending = edit.add;
  // OpenCL's validation wants ImageBasic before the other image capabilities.
  Names insert = {.capabilities = pending.capabilities & CapabilitySet{Capability::ImageBasic}};
  for (Instruction it = module.First();; it = module.Next(it)) {
    // A conditional capability may only follow the capability that allows it.
    if (!it.is(Op::OpCapability)) insert.capabilities |= pending.capabilities;
    const bool last = !IsCapability(it) && !IsExtension(it);
    if (last) insert.extensions = pending.extensions;
    pending = pending - insert;
    const Names names = NamesIn(it);
    steps.push_back(
        {it, std::exchange(insert, {}), !names.empty() && (names - edit.remove).empty()});
    if (last) return steps;
  }
}

std::string DeclarationLines(const Names& names, std::string_view indent,
                             std::string_view newline) {
  std::string lines;
  for (const Capability it : names.capabilities)
    absl::StrAppend(&lines, indent, "OpCapability ", NameOf(it), newline);
  for (const Extension it : names.extensions)
    absl::StrAppend(&lines, indent, "OpExtension \"", NameOf(it), "\"", newline);
  return lines;
}

bool IsBlank(std::string_view text) { return absl::StripAsciiWhitespace(text).empty(); }

}  // namespace

void AppendInstruction(std::vector<uint32_t>& words, Op opcode,
                       std::span<const uint32_t> operands) {
  words.push_back((operands.size() + 1) << spv::WordCountShift | static_cast<uint32_t>(opcode));
  words.insert(words.end(), operands.begin(), operands.end());
}

void AppendDeclarations(std::vector<uint32_t>& words, const Names& names) {
  for (const Capability capability : names.capabilities) {
    AppendInstruction(words, Op::OpCapability, {{static_cast<uint32_t>(capability)}});
  }
  for (const Extension extension : names.extensions) {
    const std::string_view name = NameOf(extension);
    std::vector<uint32_t> literal(Instruction::WordsIn(name));
    std::memcpy(literal.data(), name.data(), name.size());
    AppendInstruction(words, Op::OpExtension, literal);
  }
}

std::vector<uint32_t> ApplyToWords(const Module& module, const Edit& edit) {
  const std::span<const uint32_t> original = module.words();
  std::vector<uint32_t> words(original.begin(), original.begin() + kHeaderWords);
  const std::vector<Step> steps = PlanSteps(module, edit);
  for (const Step& step : steps) {
    AppendDeclarations(words, step.insert_before);
    if (!step.remove) std::ranges::copy(step.instruction.words(), std::back_inserter(words));
  }
  const Instruction last = steps.back().instruction;
  words.insert(words.end(),
               original.begin() + (module.ByteOffset(last) / sizeof(uint32_t)) + last.size(),
               original.end());
  return words;
}

std::optional<std::string> ApplyToText(const Module& module, std::string_view text,
                                       const Edit& edit) {
  const std::vector<Statement> statements = SplitStatements(text);
  const std::vector<Step> steps = PlanSteps(module, edit);
  if (statements.size() < steps.size()) return std::nullopt;
  const std::string_view newline = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
  const auto start_of = [&](std::string_view part) -> size_t { return part.data() - text.data(); };
  const auto before = [&](std::string_view part) {
    const size_t line_start = start_of(LineAround(text, part));
    return text.substr(line_start, start_of(part) - line_start);
  };
  const std::string_view indent = before(statements.front().text);

  std::string edited;
  size_t copied = 0;
  const auto copy_up_to = [&](size_t end) {
    if (end > copied) edited += text.substr(copied, end - copied);
    copied = std::max(copied, end);
  };
  const auto line_end = [&](size_t at) {
    return std::min(text.find('\n', at), text.size() - 1) + 1;
  };
  for (size_t i = 0; i < steps.size(); ++i) {
    const std::string_view statement = statements[i].text;
    const size_t start = start_of(statement);
    const size_t end = start + statement.size();
    const bool starts_line = IsBlank(before(statement));
    if (!steps[i].insert_before.empty()) {
      // Straight after the previous declaration's line, so a comment above this one stays with it.
      const size_t after_previous =
          i == 0 ? start - indent.size()
                 : line_end(start_of(statements[i - 1].text) + statements[i - 1].text.size());
      copy_up_to(starts_line ? after_previous : start);
      edited += DeclarationLines(steps[i].insert_before, indent, newline);
    }
    if (!steps[i].remove) continue;
    const bool alone = starts_line && IsBlank(text.substr(end, line_end(end) - end));
    copy_up_to(alone ? start - before(statement).size() : start);
    copied = alone ? line_end(end) : std::min(text.find_first_not_of(" \t", end), text.size());
  }
  copy_up_to(text.size());
  return edited;
}

}  // namespace spvfit
