#include "spvfit/report/lock_report.h"

#include "spvfit/report/sources.h"
#include "spvfit/report/text.h"
#include "support/text/text.h"

namespace spvfit {

void WriteLock(const LockRun& run, std::ostream& out) {
  for (const ModuleResult& module : run.modules) out << FindingsText({}, module);
  out << SourcesText(run);
  if (run.written) {
    out << "Recorded the needs of " << Counted(run.recorded_modules, "module")
        << (run.recorded_pipelines == 0 ? ""
                                        : " and " + Counted(run.recorded_pipelines, "pipeline"))
        << " in " << Printable(run.file) << ".\n";
  } else {
    out << Printable(run.file) << " was left as it was.\n";
  }
}

}  // namespace spvfit
