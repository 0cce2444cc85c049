// Makes a patch's changes in assembly text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/edit/patch.h"

namespace spvfit {

// Keeps the layout, the names and the comments of `text`, which has one statement for each
// instruction of the patch's module. Empty if it has too few, as when it spells an opcode as a raw
// number.
std::optional<std::string> ApplyToText(const Patch& patch, std::string_view text);

// Whether text assembles to the module's instructions, but for the numbers of their ids.
bool AssemblesTo(std::string_view text, const Module& module);

}  // namespace spvfit
