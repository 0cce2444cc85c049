#include "spvfit/version/version.h"

#include "absl/strings/str_cat.h"
#include "glslang/build_info.h"
#include "spirv-tools/libspirv.h"
#include "spvfit/version/source_versions.h"

namespace spvfit {

std::string VersionText() {
  return std::string("spvfit 0.1.0\nSPIRV-Tools ") + spvSoftwareVersionString() +
         absl::StrCat("\nglslang ", GLSLANG_VERSION_MAJOR, ".", GLSLANG_VERSION_MINOR, ".",
                      GLSLANG_VERSION_PATCH) +
         "\nSPIR-V grammar " SPVFIT_GRAMMAR_VERSION "\nvk.xml " SPVFIT_VK_XML_VERSION;
}

}  // namespace spvfit
