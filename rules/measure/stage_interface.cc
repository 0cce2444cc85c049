#include "rules/measure/stage_interface.h"

#include <algorithm>

#include "analyzer/query/built_in_access.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using spv::BuiltIn;
using spv::Decoration;

bool DescribesTopology(BuiltIn built_in) {
  return built_in == BuiltIn::PrimitivePointIndicesEXT ||
         built_in == BuiltIn::PrimitiveLineIndicesEXT ||
         built_in == BuiltIn::PrimitiveTriangleIndicesEXT ||
         built_in == BuiltIn::PrimitiveIndicesNV || built_in == BuiltIn::PrimitiveCountNV;
}

InterfaceItem::Rate RateOf(const Stage& stage, Instruction variable) {
  if (stage.Is({Model::TessellationControl, Model::TessellationEvaluation}) &&
      IsMarked(stage.module, variable, Decoration::Patch))
    return InterfaceItem::kPerPatch;
  return stage.Is({Model::MeshEXT, Model::MeshNV, Model::Fragment}) &&
                 IsMarked(stage.module, variable, Decoration::PerPrimitiveEXT)
             ? InterfaceItem::kPerPrimitive
             : InterfaceItem::kPerVertex;
}

// Vulkan, "Interface Matching".
bool IsArrayed(const Stage& stage, const InterfaceItem& item) {
  if (!IsArray(item.type) || item.rate == InterfaceItem::kPerPatch) return false;
  if (VariableClass(item.variable) == spv::StorageClass::Output)
    return stage.Is({Model::TessellationControl, Model::MeshEXT, Model::MeshNV});
  if (stage.Is({Model::Fragment}))
    return IsMarked(stage.module, item.variable, Decoration::PerVertexKHR);
  return stage.Is({Model::TessellationControl, Model::TessellationEvaluation, Model::Geometry});
}

class Reader {
 public:
  Reader(const Stage& stage, spv::StorageClass storage)
      : stage_(stage),
        module_(stage.module),
        decorations_(module_.decorations()),
        storage_(storage) {}

  std::vector<InterfaceItem> Read() && {
    for (const Instruction variable : stage_.variables()) {
      if (VariableClass(variable) == storage_) {
        AddVariable(variable);
      } else if (storage_ == spv::StorageClass::Output &&
                 IsMarked(module_, variable, Decoration::PassthroughNV)) {
        AddPassedThrough(variable);
      }
    }
    return std::move(items_);
  }

 private:
  // Vulkan, "Passthrough Interface Matching": such an input is an output as well.
  void AddPassedThrough(Instruction variable) {
    const size_t first = items_.size();
    AddVariable(variable);
    const auto stays_behind = [&](const InterfaceItem& it) {
      return it.block != 0 && !it.Has(decorations_, Decoration::PassthroughNV) &&
             !decorations_.Has(it.block, Decoration::PassthroughNV);
    };
    items_.erase(std::remove_if(items_.begin() + first, items_.end(), stays_behind), items_.end());
  }

  void AddVariable(Instruction variable) {
    const Id id = variable.result_id();
    const InterfaceItem item = ItemOf(stage_, variable);
    if (item.built_in && DescribesTopology(*item.built_in)) return;

    const Id block = WithoutArrays(module_, item.type).result_id();
    const auto location = decorations_.Find(id, Decoration::Location);
    if (item.built_in) {
      items_.push_back(item);
    } else if (!decorations_.All(Decoration::BuiltIn, block).empty()) {
      AddAccessedMembers(item);
    } else if (item.type.is(Op::OpTypeStruct) && IsBlock(module_, item.type) &&
               (location || !decorations_.All(Decoration::Location, block).empty())) {
      AddMembers(item, location.value_or(0));
    } else if (location) {
      Place(item, *location, id, Decorations::kWhole);
    }
  }

  void AddAccessedMembers(const InterfaceItem& block) {
    for (const BuiltInAccess& access : stage_.built_in_accesses()) {
      const auto is_same = [&](const InterfaceItem& it) {
        return it.variable == access.variable && it.built_in == access.built_in;
      };
      if (access.variable != block.variable || std::ranges::any_of(items_, is_same) ||
          !stage_.Reaches(access.site))
        continue;
      InterfaceItem& member = items_.emplace_back(block);
      member.site = access.site;
      member.type = access.type;
      member.built_in = access.built_in;
    }
  }

