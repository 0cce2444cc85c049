// The size of the push constant block.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "analyzer/debug/names.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

// Such as "wind ends at byte 176".
std::string DescribeLateMembers(const Stage& stage, Instruction block) {
  constexpr size_t kMostMembers = 8;
  // Members that end within what every device has are never to blame.
  static const int64_t kAlwaysAvailable = LeastOfAnyDevice(vk::Property::maxPushConstantsSize);
  if (!block.is(Op::OpTypeStruct) || stage.layouts[block].decorated.value() <= kAlwaysAvailable)
    return "";
  std::vector<std::pair<int64_t, uint32_t>> ends;
  for (uint32_t member = 0; member < block.args().size(); ++member) {
    const int64_t end = stage.layouts.EndOfMember(block, member).value();
    if (end > kAlwaysAvailable) ends.emplace_back(end, member);
  }
  std::ranges::sort(ends);
  const DebugNames names(stage.module);
  std::vector<std::string> parts;
  for (const auto& [end, member] : std::span(ends).first(std::min(ends.size(), kMostMembers))) {
    parts.push_back(absl::StrCat(names.OfMember(block.result_id(), member),
                                 parts.empty() ? " ends at byte " : " at ", end));
  }
  if (ends.size() > kMostMembers)
    parts.push_back(absl::StrCat("and ", ends.size() - kMostMembers, " more later"));
  return absl::StrJoin(parts, ", ");
}

// The layout's range must hold the whole block, whichever members are read.
void Run(const Stage& stage, DeviceNeeds& needs) {
  for (const Instruction variable : stage.Variables(spv::StorageClass::PushConstant)) {
    const Instruction block = DataTypeOf(stage.module, variable);
    const bool heap = UsesDescriptorHeap(stage);
    AddLimit(needs,
             {.limit = heap ? vk::Property::maxPushDataSize : vk::Property::maxPushConstantsSize,
              .amount = stage.layouts[block].decorated,
              .unit = "bytes of push constants",
              .vuid = heap ? "VUID-VkPushDataInfoEXT-offset-11243"
                           : "VUID-VkPushConstantRange-size-00298",
              .site = stage.SiteOf(variable),
              .arithmetic = DescribeLateMembers(stage, block),
              .inputs = {block.result_id()}});
  }
}

}  // namespace

const DevicePass device_passes::kPushConstants = {.run = Run, .measures = true};

}  // namespace spvfit
