// Narrows a module's analysis to the part that its links reach.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "rules/solve/analysis.h"

namespace spvfit {

// The exports of some names, which are sorted, each as the entry point of what it reaches.
std::vector<EntryPoint> ExportsAsRoots(const Module& module, std::span<const std::string> names);

// Makes `selected` cover some exports and `entry_points`, and no more.
void SelectExports(Analysis& analysis, std::span<const EntryPoint> exports);

// Makes each blame say which of the exports leads to its instruction.
void NameExports(const Analysis& analysis, std::span<const EntryPoint> exports,
                 std::map<std::string, Blame, std::less<>>& blames);

// What the module would declare if it held only its selected part. A declaration whose use cannot
// be told from the instructions stays.
Declared DeclaredBySelected(const Analysis& analysis);

}  // namespace spvfit