  // A member without a location follows the one before it.
  void AddMembers(InterfaceItem item, Amount next) {
    const Instruction block = item.type;
    for (uint32_t member = 0; member < block.args().size(); ++member) {
      const auto own = decorations_.Find(block.result_id(), Decoration::Location, member);
      item.type = PartAt(module_, block, member);
      item.block = block.result_id();
      item.member = member;
      Place(item, own ? Amount(*own) : next, block.result_id(), member);
      next = items_.back().location_end;
    }
  }

  void Place(InterfaceItem item, Amount location, Id target, uint32_t member) {
    // The views of a per-view output share its locations (SPV_NV_mesh_shader).
    if (IsArray(item.type) && decorations_.Has(target, Decoration::PerViewNV, member))
      item.type = PartAt(module_, item.type, 0);
    item.location = location;
    item.location_end = location + stage_.layouts[item.type].locations;
    item.component = decorations_.Find(target, Decoration::Component, member).value_or(0);
    item.component_end = (item.location_end.Minus(1) * kComponentsPerLocation) + item.component +
                         ComponentsInLastLocation(item.type);
    items_.push_back(item);
  }

  Amount ComponentsInLastLocation(Instruction type) const {
    while (!IsVector(type) && !PartsOf(type).empty()) {
      const Instruction last = module_.Def(PartsOf(type).back());
      if (last >= type) break;
      type = last;
    }
    const Layout layout = stage_.layouts[type];
    return layout.components.Minus((layout.locations.Minus(1) * kComponentsPerLocation).value());
  }

  const Stage& stage_;
  const Module& module_;
  const Decorations& decorations_;
  spv::StorageClass storage_;
  std::vector<InterfaceItem> items_;
};

}  // namespace

bool IsMarked(const Module& module, Instruction variable, Decoration kind) {
  const Decorations& decorations = module.decorations();
  if (decorations.All(kind).empty()) return false;
  const Id block = WithoutArrays(module, DataTypeOf(module, variable)).result_id();
  return decorations.Has(variable.result_id(), kind) || !decorations.All(kind, block).empty();
}

InterfaceItem ItemOf(const Stage& stage, Instruction variable) {
  const Module& module = stage.module;
  InterfaceItem item{.variable = variable,
                     .site = variable,
                     .type = DataTypeOf(module, variable),
                     .rate = RateOf(stage, variable)};
  if (const auto built_in = module.decorations().Find(variable.result_id(), Decoration::BuiltIn))
    item.built_in = static_cast<BuiltIn>(*built_in);
  // These belong to the patch, with or without the decoration.
  if (item.built_in == BuiltIn::TessLevelOuter || item.built_in == BuiltIn::TessLevelInner)
    item.rate = InterfaceItem::kPerPatch;
  item.arrayed = IsArrayed(stage, item);
  if (item.arrayed) item.type = PartAt(module, item.type, 0);
  return item;
}

std::vector<InterfaceItem> InterfaceOf(const Stage& stage, spv::StorageClass storage) {
  return Reader(stage, storage).Read();
}

Amount CountLocations(std::span<const InterfaceItem> items, InterfaceItem::Rate rate) {
  std::vector<const InterfaceItem*> placed;
  for (const InterfaceItem& item : items) {
    if (!item.built_in && item.rate == rate) placed.push_back(&item);
  }
  std::ranges::sort(placed, {}, [](const InterfaceItem* item) { return item->location.value(); });
  // Items may share a location, each with its own components.
  Amount count;
  int64_t counted_to = 0;
  for (const InterfaceItem* item : placed) {
    count += item->location_end.Minus(std::max(counted_to, item->location.value()));
    counted_to = std::max(counted_to, item->location_end.value());
  }
  return count;
}

Term CountColourAttachments(const Stage& stage) {
  if (!stage.Is({Model::Fragment})) return {};
  const std::vector<InterfaceItem> outputs = InterfaceOf(stage, spv::StorageClass::Output);
  if (outputs.empty()) return {};
  const auto last = std::ranges::max_element(
      outputs, {}, [](const InterfaceItem& it) { return it.location_end.value(); });
  return {stage.SiteOf(last->variable), CountLocations(outputs, InterfaceItem::kPerVertex)};
}

}  // namespace spvfit
