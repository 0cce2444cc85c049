// What the JSON reports share.
#pragma once

#include <cstddef>
#include <ostream>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "spvfit/report/entries.h"
#include "support/json/writer.h"

namespace spvfit {

// The schema's number, the members that `add_head` adds, and a line for each module.
void WriteJsonReport(std::ostream& out, const RunResult& run,
                     absl::FunctionRef<void(JsonWriter&)> add_head,
                     absl::FunctionRef<void(JsonWriter&, size_t position)> add_module);

// Adds the member "not_checked", if the run passed over any source.
void AddUnchecked(JsonWriter& json, const RunResult& run);

// Adds the members that say where.
void AddLocation(JsonWriter& json, std::string_view path, const Location& location);

// Adds the member "findings".
void AddFindings(JsonWriter& json, const ReportContext& context, const ModuleResult& module);
// The verdicts, the variants and the findings.
void AddJudgement(JsonWriter& json, const ReportContext& context, const ModuleResult& module);
// `pipelines` and `links`, if the run has any.
void AddGroups(JsonWriter& json, const ReportContext& context, const RunResult& run);

}  // namespace spvfit
