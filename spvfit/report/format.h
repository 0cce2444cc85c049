#pragma once

#include <span>
#include <string>
#include <string_view>

#include "profiles/model/target.h"
#include "rules/lint/check.h"
#include "spvfit/report/outcome.h"

namespace spvfit {

// What every report of a run shares.
struct ReportContext {
  std::span<const Target> targets;
  bool color = false;
  // Leave nothing out for the sake of the screen.
  bool verbose = false;
};

// What a piece of a report is about.
struct Reported {
  std::string_view path;
  const Origin& origin;
};

// One way to write the results of `check`.
struct Format {
  std::string_view name;
  // One module's piece. It runs in a worker.
  std::string (*render)(const ReportContext& context, Reported module, const CheckResult& result);
  // The whole report, from the piece at position `piece` of each outcome. They are sorted by path.
  Rope (*assemble)(const ReportContext& context, std::span<const Outcome> outcomes, size_t piece);
};

// The `assemble` of a report that is its pieces and no more.
Rope AssembleLines(const ReportContext& context, std::span<const Outcome> outcomes, size_t piece);

namespace formats {
extern const Format kText;
extern const Format kConcise;
extern const Format kJson;
extern const Format kSarif;
extern const Format kJunit;
extern const Format kGithub;
extern const Format kHtml;
}  // namespace formats

std::span<const Format* const> AllFormats();

}  // namespace spvfit
