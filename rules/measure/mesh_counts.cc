// The constant counts and indices that task and mesh shaders output.

#include "rules/measure/mesh_counts.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "analyzer/query/built_in_access.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using Mode = spv::ExecutionMode;
using Model = spv::ExecutionModel;
using spv::BuiltIn;

struct Count {
  Mode mode;
  std::string_view unit;
  std::string_view vuid;
};

// In the order of OpSetMeshOutputsEXT's operands.
constexpr auto kCounts = std::to_array<Count>({
    {Mode::OutputVertices, "vertices", "VUID-RuntimeSpirv-MeshEXT-07332"},
    {Mode::OutputPrimitivesEXT, "primitives", "VUID-RuntimeSpirv-MeshEXT-07333"},
});

// Calls `visit(fault, constant)` for each constant count that is over the declared one.
template <typename Visit>
void ForEachExcess(const Stage& stage, const Visit& visit) {
  stage.ForEach({Op::OpSetMeshOutputsEXT}, [&](Instruction it) {
    for (size_t i = 0; i < kCounts.size(); ++i) {
      const Instruction declared = stage.Mode(kCounts[i].mode);
      const uint64_t count = stage.constants.Value(it.arg(i)).value_or(0);
      if (!declared || count <= declared.arg(2)) continue;
      visit(Fault{absl::StrCat(stage.entry_point.name, " outputs ", count, " ", kCounts[i].unit,
                               ", but declares at most ", declared.arg(2)),
                  std::string(kCounts[i].vuid), stage.SiteOf(it)},
            it.arg(i));
    }
  });
}

// `extra` turns an index into a count.
void AddStoredConstants(const Stage& stage, BuiltIn built_in, uint64_t extra, LimitNeed need,
                        DeviceNeeds& needs) {
  if (!DeclarationOf(stage, built_in)) return;
  std::vector<Instruction> sites;
  for (const BuiltInAccess& access : FindBuiltInAccesses(stage.module)) {
    if (access.built_in == built_in) sites.push_back(access.site);
  }
  std::ranges::sort(sites);
  stage.ForEach({Op::OpStore}, [&](Instruction store) {
    const Scalar value = stage.constants.Value(store.arg(1));
    const auto is_site = [&](Instruction it) { return std::ranges::binary_search(sites, it); };
    if (!value || (!is_site(store) && !is_site(stage.module.Def(store.arg(0))))) return;
    need.amount = Amount(*value) + extra;
    need.site = stage.SiteOf(store);
    need.inputs = {store.arg(1)};
    AddLimit(needs, need);
  });
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (stage.Is({Model::TaskNV})) {
    AddStoredConstants(stage, BuiltIn::TaskCountNV, 0,
                       {vk::Property::maxTaskOutputCount, {}, "mesh workgroups"}, needs);
  }
  if (!stage.Is({Model::MeshEXT})) return;
  AddStoredConstants(stage, BuiltIn::Layer, 1, {vk::Property::maxMeshOutputLayers, {}, "layers"},
                     needs);
}

}  // namespace

void AddMeshCountFaults(const Specialized& specialized, std::vector<SpecializationFault>& faults) {
  const Analysis& analysis = specialized.analysis;
  if (!analysis.module.Has(Op::OpSetMeshOutputsEXT)) return;
  const DeviceOptions options;
  StageCache cache = {OwnerIndex(analysis.module)};
  for (const EntryPoint* entry_point : analysis.entry_points) {
    ForEachExcess(Stage(specialized, *entry_point, options, cache), [&](Fault fault, Id count) {
      // SPIRV-Tools checks fixed counts.
      if (!IsSpecConstant(analysis.module.Def(count))) return;
      faults.push_back({.fault = std::move(fault),
                        .inputs = {count},
                        .is_chosen = specialized.constants.AnyInputIsOverridden({&count, 1})});
    });
  }
}

const DevicePass device_passes::kMeshCounts = {Run};

}  // namespace spvfit
