// What a stage gives to the other stages of a pipeline, and takes from them. rules/pipeline judges
// it.

#include <algorithm>
#include <array>
#include <ranges>
#include <tuple>
#include <utility>

#include "analyzer/query/built_in_access.h"
#include "rules/measure/measure.h"
#include "rules/measure/payloads.h"
#include "rules/measure/resources.h"
#include "rules/measure/stage_interface.h"
#include "rules/measure/value_types.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using Types = TypeTable<ValueType>;
using spv::Decoration;
using spv::StorageClass;

uint8_t InterpolationOf(const Decorations& decorations, const InterfaceItem& item) {
  constexpr auto kDecorations = std::to_array<std::pair<Decoration, uint8_t>>(
      {{Decoration::Flat, StageVariable::kFlat},
       {Decoration::NoPerspective, StageVariable::kNoPerspective},
       {Decoration::Centroid, StageVariable::kCentroid},
       {Decoration::Sample, StageVariable::kSample}});
  uint8_t interpolation = StageVariable::kSmooth;
  for (const auto& [decoration, bit] : kDecorations) {
    if (item.Has(decorations, decoration)) interpolation |= bit;
  }
  return interpolation;
}

// Vulkan, "Location and Component Assignment": a structure's members follow one another.
void AddMembers(const Stage& stage, const Types& types, Instruction structure,
                StageVariable variable, std::vector<StageVariable>& variables) {
  // Nested structures can have exponentially many members. Past this many, which no device has the
  // locations for, the rest are compared whole.
  constexpr int kMostStructures = 256;
  std::vector<Instruction> pending = {structure};
  for (int structures = 0; !pending.empty();) {
    const Instruction type = pending.back();
    pending.pop_back();
    if (type.is(Op::OpTypeStruct) && ++structures <= kMostStructures) {
      for (const Id member : type.args() | std::views::reverse)
        pending.push_back(stage.module.Def(member));
      continue;
    }
    variable.type = types[type];
    variable.locations = Saturated(stage.layouts[type].locations);
    variables.push_back(variable);
    variable.location = Saturated(Amount(variable.location) + variable.locations);
  }
}

std::vector<StageVariable> VariablesOf(const Stage& stage, const Types& types,
                                       StorageClass storage) {
  const std::vector<InterfaceItem> items = InterfaceOf(stage, storage);
  std::vector<StageVariable> variables;
  variables.reserve(items.size());
  for (const InterfaceItem& item : items) {
    if (item.built_in) continue;
    const StageVariable variable = {
        .location = Saturated(item.location),
        .component = item.component,
        .locations = Saturated(stage.layouts[item.type].locations),
        .type = types[item.type],
        .rate = item.rate,
        .interpolation = InterpolationOf(stage.module.decorations(), item),
        .site = stage.SiteOf(item.variable)};
    if (item.type.is(Op::OpTypeStruct)) {
      AddMembers(stage, types, item.type, variable, variables);
    } else {
      variables.push_back(variable);
    }
  }
  std::ranges::sort(variables, {}, [](const StageVariable& it) {
    return std::tuple(it.location, it.component, it.rate);
  });
  return variables;
}

// Every one that is declared, accessed or not.
std::vector<StageBuiltIn> BuiltInsOf(const Stage& stage, const Types& types, StorageClass storage) {
  const Module& module = stage.module;
  const Decorations& decorations = module.decorations();
  std::vector<StageBuiltIn> built_ins;
  const auto add = [&](Instruction variable, uint32_t built_in, bool is_member, Instruction type) {
    built_ins.push_back({.built_in = static_cast<spv::BuiltIn>(built_in),
                         .is_member = is_member,
                         .type = types[type],
                         .site = stage.SiteOf(variable)});
  };
  for (const Instruction variable : stage.variables()) {
    if (VariableClass(variable) != storage) continue;
    if (const auto built_in = decorations.Find(variable.result_id(), Decoration::BuiltIn)) {
      add(variable, *built_in, false, ItemOf(stage, variable).type);
      continue;
    }
    const Instruction block = WithoutArrays(module, DataTypeOf(module, variable));
    for (const Decorations::Entry& it : decorations.All(Decoration::BuiltIn, block.result_id()))
      add(variable, it.value, true, PartAt(module, block, it.member));
  }
  return built_ins;
}

void MarkAccesses(const Stage& stage, StageNeeds& needs) {
  if (needs.inputs.built_ins.empty() && needs.outputs.built_ins.empty()) return;
  for (const BuiltInAccess& access : stage.built_in_accesses()) {
    StageInterface& side =
        VariableClass(access.variable) == StorageClass::Input ? needs.inputs : needs.outputs;
    const auto found = std::ranges::find(side.built_ins, access.built_in, &StageBuiltIn::built_in);
    if (found == side.built_ins.end() || found->is_accessed || !stage.Reaches(access.site))
      continue;
    found->is_accessed = true;
    found->site = stage.SiteOf(access.site);
  }
}

std::vector<PushConstant> PushConstantsOf(const Stage& stage, const Types& types) {
  const Module& module = stage.module;
  std::vector<PushConstant> members;
  for (const Instruction variable : stage.Variables(StorageClass::PushConstant)) {
    const Instruction block = DataTypeOf(module, variable);
    for (const Decorations::Entry& it :
         module.decorations().All(Decoration::Offset, block.result_id())) {
      members.push_back({it.value, Saturated(stage.layouts.EndOfMember(block, it.member)),
                         types[PartAt(module, block, it.member)], stage.SiteOf(variable)});
    }
  }
  std::ranges::sort(members, {}, &PushConstant::offset);
  return members;
}

std::vector<StageBinding> BindingsOf(const Stage& stage) {
  std::vector<StageBinding> bindings;
  for (const BoundVariable& it : FindBoundVariables(stage)) {
    if (it.kind == DescriptorKind::kNone) continue;
    const bool is_array = IsArray(DataTypeOf(stage.module, stage.module.At(it.term.variable)));
    bindings.push_back(
        {it.set, it.binding, KindsOf(it.kind), is_array, it.term.amount, it.term.variable});
  }
  return bindings;
}

void Run(const Stage& stage, DeviceNeeds& device) {
  if (!stage.options.neighbours) return;
  StageNeeds& needs = device.stage.emplace();
  needs.site = stage.SiteOf(stage.entry_point.instruction);
  if (stage.Is({Model::Kernel, Model::GLCompute})) return;

  std::optional<Types>& types = stage.cache.value_types;
  if (!types) types.emplace(ValueTypesOf(stage.module, stage.constants, stage.layouts));
  const auto interface = [&](StorageClass storage) {
    return StageInterface{VariablesOf(stage, *types, storage), BuiltInsOf(stage, *types, storage)};
  };
  for (const Instruction it : stage.analysis.modes.Of(stage.entry_point))
    needs.modes.push_back({it.arg<spv::ExecutionMode>(1), it.arg(2), stage.SiteOf(it)});
  if (!TracesRays(stage)) {
    if (!stage.Is({Model::Vertex})) needs.inputs = interface(StorageClass::Input);
    if (!stage.Is({Model::Fragment})) needs.outputs = interface(StorageClass::Output);
    MarkAccesses(stage, needs);
  }
  needs.payloads = PayloadsOf(stage, *types);
  needs.bindings = BindingsOf(stage);
  needs.colour_attachments = CountColourAttachments(stage).amount;
  needs.uses_heap = UsesDescriptorHeap(stage);
  needs.push_constants = PushConstantsOf(stage, *types);
}

}  // namespace

const DevicePass device_passes::kNeighbours = {.run = Run, .measures = true};

}  // namespace spvfit
