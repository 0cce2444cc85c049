#include "spvfit/sources/glsl.h"

#include <algorithm>
#include <span>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "analyzer/spirv_tools/spirv_tools.h"
#include "spvfit/sources/compiler_output.h"
#include "spvfit/sources/glslang.h"
#include "spvfit/sources/scan.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Words = std::vector<uint32_t>;

constexpr std::string_view kPragma = "shader_stage";

// The stages that the pragmas name, once conditions have been evaluated.
absl::StatusOr<std::vector<std::string>> PragmaStages(const GlslangInput& input) {
  std::vector<std::string> names;
  if (!MayNameStage(input.tree)) return names;
  SPVFIT_ASSIGN_OR_RETURN(const std::string text, Preprocess(input));
  for (std::string_view line : absl::StrSplit(text, '\n')) {
    if (absl::ConsumePrefix(&line, "#pragma shader_stage(") && absl::ConsumeSuffix(&line, ")"))
      names.emplace_back(line);
  }
  return names;
}

absl::StatusOr<size_t> ChooseStage(std::span<const std::string> pragmas,
                                   std::optional<size_t> of_name) {
  if (pragmas.empty()) {
    if (of_name) return *of_name;
    return Invalid(
        "the source has no stage: name it as in .frag or .frag.glsl, or add "
        "`#pragma shader_stage`; an include is checked through the sources that use it");
  }
  if (std::ranges::count(pragmas, pragmas.front()) != std::ssize(pragmas))
    return Invalid("`#pragma shader_stage` names more than one stage");
  std::vector<std::string_view> known;
  for (const GlslStage& stage : kGlslStages) {
    if (stage.name == pragmas.front()) return known.size();
    known.push_back(stage.name);
  }
  return Invalid("`#pragma shader_stage` names the unknown stage '", pragmas.front(), "'",
                 Suggestion(pragmas.front(), known));
}

// glslang adds the includes' text and a record of its options to the lines. The record is an
// instruction of SPIR-V 1.1, and the text would set equal permutations apart.
Words WithOnlyLines(const Words& words) {
  constexpr size_t kSourceWithoutFile = 3;
  Words kept(words.begin(), words.begin() + kHeaderWords);
  bool has_source = false;
  for (size_t at = kHeaderWords; at < words.size(); at += Instruction(&words[at]).size()) {
    const Instruction it(&words[at]);
    if (it.is(Op::OpSource)) {
      if (std::exchange(has_source, true)) continue;
      kept.insert(kept.end(),
                  {kSourceWithoutFile << spv::WordCountShift | static_cast<uint32_t>(Op::OpSource),
                   words[at + 1], words[at + 2]});
    } else if (!it.is(Op::OpSourceContinued) && !it.is(Op::OpModuleProcessed)) {
      kept.insert(kept.end(), it.words().begin(), it.words().end());
    }
  }
  return kept;
}

// What a device's feature would allow is no reason to ask for a later version.
bool IsValid(const Words& words, const GlslTarget& target) {
  return !Validate(words, {.vulkan_minor = target.vulkan_minor,
                           .relaxed_block_layout = true,
                           .uniform_buffer_standard_layout = true,
                           .scalar_block_layout = true,
                           .workgroup_scalar_block_layout = true,
                           .local_size_id = true,
                           .offset_texture_operand = true,
                           .any_width_bitwise = true});
}

CompileError ErrorIn(const GlslangOutput& output) {
  std::vector<CompileError> errors;
  for (std::string_view line : absl::StrSplit(output.log, '\n', absl::SkipWhitespace())) {
    const bool is_error =
        absl::ConsumePrefix(&line, "ERROR: ") || absl::ConsumePrefix(&line, "error: ");
    if (is_error && !absl::StrContains(line, "No code generated") &&
        !absl::StrContains(line, "compilation terminated"))
      errors.push_back(ErrorAt(line));
  }
  if (errors.empty()) return {"glslang failed: " + output.log};
  CompileError first = errors.front();
  if (!output.include_error.empty()) return {output.include_error, first.file, first.line};
  for (CompileError& later : std::span(errors).subspan(1)) {
    if (later.file == first.file && later.line == first.line && first.notes.size() < kMostNotes)
      first.notes.push_back(std::move(later.message));
  }
  return first;
}

}  // namespace

bool StatesVersion(std::string_view text) { return HasDirective(text, "version"); }

bool MayNameStage(const SourceTree& tree) {
  return std::ranges::any_of(tree.files,
                             [](const auto& it) { return absl::StrContains(it->text, kPragma); });
}

absl::StatusOr<Compiled> CompileGlsl(const SourceTree& tree, const Macros& macros,
                                     std::optional<size_t> stage, std::optional<size_t> target) {
  if (const absl::Status& status = tree.source().status; !status.ok())
    return Compiled{.error = CompileError{std::string(status.message())}};
  SPVFIT_ASSIGN_OR_RETURN(const std::vector<std::string> pragmas,
                          PragmaStages({tree, macros, stage.value_or(0), kGlslTargets.back()}));
  const absl::StatusOr<size_t> chosen = ChooseStage(pragmas, stage);
  if (!chosen.ok()) return Compiled{.error = CompileError{std::string(chosen.status().message())}};
  if (!StatesVersion(tree.source().text))
    return Compiled{.error =
                        CompileError{"the source has no #version line, such as `#version 450`"}};

  // Failing a valid module: the lowest invalid one, or else the error that no version removes.
  Compiled best;
  for (size_t i = 0; i < kGlslTargets.size(); ++i) {
    if (target ? i != *target : !kGlslTargets[i].is_core) continue;
    SPVFIT_ASSIGN_OR_RETURN(const GlslangOutput output,
                            RunGlslang({tree, macros, *chosen, kGlslTargets[i]}));
    if (output.words.empty()) {
      if (best.bytes.empty()) best = {.error = ErrorIn(output)};
      continue;
    }
    const Words words = WithOnlyLines(output.words);
    Compiled compiled = {
        .bytes = {reinterpret_cast<const char*>(words.data()), std::span(words).size_bytes()},
        .target = i};
    if (target || IsValid(words, kGlslTargets[i])) return compiled;
    if (best.bytes.empty()) best = std::move(compiled);
  }
  return best;
}

}  // namespace spvfit
