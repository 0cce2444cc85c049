// Reads what can be told of GLSL without compiling it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spvfit {

// The lines of a text, with a space for each comment.
std::vector<std::string> LinesOfCode(std::string_view text);

// The runs of letters, digits and underscores in a line.
std::vector<std::string_view> WordsOf(std::string_view line);

// "version" for the line "#version 450"; empty if the line of code is no directive.
std::string_view DirectiveOf(std::string_view line);

bool HasDirective(std::string_view text, std::string_view name);

// Whether "void main" is in the code.
bool DefinesMain(std::string_view text);

}  // namespace spvfit
