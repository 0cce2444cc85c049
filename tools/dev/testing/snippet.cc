#include "tools/dev/testing/snippet.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <stdexcept>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "analyzer/input/assembly_text.h"
#include "analyzer/spirv_tools/spirv_tools.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using Words = std::vector<std::string>;

enum Section : uint8_t {
  kCapabilities,
  kExtensions,
  kImports,
  kMemoryModel,
  kEntryPoints,
  kModes,
  kSources,
  kNames,
  kAnnotations,
  kGlobals,
  kFunctions,
  kLocals,
  kBody,
  kSectionCount
};

Words Split(std::string_view statement) {
  return absl::StrSplit(statement, absl::ByAnyChar(" \n"), absl::SkipEmpty());
}

Section SectionOf(const Words& words) {
  const std::string& opcode = words.size() > 2 && words[1] == "=" ? words[2] : words[0];
  if (opcode == "OpVariable" || opcode == "OpUntypedVariableKHR")
    return words.at(4) == "Function" ? kLocals : kGlobals;
  if (opcode == "OpExtInst" && words.at(5).starts_with("Debug")) return kGlobals;
  static const std::vector<std::pair<std::string_view, Section>> kPrefixes = {
      {"OpCapability", kCapabilities},
      {"OpConditionalCapability", kCapabilities},
      {"OpExtension", kExtensions},
      {"OpExtInstImport", kImports},
      {"OpMemoryModel", kMemoryModel},
      {"OpSamplerImageAddressing", kMemoryModel},
      {"OpEntryPoint", kEntryPoints},
      {"OpExecutionMode", kModes},
      {"OpString", kSources},
      {"OpSource", kSources},
      {"OpNamedBarrier", kBody},
      {"OpName", kNames},
      {"OpMemberName", kNames},
      {"OpModuleProcessed", kNames},
      {"OpDecorat", kAnnotations},
      {"OpMemberDecorate", kAnnotations},
      {"OpGroupDecorate", kAnnotations},
      {"OpGroupMemberDecorate", kAnnotations},
      {"OpType", kGlobals},
      {"OpConstant", kGlobals},
      {"OpSpecConstant", kGlobals},
      {"OpGraphConstant", kGlobals},
      {"OpUndef", kGlobals}};
  for (const auto& [prefix, section] : kPrefixes) {
    if (opcode.starts_with(prefix)) return section;
  }
  return kBody;
}

// The instruction that a conventional name stands for; empty for any other name.
std::string Conventional(const std::string& name) {
  static const std::map<std::string, std::string> kFixed = {
      {"void", "OpTypeVoid"},
      {"bool", "OpTypeBool"},
      {"void_fn", "OpTypeFunction %void"},
      {"true", "OpConstantTrue %bool"},
      {"false", "OpConstantFalse %bool"},
      {"bf16", "OpTypeFloat 16 BFloat16KHR"},
      {"e4m3", "OpTypeFloat 8 Float8E4M3EXT"},
      {"glsl", "OpExtInstImport \"GLSL.std.450\""},
      {"opencl", "OpExtInstImport \"OpenCL.std\""},
      {"Device", "OpConstant %u32 1"},
      {"Workgroup", "OpConstant %u32 2"},
      {"Subgroup", "OpConstant %u32 3"},
      {"QueueFamily", "OpConstant %u32 5"}};
  if (kFixed.contains(name)) return kFixed.at(name);
  const auto [head, tail] =
      std::pair<std::string, std::string>(absl::StrSplit(name, absl::MaxSplits('_', 1)));
  if (head == "null") return "OpConstantNull %" + tail;
  if (head == "undef") return "OpUndef %" + tail;
  if (head == "ra") return "OpTypeRuntimeArray %" + tail;
  if (head == "s") return "OpTypeStruct %" + tail;
  if (head == "p") return "OpTypePointer " + std::string(tail).replace(tail.find('_'), 1, " %");
  if (head.size() < 2 || !absl::ascii_isdigit(head[1])) return "";
  const size_t digits_end = std::min(head.find_first_not_of("0123456789", 1), head.size());
  const std::string number = head.substr(1, digits_end - 1);
  if (head[0] == 'a') return absl::StrCat("OpTypeArray %", tail, " %u32_", number);
  if (head[0] == 'v') return absl::StrCat("OpTypeVector %", name.substr(digits_end), " ", number);
  if (!tail.empty())
    return absl::StrCat("OpConstant %", head, " ", absl::StrReplaceAll(tail, {{"n", "-"}}));
  return head[0] == 'f' ? "OpTypeFloat " + number
                        : absl::StrCat("OpTypeInt ", number, head[0] == 'i' ? " 1" : " 0");
}

class Builder {
 public:
  explicit Builder(std::string_view instructions) : fixture_{.text = std::string(instructions)} {}

  std::string Build() {
    const std::vector<Statement> statements = SplitStatements(fixture_.text);
    for (const Statement& statement : statements) defined_.emplace(statement.result);
    for (const Statement& statement : statements) Add(std::string(statement.text));
    const std::string version = Setting("Version", "1.3");
    Complete(Setting("Stage", "GLCompute"), version);

    std::string text = absl::StrCat("; Version: ", version, "\n");
    for (const std::string& section : sections_) text += section;
    return text;
  }

