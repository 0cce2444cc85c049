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

// Vulkan, the BankNV decoration, which may be on the variable or on its block.
void AddBank(const Stage& stage, Instruction variable, Instruction block, DeviceNeeds& needs) {
  using enum vk::Property;
  const Decorations& decorations = stage.module.decorations();
  const uint32_t bank = std::max(decorations.Find(variable.result_id(), spv::Decoration::BankNV),
                                 decorations.Find(block.result_id(), spv::Decoration::BankNV))
                            .value_or(0);
  if (bank == 0 || TracesRays(stage)) return;
  const bool heap = UsesDescriptorHeap(stage);
  const vk::Property compute = heap ? maxComputePushDataBanks : maxComputePushConstantBanks;
  const vk::Property graphics = heap ? maxGraphicsPushDataBanks : maxGraphicsPushConstantBanks;
  AddLimit(needs, {.limit = stage.Is({spv::ExecutionModel::GLCompute}) ? compute : graphics,
                   .amount = Amount(bank) + 1,
                   .unit = "banks of push constants",
                   .site = stage.SiteOf(variable)});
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
    AddBank(stage, variable, block, needs);
  }
}

}  // namespace

const DevicePass device_passes::kPushConstants = {.run = Run, .measures = true};

}  // namespace spvfit
