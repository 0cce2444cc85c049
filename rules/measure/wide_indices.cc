// Lengths and offsets of 64 bits. The application may ask for them with a flag of the pipeline, so
// the module need not declare anything, but either way takes the feature.

#include "analyzer/query/wide_indices.h"

#include "rules/measure/pass.h"

namespace spvfit {
namespace {

std::string_view VuidOf(Instruction it) {
  if (IsArrayLength(it)) return "VUID-RuntimeSpirv-OpArrayLength-11807";
  return IsVectorMultiply(it) ? "VUID-RuntimeSpirv-OpCooperativeVectorMatrixMulAddNV-11808"
                              : "VUID-RuntimeSpirv-OpCooperativeVectorLoadNV-11809";
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  stage.ForEachCandidate(kOpcodesWithIndices, [&](Instruction it) {
    if (!HasWideIndex(stage.module, it) || !stage.AnswersFor(it)) return;
    needs.Require({vk::Feature::shader64BitIndexing},
                  IsArrayLength(it) ? "a 64-bit array length" : "a 64-bit offset", VuidOf(it),
                  stage.SiteOf(it));
  });
}

}  // namespace

const DevicePass device_passes::kWideIndices = {Run};

}  // namespace spvfit
