// The built-in inputs of a stage, against the outputs of the stage before it (Vulkan, "Interface
// Matching" and the valid usage of PrimitiveId).

#include <algorithm>
#include <array>
#include <ranges>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "analyzer/grammar/grammar.h"
#include "rules/pipeline/families.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using spv::BuiltIn;

constexpr std::string_view kMatchVuid = "VUID-RuntimeSpirv-OpVariable-08746";

// Before the fragment stage, any other built-in input comes from the device.
constexpr std::array kHandedOn = {BuiltIn::Position,       BuiltIn::PointSize,
                                  BuiltIn::ClipDistance,   BuiltIn::CullDistance,
                                  BuiltIn::TessLevelOuter, BuiltIn::TessLevelInner};

auto BlockOf(const StageInterface& side) {
  return side.built_ins | std::views::filter(&StageBuiltIn::is_member);
}

std::string DescribeBlock(const StageInterface& side) {
  std::vector<std::string_view> names;
  for (const StageBuiltIn& it : BlockOf(side))
    names.push_back(NameOf(OperandKind::kBuiltIn, it.built_in));
  return absl::StrCat("{", absl::StrJoin(names, ", "), "}");
}

// Two blocks have the same members in the same order. Says whether they do.
bool CheckBlocks(const Member& producer, const Member& consumer, GroupFaults& faults) {
  auto inputs = BlockOf(consumer.needs.inputs);
  auto outputs = BlockOf(producer.needs.outputs);
  if (inputs.empty() || outputs.empty() ||
      std::ranges::equal(inputs, outputs, {}, &StageBuiltIn::built_in, &StageBuiltIn::built_in))
    return true;
  faults.push_back(
      {GroupFault::kInterface,
       absl::StrCat(consumer.name(), " reads the built-in block ",
                    DescribeBlock(consumer.needs.inputs), "; ", producer.name(), " writes ",
                    DescribeBlock(producer.needs.outputs)),
       std::string(kMatchVuid),
       {consumer.SideAt(inputs.front().site, "input"),
        producer.SideAt(outputs.front().site, "output")},
       "redeclare `gl_PerVertex` with the same members in both stages, or in neither"});
  return false;
}

void CheckHandedOn(const Member& producer, const Member& consumer, GroupFaults& faults) {
  for (const BuiltIn built_in : kHandedOn) {
    const StageBuiltIn* input = consumer.needs.inputs.Find(built_in);
    // Compilers declare whole blocks, with any length for an array that is never accessed.
    if (input == nullptr || (input->is_member && !input->is_accessed)) continue;
    const StageBuiltIn* output = producer.needs.outputs.Find(built_in);
    if (output != nullptr &&
        (input->type.digest == output->type.digest || !input->type.exact || !output->type.exact))
      continue;
    faults.push_back(
        {GroupFault::kInterface,
         absl::StrCat(
             consumer.name(), " reads ", NameOf(OperandKind::kBuiltIn, built_in), " (",
             input->type.Name(), "); ", producer.name(),
             output != nullptr ? " writes it as " + output->type.Name() : " does not declare it"),
         std::string(kMatchVuid),
         {consumer.SideAt(input->site, "input"),
          output != nullptr ? producer.SideAt(output->site, "output") : producer.Whole()}});
  }
}

// The rule asks for a write on every path. Only "on no path" can be decided.
void CheckPrimitiveId(const Member& producer, const Member& fragment, GroupFaults& faults) {
  const StageBuiltIn* input = fragment.needs.inputs.Accessed(BuiltIn::PrimitiveId);
  if (input == nullptr || !producer.Is({Model::Geometry, Model::MeshEXT, Model::MeshNV}) ||
      producer.needs.outputs.Accessed(BuiltIn::PrimitiveId) != nullptr)
    return;
  faults.push_back(
      {GroupFault::kInterface,
       absl::StrCat("fragment reads PrimitiveId; ", producer.name(), " never writes it"),
       GraphicsVuid(producer.Is({Model::Geometry}) ? "pStages-00740" : "PrimitiveId-06264"),
       {fragment.SideAt(input->site, "input"), producer.Whole()},
       "write it for every primitive (`gl_PrimitiveID` in GLSL)"});
}

}  // namespace

void CheckBuiltIns(const Member& producer, const Member& consumer, GroupFaults& faults) {
  if (consumer.Is({Model::Fragment})) {
    CheckPrimitiveId(producer, consumer, faults);
  } else if (CheckBlocks(producer, consumer, faults)) {
    CheckHandedOn(producer, consumer, faults);
  }
}

}  // namespace spvfit
