#include "analyzer/debug/source_map.h"

#include <algorithm>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "analyzer/query/constants.h"
#include "analyzer/query/reach.h"
#include "analyzer/query/types.h"

namespace spvfit {
namespace {

// glslang puts comments and "#line 1" before the text of a SPIR-V 1.0 module, so lines are numbered
// as a preprocessor would. Where a number recurs, the later line is the user's.
std::map<uint32_t, std::string_view> NumberLines(std::string_view text) {
  std::map<uint32_t, std::string_view> lines;
  uint32_t number = 1;
  bool in_preamble = true;
  for (const std::string_view line : absl::StrSplit(text, '\n')) {
    if (in_preamble && line == "#line 1") {
      number = 1;
    } else {
      lines[number++] = absl::StripTrailingAsciiWhitespace(line);
    }
    in_preamble &= line.starts_with("// OpModuleProcessed");
  }
  return lines;
}

bool IsWorkgroupSize(const Module& module, Instruction it) {
  if (it.is(Op::OpExecutionMode) || it.is(Op::OpExecutionModeId)) {
    const auto mode = it.arg<spv::ExecutionMode>(1);
    return mode == spv::ExecutionMode::LocalSize || mode == spv::ExecutionMode::LocalSizeId;
  }
  return IsConstant(it) && module.decorations().Find(it.result_id(), spv::Decoration::BuiltIn) ==
                               static_cast<uint32_t>(spv::BuiltIn::WorkgroupSize);
}

}  // namespace

SourceMap::SourceMap(const Module& module) : module_(module) {
  for (const Instruction it : module.All(Op::OpLine))
    markers_.push_back({it, {it.arg(0), it.arg(1)}});
  for (const Instruction it : module.All(Op::OpNoLine)) markers_.push_back({it});
  if (module.Has(Op::OpString)) {
    ReadCoreSources();
    module.ForEach({Op::OpExtInst, Op::OpExtInstWithForwardRefsKHR}, [&](Instruction it) {
      const Module::Import import = module.ImportOf(it);
      if (import.name().starts_with("NonSemantic.Shader.DebugInfo") ||
          import.name() == "OpenCL.DebugInfo.100") {
        ReadDebugInstruction(it, import.non_semantic);
      }
    });
  }
  std::ranges::sort(markers_, {}, &Marker::instruction);
}

void SourceMap::ReadCoreSources() {
  for (const Instruction source : module_.All(Op::OpSource)) {
    std::string& text = files_[source.arg(2)].text = source.string_arg(3);
    for (Instruction it = module_.Next(source); it.is(Op::OpSourceContinued); it = module_.Next(it))
      text += it.string_arg(0);
  }
}

// The two sets share these instructions and the order of their operands.
void SourceMap::ReadDebugInstruction(Instruction it, bool numbers_are_ids) {
  const ExtendedSet* grammar = module_.ImportOf(it).grammar;
  const Token* token = grammar != nullptr ? FindToken(grammar->instructions(), it.arg(1)) : nullptr;
  const std::string_view name = token != nullptr ? token->name() : "";
  const auto operand = [&](Instruction of, size_t index) { return of.arg(2 + index); };
  const auto line_at = [&](Instruction of, size_t source_index) {
    const uint32_t line = operand(of, source_index + 1);
    return SourceLine{
        operand(module_.Def(operand(of, source_index)), 0),
        numbers_are_ids ? static_cast<uint32_t>(FixedValue(module_, line).value_or(0)) : line};
  };
  constexpr size_t kSourceOperand = 2;
  constexpr size_t kVariableOperand = 7;
  constexpr size_t kFunctionOperand = 9;
  if (name == "DebugSource") {
    last_file_ = operand(it, 0);
    if (const Instruction text = module_.Def(operand(it, 1)))
      files_[last_file_].text = text.string_arg(0);
  } else if (name == "DebugSourceContinued") {
    files_[last_file_].text += module_.Def(operand(it, 0)).string_arg(0);
  } else if (name == "DebugLine") {
    markers_.push_back({it, line_at(it, 0)});
  } else if (name == "DebugNoLine") {
    markers_.push_back({it});
  } else if (name == "DebugGlobalVariable") {
    declarations_[operand(it, kVariableOperand)] = line_at(it, kSourceOperand);
  } else if (name == "DebugFunctionDefinition") {
    declarations_[operand(it, 1)] = line_at(module_.Def(operand(it, 0)), kSourceOperand);
  } else if (name == "DebugFunction" && !numbers_are_ids) {
    declarations_[operand(it, kFunctionOperand)] = line_at(it, kSourceOperand);
  }
}

std::optional<SourceLine> SourceMap::Own(Instruction it) const {
  const auto declared = declarations_.find(it.result_id());
  if (declared != declarations_.end() && declared->first != 0 && declared->second.line != 0)
    return declared->second;
  const auto after = std::ranges::upper_bound(markers_, it, {}, &Marker::instruction);
  if (after == markers_.begin() || std::prev(after)->at.line == 0) return std::nullopt;
  const Marker& marker = *std::prev(after);
  // Outside functions, and among a function's variables, a line lingers past what it was meant for.
  const NodeIndex node = module_.NodeContaining(it);
  const bool is_statement =
      node != kNoNode && module_.NodeHead(node) < marker.instruction && !IsVariable(it);
  return is_statement || module_.Next(marker.instruction) == it ? std::optional(marker.at)
                                                                : std::nullopt;
}

std::optional<SourceLine> SourceMap::FirstUse(Instruction it) {
  const Uses& uses = uses_ ? *uses_ : uses_.emplace(module_);
  std::optional<std::pair<Instruction, SourceLine>> first;
  std::set<Id> seen = {it.result_id()};
  for (std::vector<Id> pending = {it.result_id()}; !pending.empty();) {
    const Id id = pending.back();
    pending.pop_back();
    for (const Instruction user : uses.Of(id)) {
      if (IsVariable(user) || user.info().declares_type || IsConstant(user)) {
        if (seen.insert(user.result_id()).second) pending.push_back(user.result_id());
      } else if ((!first || user < first->first) &&
                 !(user.is(Op::OpExtInst) && module_.ImportOf(user).non_semantic)) {
        if (const auto line = Own(user)) first.emplace(user, *line);
      }
    }
  }
  return first ? std::optional(first->second) : std::nullopt;
}

std::optional<SourceLine> SourceMap::Find(Instruction it) {
  if (markers_.empty() && declarations_.empty()) return std::nullopt;
  // A decoration or an execution mode was written where its target was.
  if (module_.NodeContaining(it) == kNoNode) it = SubjectOf(module_, it);
  if (!it) return std::nullopt;
  if (const auto own = Own(it)) return own;
  // The wrapper that a compiler puts around an HLSL entry point has lines only inside it.
  if (const auto inside = std::ranges::upper_bound(markers_, it, {}, &Marker::instruction);
      it.is(Op::OpFunction) && inside != markers_.end() && inside->at.line != 0 &&
      module_.NodeContaining(inside->instruction) == module_.NodeOf(it.result_id()))
    return inside->at;
  const bool declares = IsVariable(it) || it.info().declares_type || IsConstant(it);
  return declares ? FirstUse(it) : std::nullopt;
}

std::optional<SourceLine> SourceMap::MainFile() const {
  for (const Instruction source : module_.All(Op::OpSource)) {
    if (source.arg(2) != 0) return SourceLine{source.arg(2), 1};
  }
  const auto marked =
      std::ranges::find_if(markers_, [](const Marker& it) { return it.at.line != 0; });
  return marked != markers_.end() ? std::optional(SourceLine{marked->at.file, 1}) : std::nullopt;
}

std::optional<SourceMap::Nearest> SourceMap::FindNearest(Instruction it) {
  Instruction function = SubjectOf(module_, it);
  if (const NodeIndex node = module_.NodeContaining(it); it && node != kNoNode)
    function = module_.NodeHead(node);
  if (!function.is(Op::OpFunction) && !module_.entry_points().empty())
    function = module_.Def(module_.entry_points().front().function);
  std::optional<SourceLine> start = it && function ? Find(function) : std::nullopt;
  if (!start) start = MainFile();
  if (!start) return std::nullopt;

  const auto* lines = IsWorkgroupSize(module_, it) ? LinesOf(start->file) : nullptr;
  if (lines == nullptr) return Nearest{*start};
  // As GLSL, HLSL and Slang, and WGSL spell it. One file may hold several entry points.
  std::optional<uint32_t> stated;
  for (const auto& [number, text] : *lines) {
    const std::string_view code = text.substr(0, text.find("//"));
    if ((absl::StrContains(code, "local_size_") || absl::StrContains(code, "numthreads") ||
         absl::StrContains(code, "@workgroup_size")) &&
        (!stated || number <= start->line))
      stated = number;
  }
  return stated ? Nearest{{start->file, *stated}, true} : Nearest{*start};
}

const std::map<uint32_t, std::string_view>* SourceMap::LinesOf(Id file_id) {
  const auto file = files_.find(file_id);
  if (file == files_.end()) return nullptr;
  if (file->second.lines.empty()) file->second.lines = NumberLines(file->second.text);
  return &file->second.lines;
}

std::string_view SourceMap::Text(SourceLine at) {
  const auto* lines = LinesOf(at.file);
  return lines != nullptr && lines->contains(at.line) ? lines->at(at.line) : "";
}

}  // namespace spvfit
