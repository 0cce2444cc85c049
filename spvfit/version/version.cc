#include "spvfit/version/version.h"

#include "spirv-tools/libspirv.h"
#include "spvfit/version/source_versions.h"

namespace spvfit {

std::string VersionText() {
  return std::string("spvfit 0.1.0\nSPIRV-Tools ") + spvSoftwareVersionString() +
         "\nSPIR-V grammar " SPVFIT_GRAMMAR_VERSION "\nvk.xml " SPVFIT_VK_XML_VERSION;
}

}  // namespace spvfit
