#include "rules/validate/opencl.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "analyzer/query/kernel_types.h"

namespace spvfit {
namespace {

// "Validation Rules", "Image-Related Data Types" and "cl_khr_gl_msaa_sharing". Empty if the type is
// allowed.
std::string_view FaultOf(const Module& module, ImageType image) {
  using enum spv::Dim;
  constexpr uint32_t kWordsWithAccessQualifier = 10;
  const spv::Dim dim = image.dim();
  if (!module.Def(image.sampled_type()).is(Op::OpTypeVoid))
    return "an image's Sampled Type must be void";
  if (!image.usage_known_at_run_time()) return "an image's Sampled operand must be 0";
  if (dim != Dim1D && dim != Dim2D && dim != Dim3D && dim != Buffer)
    return "an image must be 1D, 2D, 3D or a Buffer";
  if (image.arrayed() && dim != Dim1D && dim != Dim2D)
    return "only 1D and 2D images may be arrayed";
  if (DepthOf(image) > 1) return "an image's Depth must be 0 or 1";
  if (DepthOf(image) == 1 && dim != Dim2D) return "only 2D images may have depth";
  if (image.multisampled() && dim != Dim2D) return "only 2D images may be multisampled";
  if (image.format() != spv::ImageFormat::Unknown) return "an image's format must be Unknown";
  if (image.instruction.size() < kWordsWithAccessQualifier)
    return "an image must have an access qualifier";
  return {};
}

// "Extended Instruction Sets". The sets that are passed over each need an extension, of SPIR-V or
// of OpenCL, and are judged by that.
void AddInstructionSetFaults(const Module& module, std::vector<OpenClFault>& faults) {
  for (const Instruction import : module.All(Op::OpExtInstImport)) {
    const std::string_view name = import.string_arg(0);
    if (name == "OpenCL.std" || name == "OpenCL.DebugInfo.100" ||
        name.starts_with("NonSemantic.") || FindExtension(name))
      continue;
    if (name != "GLSL.std.450") {
      faults.push_back(
          {.fault = {.message = absl::StrCat("no version or extension of OpenCL has the "
                                             "instruction set ",
                                             name),
                     .site = module.SiteOf(import)},
           .subject = std::string(name),
           .is_instruction_set = true});
      continue;
    }
    const auto extended = module.All(Op::OpExtInst);
    const auto use = std::ranges::find_if(
        extended, [&](Instruction it) { return it.arg(0) == import.result_id(); });
    faults.push_back({{.message = "a kernel must use OpenCL.std, not GLSL.std.450",
                       .site = module.SiteOf(use != extended.end() ? *use : import)}});
    // Further imports would each cost a search, and say nothing new.
    return;
  }
}

}  // namespace

std::vector<OpenClFault> FindOpenClFaults(const Analysis& analysis) {
  const Module& module = analysis.module;
  std::vector<OpenClFault> faults;
  const auto add = [&](std::string_view message, Instruction it) {
    faults.push_back({{.message = std::string(message), .site = module.SiteOf(it)}});
  };
  for (const EntryPoint* entry_point : analysis.entry_points) {
    if (entry_point->model != spv::ExecutionModel::Kernel)
      add("an entry point's execution model must be Kernel", entry_point->instruction);
  }
  for (const Instruction type : module.All(Op::OpTypeImage)) {
    if (const std::string_view fault = FaultOf(module, {type}); !fault.empty()) add(fault, type);
  }
  AddInstructionSetFaults(module, faults);
  AddOpenClArgumentFaults(analysis, faults);
  AddOpenClBuiltInFaults(analysis, faults);
  AddOpenClRecursionFault(analysis, faults);
  return faults;
}

}  // namespace spvfit
