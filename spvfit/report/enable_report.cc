#include "spvfit/report/enable_report.h"

#include "spvfit/report/enable_wording.h"
#include "spvfit/report/sources.h"
#include "spvfit/report/text.h"

namespace spvfit {

void WriteEnable(const EnableRun& run, std::string_view format, std::ostream& out,
                 std::ostream& aside) {
  if (format == "json") return WriteEnableJson(run, out);
  std::ostream& findings = format == "text" ? out : aside;
  for (size_t unit = 0; unit < run.unit_count(); ++unit)
    findings << FindingsText(ReportContext(run.targets), run.Unit(unit));
  findings << ConflictsText(run) << SourcesText(run);
  if (format == "text") {
    out << EnableText(run);
  } else if (format == "c") {
    out << EnableC(run);
  } else {
    WriteEnableProfile(run, out);
  }
}

}  // namespace spvfit
