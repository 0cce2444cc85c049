// Finds the instructions in assembly text without assembling it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace spvfit {

// One instruction of the text.
struct Statement {
  // From its first token to its last; a view of the text.
  std::string_view text;
  // Such as "%main"; empty if it has no result.
  std::string_view result;
  // From 1.
  size_t line = 0;
};

std::vector<Statement> SplitStatements(std::string_view text);

// Whether the first thing after any comments is an instruction.
bool StartsAsAssembly(std::string_view text);

// What follows "; Version:" in a comment before the first instruction; a view of the text.
std::optional<std::string_view> FindVersionComment(std::string_view text);

// The whole line that holds a part of the text, without its line ending.
std::string_view LineAround(std::string_view text, std::string_view part);

}  // namespace spvfit