 private:
  std::string Setting(std::string_view key, const char* otherwise) const {
    const Words values = fixture_.Values(key);
    return values.empty() ? otherwise : values.front();
  }

  void Add(const std::string& statement) {
    const Words words = Split(statement);
    Section section = SectionOf(words);
    in_function_ |= std::ranges::count(words, "OpFunction") != 0;
    if (in_function_ && section >= kLocals) section = kFunctions;
    in_function_ &= words[0] != "OpFunctionEnd";
    if (section == kGlobals && absl::StrContains(statement, "Variable")) globals_.push_back(words);
    for (const std::string& word : words) {
      if (!word.starts_with('%') || !defined_.insert(word).second) continue;
      if (const std::string definition = Conventional(word.substr(1)); !definition.empty())
        Add(absl::StrCat(word, " = ", definition));
    }
    absl::StrAppend(&sections_[section], statement, "\n");
  }

  void AddUnlessPresent(Section section, std::string_view mark, const std::string& statement) {
    if (!absl::StrContains(sections_[section], mark)) Add(statement);
  }

  void Complete(const std::string& stage, const std::string& version) {
    const bool kernel = stage == "Kernel" ||
                        (stage == "none" && absl::StrContains(sections_[kMemoryModel], "OpenCL"));
    for (const std::string& capability : kernel ? Words{"Addresses", "Kernel"} : Words{"Shader"}) {
      AddUnlessPresent(kCapabilities, "OpCapability " + capability + "\n",
                       "OpCapability " + capability);
    }
    AddUnlessPresent(kMemoryModel, "OpMemoryModel",
                     kernel ? "OpMemoryModel Physical64 OpenCL" : "OpMemoryModel Logical GLSL450");
    if (stage == "none") return;

    std::string interface;
    for (const Words& variable : globals_) {
      if (version >= "1.4" || variable[4] == "Input" || variable[4] == "Output")
        absl::StrAppend(&interface, " ", variable[0]);
    }
    AddUnlessPresent(kEntryPoints, "%main",
                     absl::StrCat("OpEntryPoint ", stage, " %main \"main\"", interface));
    if (stage == "Fragment")
      AddUnlessPresent(kModes, "Origin", "OpExecutionMode %main OriginUpperLeft");
    if (stage == "GLCompute" || stage.starts_with("Task") || stage.starts_with("Mesh")) {
      if (!absl::StrContains(sections_[kModes], "TileShadingRate"))
        AddUnlessPresent(kModes, "%main LocalSize", "OpExecutionMode %main LocalSize 1 1 1");
    }
    if (defined_.contains("%main") && absl::StrContains(sections_[kFunctions], "%main = ")) return;
    Add("%main = OpFunction %void None %void_fn");
    Add("%entry = OpLabel");
    const bool terminated = absl::StrContains(sections_[kBody], "OpEmitMeshTasksEXT");
    sections_[kBody] += terminated ? "OpFunctionEnd\n" : "OpReturn\nOpFunctionEnd\n";
  }

  Fixture fixture_;
  std::array<std::string, kSectionCount> sections_;
  std::set<std::string> defined_;
  std::vector<Words> globals_;
  bool in_function_ = false;
};

}  // namespace

std::string Snippet(std::string_view instructions) { return Builder(instructions).Build(); }

Module LoadText(std::string_view text) {
  const auto or_throw = [&]<typename T>(std::variant<T, LoadFault> result) {
    if (const auto* fault = std::get_if<LoadFault>(&result))
      throw std::runtime_error(absl::StrCat(fault->message, "\n", text));
    return std::get<T>(std::move(result));
  };
  std::vector<uint32_t> words = or_throw(Assemble(text));
  SetVersion(words, ParseVersion(FindVersionComment(text).value_or("")).value_or(k1_0));
  return or_throw(Load(std::move(words)));
}

std::string BytesOf(const Module& module) {
  return {reinterpret_cast<const char*>(module.words().data()), module.words().size_bytes()};
}

std::vector<std::string> Fixture::Values(std::string_view key) const {
  std::vector<std::string> values;
  const std::string prefix = absl::StrCat("; ", key, ":");
  for (std::string_view line : absl::StrSplit(text, '\n')) {
    line = absl::StripAsciiWhitespace(line);
    if (line.starts_with(prefix))
      values.emplace_back(absl::StripAsciiWhitespace(line.substr(prefix.size())));
  }
  return values;
}

std::vector<Fixture> ReadFixtures(const std::string& path) {
  std::vector<Fixture> fixtures;
  const std::string text = Contents(path);
  for (const std::string_view line : absl::StrSplit(text, '\n')) {
    if (line.starts_with(";; ")) fixtures.push_back({std::string(line.substr(3))});
    if (!fixtures.empty()) absl::StrAppend(&fixtures.back().text, line, "\n");
  }
  return fixtures;
}

}  // namespace spvfit
