// How the reports word a finding and say where it is.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spvfit/report/entries.h"

namespace spvfit {

// "a, b, c and 5 more".
std::string AFew(std::span<const std::string_view> names, size_t most = 3);

std::vector<std::string_view> TargetNames(const ReportContext& context, const Entry& entry);
std::vector<std::string_view> ModulePaths(const Entry& entry);

// The same, but with one path for all the permutations of a source.
std::vector<std::string_view> OwnersOf(const Entry& entry);
// "module", "pipeline" or "link".
std::string_view NounOf(const ModuleResult& result);
// The one such path, or "30 modules".
std::string OwnerOf(const Entry& entry);

// The source file, or failing that the module's.
inline std::string_view FileOf(const Origin& origin, const Location& location) {
  return location.line == 0 || location.file.empty() ? origin.file : location.file;
}

// "FILE:LINE", or else "MODULE, byte N" or just the module.
std::string PlaceOf(std::string_view module, const Location& location);

// Without "." and "..", and relative if it lies below the working directory, which is what
// services that match a path to a checkout want.
std::string CheckoutPath(std::string_view path);

// "FILE:LINE: SEVERITY[RULE]: MESSAGE [SUBJECT; MODULE on PROFILE]", Printable.
std::string ConciseLine(const ReportContext& context, const ModuleResult& module,
                        const Finding& finding);

std::string ConciseLine(const ReportContext& context, const Entry& entry);

// Where each side of a finding about a group is, one Printable line each.
std::vector<std::string> SideRemarks(const ModuleResult& group, const Finding& finding);
// The variants, notes, Vulkan ID, help and waiver, one Printable line each.
std::vector<std::string> Remarks(const Finding& finding);
// The conditions, those, and then the modules if there are several: all of them if `in_full`.
std::vector<std::string> Remarks(const Entry& entry, bool in_full);

// A line of source, with its tabs as spaces.
std::string PrintableCode(std::string_view code);

// "MESSAGE [SUBJECT; MODULE on PROFILES]", with the remarks on lines below it.
std::string FullMessage(const ReportContext& context, const Entry& entry);

}  // namespace spvfit
