// How the reports word a finding and say where it is.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spvfit/report/format.h"

namespace spvfit {

// What the parts of one report share.
struct ReportContext {
  std::span<const Target> targets;
  WriteOptions options;
};

// The modules, and then the configuration if it has findings.
std::vector<const ModuleResult*> ResultsOf(const CheckRun& run);

// "a, b, c and 5 more".
std::string AFew(std::span<const std::string_view> names);

// A finding, and every target that has the same one; none if it holds whatever the target.
struct SharedFinding {
  const Finding* finding;
  std::vector<size_t> targets;
};

SharedFinding Alone(const Finding& finding);

// Gravest first.
std::vector<SharedFinding> MergeTargets(const Findings& findings);

std::vector<std::string_view> TargetNames(const ReportContext& context,
                                          const SharedFinding& shared);

// A report that cannot set waived findings apart leaves them out unless asked.
inline bool IsShown(const ReportContext& context, const Finding& finding) {
  return context.options.verbose || finding.waiver.empty();
}

// The source file, or failing that the module's.
inline std::string_view FileOf(const Origin& origin, const Location& location) {
  return location.line == 0 || location.file.empty() ? origin.file : location.file;
}

// Without "." and "..", and relative if it lies below the working directory, which is what
// services that match a path to a checkout want.
std::string CheckoutPath(std::string_view path);

// "MESSAGE [SUBJECT; MODULE on PROFILES]". Not yet Printable.
std::string Headline(const ReportContext& context, std::string_view path,
                     const SharedFinding& shared);

// "FILE:LINE: SEVERITY[RULE]: HEADLINE", Printable.
std::string ConciseLine(const ReportContext& context, const ModuleResult& module,
                        const Finding& finding);

// The variants, notes, Vulkan ID, help and waiver, one Printable line each.
std::vector<std::string> Remarks(const Finding& finding);

// A line of source, with its tabs as spaces.
std::string PrintableCode(std::string_view code);

// The headline, with the remarks on lines below it.
std::string FullMessage(const ReportContext& context, std::string_view path,
                        const SharedFinding& shared);

}  // namespace spvfit
