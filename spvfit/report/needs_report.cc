#include "spvfit/report/needs_report.h"

#include "absl/strings/str_cat.h"
#include "profiles/mlir/writer.h"
#include "spvfit/report/needs_wording.h"
#include "spvfit/report/sources.h"
#include "spvfit/report/text.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// The formats that hold each module's triple and no more.
void WriteTriples(const NeedsRun& run, bool for_mlir, std::ostream& out, std::ostream& aside) {
  for (size_t i = 0; i < run.modules.size(); ++i) {
    const ModuleResult& module = run.modules[i];
    if (!module.findings.empty()) aside << FindingsText({}, module);
    const ModuleNeeds* needs = run.entries[i].needs.get();
    if (needs == nullptr) continue;
    if (for_mlir) {
      const Triple& triple = needs->selected;
      const MlirAttribute vce =
          MlirVce(module.path, triple.version, triple.capabilities, triple.extensions);
      aside << vce.remarks;
      out << vce.text;
    } else {
      out << Printable(absl::StrCat(module.path, ": ", TripleText(needs->selected))) << '\n';
    }
  }
}

}  // namespace

void WriteNeeds(const NeedsRun& run, std::string_view format, std::ostream& out,
                std::ostream& aside) {
  if (format == "text") {
    WriteNeedsText(run, out);
    out << SourcesText(run);
  } else if (format == "json") {
    WriteNeedsJson(run, out);
  } else {
    WriteTriples(run, format == "mlir", out, aside);
    aside << SourcesText(run);
  }
}

}  // namespace spvfit
