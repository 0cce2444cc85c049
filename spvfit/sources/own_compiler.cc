#include "spvfit/sources/own_compiler.h"

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "analyzer/module/loader.h"
#include "spvfit/sources/compiler_output.h"
#include "support/files/paths.h"
#include "support/os/files.h"
#include "support/os/process.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr std::string_view kInput = "{input}";
constexpr std::string_view kOutput = "{output}";
constexpr std::string_view kDefines = "{defines}";
constexpr std::string_view kIncludes = "{includes}";

constexpr size_t kLongestNote = 400;

bool Mentions(const CompilerCommand& command, std::string_view placeholder) {
  return std::ranges::any_of(
      command.arguments, [&](const std::string& it) { return absl::StrContains(it, placeholder); });
}

std::vector<std::string> ArgumentsFor(const Compilation& compilation, const std::string& output) {
  const CompilerCommand& command = *compilation.command;
  std::string input = PathFrom(command.directory, compilation.tree->source().path);
  // A compiler would take these for an option, or for a file of options.
  if (input.starts_with('-') || input.starts_with('@')) input.insert(0, "./");
  std::vector<std::string> arguments;
  for (const std::string& argument : command.arguments) {
    if (argument == kDefines) {
      for (const Macro& macro : compilation.macros) {
        if (macro.value) arguments.push_back(absl::StrCat("-D", macro.name, "=", *macro.value));
      }
    } else if (argument == kIncludes) {
      for (const std::string& directory : compilation.recipe->include_directories)
        arguments.push_back(absl::StrCat("-I", PathFrom(command.directory, directory)));
    } else {
      arguments.push_back(absl::StrReplaceAll(argument, {{kInput, input}, {kOutput, output}}));
    }
  }
  return arguments;
}

// Placed at the first error that names a line.
Compiled Failure(std::string message, std::string_view output) {
  CompileError error = {std::move(message)};
  for (const std::string_view line : absl::StrSplit(output, '\n', absl::SkipWhitespace())) {
    if (error.notes.size() < kMostNotes) error.notes.emplace_back(line.substr(0, kLongestNote));
    if (error.line != 0 || !absl::StrContains(line, "error")) continue;
    if (const CompileError placed = ErrorAt(line); placed.line != 0) {
      error.file = placed.file;
      error.line = placed.line;
    }
  }
  return {.error = std::move(error)};
}

}  // namespace

absl::Status CheckCommand(const CompilerCommand& command, const Recipe& recipe) {
  if (!Mentions(command, kInput)) return Invalid("the command has no ", kInput);
  if (!recipe.defines.empty() && std::ranges::count(command.arguments, kDefines) == 0)
    return Invalid("the command has no argument ", kDefines, " to take ", recipe.defines[0].name);
  return {};
}

absl::StatusOr<Compiled> RunOwnCompiler(const Compilation& compilation,
                                        const std::string& output_file) {
  const CompilerCommand& command = *compilation.command;
  const std::string& program = command.arguments.front();
  // A path leads from the configuration, while a bare name is sought on PATH.
  std::vector<std::string> arguments = ArgumentsFor(compilation, output_file);
  if (FileNameOf(program) != program)
    arguments[0] = AbsolutePath(FollowPath(command.directory, program));
  SPVFIT_ASSIGN_OR_RETURN(ProcessOutput output,
                          Process(arguments, {.directory = JoinPath(command.directory, ".")})
                              .Finish(std::chrono::seconds(command.seconds_allowed)));

  const bool writes_file = Mentions(command, kOutput);
  const std::string said = writes_file ? output.err + output.out : output.err;
  if (output.was_stopped) {
    return Failure(
        absl::StrCat(program, " was stopped after ", Counted(command.seconds_allowed, "second")),
        said);
  }
  if (output.status != 0)
    return Failure(absl::StrCat(program, " failed with exit status ", output.status), said);
  absl::StatusOr<std::string> bytes =
      writes_file ? ReadFile(output_file, kMaxModuleBytes) : std::move(output.out);
  if (!bytes.ok() && !absl::IsNotFound(bytes.status()))
    return Failure(std::string(bytes.status().message()), said);
  if (!bytes.ok() || bytes->empty())
    return Failure(absl::StrCat(program, " wrote no module"), said);
  return Compiled{*std::move(bytes)};
}

}  // namespace spvfit
