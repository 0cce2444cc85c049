#include "spvfit/report/fix_report.h"
#include "spvfit/report/json.h"

namespace spvfit {
namespace {

void AddChange(JsonWriter& json, const ModuleChange& change) {
  if (change.from != change.to) {
    json.Member("from_version", ToString(change.from));
    json.Member("to_version", ToString(change.to));
  }
  json.MemberUnlessEmpty("rewritten", change.rewritten);
  json.MemberUnlessEmpty("dropped", change.dropped);
  json.MemberUnlessEmpty("added", change.added.List());
  json.MemberUnlessEmpty("removed", change.removed.List());
  if (change.trimmed != 0) json.Member("trimmed_bytes", change.trimmed);
}

}  // namespace

void WriteFixJson(const FixRun& run, std::ostream& out) {
  const ReportContext context(run.targets);
  WriteJsonReport(
      out, run, [&](JsonWriter& json) { json.Member("written", run.written); },
      [&](JsonWriter& json, size_t i) {
        json.Member("path", run.modules[i].JsonPath());
        if (!run.changes[i].empty())
          json.Key("change").Object([&] { AddChange(json, run.changes[i]); });
        AddJudgement(json, context, run.modules[i]);
      });
}

}  // namespace spvfit
