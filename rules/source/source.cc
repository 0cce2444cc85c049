#include "rules/source/source.h"

#include <algorithm>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "analyzer/input/assembly_text.h"
#include "analyzer/input/near_miss.h"
#include "analyzer/input/parts.h"
#include "analyzer/spirv_tools/spirv_tools.h"
#include "rules/solve/analysis.h"
#include "support/text/encoding.h"

namespace spvfit {
namespace {

using Words = std::vector<uint32_t>;

// The lowest version that the instructions allow, given the extensions that the module declares.
Version LowestAllowed(const Module& module) {
  const Analysis analysis(module);
  Version lowest;
  const auto raise = [&](const Requirement& requirement) {
    if (requirement.min_version != kNoVersion &&
        !analysis.declared.extensions.contains_any(requirement.extensions)) {
      lowest = std::max(lowest, requirement.min_version);
    }
  };
  for (const Need& need : analysis.need_list.distinct()) {
    if (need.basis != Basis::kPossible) raise(need.requirement);
  }
  return lowest;
}

Version LowestValid(const Module& module, const ReadOptions& options) {
  const Version lowest = LowestAllowed(module);
  Words words(module.words().begin(), module.words().end());
  for (Version version = lowest; options.seek_valid_version && version <= LatestVersion();
       ++version.minor) {
    SetVersion(words, version);
    if (!Validate(words)) return version;
  }
  return lowest;
}

// The line of the instruction at a byte offset of the assembled words.
size_t LineAt(std::string_view text, const Words& words, size_t byte_offset) {
  const std::vector<Statement> statements = SplitStatements(text);
  size_t index = 0;
  for (size_t at = kHeaderWords; at < words.size() && at * sizeof(uint32_t) < byte_offset;
       ++index) {
    at += std::max(Instruction(&words[at]).size(), 1U);
  }
  return statements.empty() ? 0 : statements[std::min(index, statements.size() - 1)].line;
}

std::variant<Source, LoadFault> ReadText(std::string_view text, const ReadOptions& options) {
  std::optional<Version> version = options.assembly_version;
  if (const auto stated = FindVersionComment(text)) {
    version = ParseVersion(*stated);
    if (!version) {
      const size_t at = stated->data() - text.data();
      return LoadFault{absl::StrCat("the version comment says '", *stated, "'; expected 1.0 to ",
                                    ToString(LatestVersion())),
                       at,
                       1 + static_cast<size_t>(std::count(text.begin(), text.begin() + at, '\n'))};
    }
  }
  auto assembled = Assemble(text);
  if (auto* fault = std::get_if<LoadFault>(&assembled)) {
    if (SplitStatements(text).empty())
      return LoadFault{"not SPIR-V: the file is neither a binary module nor assembly text", 0};
    return std::move(*fault);
  }
  Words& words = std::get<Words>(assembled);
  SetVersion(words, version.value_or(k1_0));
  LoadResult loaded = Load(words);
  if (auto* fault = std::get_if<LoadFault>(&loaded)) {
    fault->line = LineAt(text, words, fault->byte_offset.value_or(0));
    return std::move(*fault);
  }
  if (!version) {
    SetVersion(words, LowestValid(std::get<Module>(loaded), options));
    loaded = Load(std::move(words));
  }
  return Source{std::get<Module>(std::move(loaded)), text, !version, Form::kAssembly};
}

std::variant<Source, LoadFault> ReadBinary(std::string_view bytes) {
  LoadResult loaded = Load(bytes);
  if (auto* fault = std::get_if<LoadFault>(&loaded)) {
    fault->message = NameNearMiss(bytes).value_or(fault->message);
    return std::move(*fault);
  }
  return Source{std::get<Module>(std::move(loaded))};
}

// A whole module, and then bytes that are neither instructions nor another module.
std::optional<Source> ReadLeadingModule(std::string_view bytes) {
  const Parts parts = HasMagicNumber(bytes) ? FindEmbedded(bytes) : Parts();
  if (parts.size() != 1 || parts.front().data() != bytes.data()) return std::nullopt;
  LoadResult loaded = Load(parts.front());
  auto* module = std::get_if<Module>(&loaded);
  if (module == nullptr || !module->Has(Op::OpFunction)) return std::nullopt;
  // A function that was cut short may be one that nothing else names.
  const std::string_view first_word =
      bytes.substr(module->ByteOffset(module->All(Op::OpFunction).front()), sizeof(uint32_t));
  if (bytes.substr(parts.front().size()).starts_with(first_word)) return std::nullopt;
  return Source{std::move(*module)};
}

std::variant<Source, LoadFault> ReadBinaryFile(std::string_view bytes) {
  auto read = ReadBinary(bytes);
  if (std::holds_alternative<LoadFault>(read)) {
    if (auto leading = ReadLeadingModule(bytes)) read = *std::move(leading);
  }
  if (auto* source = std::get_if<Source>(&read))
    source->trailing_bytes = bytes.size() - source->module.words().size_bytes();
  return read;
}

std::variant<Source, LoadFault> ReadArray(std::string_view list) {
  const auto bytes = DecodeArray(list);
  if (!bytes.ok()) return LoadFault{std::string(bytes.status().message()), 0};
  auto read = ReadBinary(*bytes);
  if (auto* source = std::get_if<Source>(&read)) source->form = Form::kArray;
  return read;
}

bool HoldsModuleText(std::string_view text) {
  return StartsAsAssembly(text) ? absl::StrContains(text, "OpMemoryModel")
                                : !FindArrays(text).empty();
}

// Without any byte-order mark; empty for binary data.
std::string_view AsText(std::string_view bytes) {
  const bool binary = HasMagicNumber(bytes) || bytes.find('\0') != std::string_view::npos;
  return binary ? "" : WithoutByteOrderMark(bytes);
}

}  // namespace

std::vector<std::string_view> SplitIntoModules(std::string_view bytes, bool embedded) {
  const std::string_view text = AsText(bytes);
  Parts parts;
  if (!text.empty()) {
    parts = StartsAsAssembly(text) ? SplitAssembly(text) : FindArrays(text);
    if (embedded && parts.size() == 1 && StartsAsAssembly(text) &&
        !absl::StrContains(text, "OpMemoryModel"))
      return {};
    if (parts.size() == 1) return {bytes};
  } else if (embedded && !(HasMagicNumber(bytes) && std::holds_alternative<Module>(Load(bytes)))) {
    // Reading the file as one module will name its encoding.
    if (IsWideText(bytes) && HoldsModuleText(DecodeText(bytes, "").value_or(""))) return {bytes};
    parts = FindEmbedded(bytes);
  }
  if (parts.empty() && (!embedded || HasMagicNumber(bytes))) return {bytes};
  return parts;
}

std::variant<Source, LoadFault> ReadSource(std::string_view bytes, const ReadOptions& options) {
  const std::string_view text = AsText(bytes);
  if (text.empty()) return options.is_part ? ReadBinary(bytes) : ReadBinaryFile(bytes);
  if (!StartsAsAssembly(text)) {
    const Parts arrays = FindArrays(text);
    if (arrays.size() == 1) return ReadArray(arrays.front());
    if (arrays.size() > 1) return LoadFault{"the text holds several modules", 0};
    if (auto near_miss =
            absl::StrContains(text, "OpMemoryModel") ? std::nullopt : NameNearMiss(bytes))
      return LoadFault{std::move(*near_miss), 0};
  }
  return ReadText(text, options);
}

}  // namespace spvfit
