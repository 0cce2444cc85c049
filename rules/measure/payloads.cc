// Vulkan, "Ray Tracing Pipeline Interface" and "Task Shader Output".

#include "rules/measure/payloads.h"

#include <algorithm>
#include <array>
#include <optional>

#include "rules/measure/measure.h"
#include "rules/measure/stage_interface.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using spv::StorageClass;

// An instruction that invokes other stages, and the position of the operand that it hands them.
struct Call {
  Op opcode;
  uint32_t operand;
  // The operand is no variable, but a constant that holds a variable's Location.
  bool by_location = false;
};

constexpr auto kCalls = std::to_array<Call>({
    {Op::OpEmitMeshTasksEXT, 3},
    {Op::OpTraceRayKHR, 10},
    {Op::OpTraceRayMotionNV, 11},
    {Op::OpExecuteCallableKHR, 1},
    {Op::OpHitObjectTraceRayNV, 11},
    {Op::OpHitObjectTraceRayMotionNV, 12},
    {Op::OpHitObjectExecuteShaderNV, 1},
    {Op::OpHitObjectTraceRayEXT, 11},
    {Op::OpHitObjectTraceRayMotionEXT, 12},
    {Op::OpHitObjectExecuteShaderEXT, 1},
    {Op::OpHitObjectReorderExecuteShaderEXT, 1},
    {Op::OpHitObjectTraceReorderExecuteEXT, 11},
    {Op::OpHitObjectTraceMotionReorderExecuteEXT, 12},
    {Op::OpTraceNV, 10, true},
    {Op::OpTraceMotionNV, 11, true},
    {Op::OpExecuteCallableNV, 1, true},
});

class Finder {
 public:
  Finder(const Stage& stage, const TypeTable<ValueType>& types)
      : stage_(stage), module_(stage.module), types_(types), used_(module_.node_count()) {}

  std::vector<Payload> Find() && {
    // An entry point's interface may list a variable that no function uses.
    for (const NodeIndex node : stage_.reach.nodes()) {
      if (!module_.NodeHead(node).is(Op::OpFunction)) continue;
      for (const NodeIndex used : module_.References(node)) used_.insert(used);
    }
    for (const Instruction variable : stage_.variables()) AddDeclared(variable);
    std::vector<Instruction> passed;
    for (const Call& call : kCalls)
      stage_.ForEach({call.opcode}, [&](Instruction it) { passed.push_back(PassedBy(it, call)); });
    std::ranges::sort(passed);
    passed.erase(std::ranges::unique(passed).begin(), passed.end());
    for (const Instruction variable : passed) AddPassed(variable);
    return std::move(payloads_);
  }

 private:
  Instruction PassedBy(Instruction it, const Call& call) const {
    if (!call.by_location) return module_.Def(it.arg(call.operand));
    const StorageClass storage = it.is(Op::OpExecuteCallableNV) ? StorageClass::CallableDataKHR
                                                                : StorageClass::RayPayloadKHR;
    const Scalar location = stage_.constants.Value(it.arg(call.operand));
    for (const Decorations::Entry& entry : module_.decorations().All(spv::Decoration::Location)) {
      const Instruction variable = module_.Def(entry.target);
      if (location == entry.value && IsVariable(variable) && VariableClass(variable) == storage)
        return variable;
    }
    return {};
  }

  // A stage that passes on what it received brings no type of its own, so that is left out.
  void AddPassed(Instruction variable) {
    if (!IsVariable(variable)) return;
    const StorageClass storage = VariableClass(variable);
    if (storage == StorageClass::TaskPayloadWorkgroupEXT) Add(Payload::kTask, false, variable);
    if (storage == StorageClass::RayPayloadKHR) Add(Payload::kRay, false, variable);
    if (storage == StorageClass::CallableDataKHR) Add(Payload::kCallable, false, variable);
  }

  void AddDeclared(Instruction variable) {
    switch (VariableClass(variable)) {
      case StorageClass::TaskPayloadWorkgroupEXT:
        if (stage_.Is({Model::MeshEXT})) Add(Payload::kTask, true, variable);
        return;
      case StorageClass::Input:
      case StorageClass::Output:
        if (IsMarked(module_, variable, spv::Decoration::PerTaskNV))
          Add(Payload::kTask, stage_.Is({Model::MeshNV}), variable);
        return;
      case StorageClass::IncomingRayPayloadKHR:
        return Add(Payload::kRay, true, variable);
      case StorageClass::IncomingCallableDataKHR:
        return Add(Payload::kCallable, true, variable);
      case StorageClass::HitAttributeKHR:
        return Add(Payload::kHitAttributes, !stage_.Is({Model::IntersectionKHR}), variable);
      // A hit object may be recorded with attributes that no intersection stage wrote.
      case StorageClass::HitObjectAttributeNV:
      case StorageClass::HitObjectAttributeEXT:
        return Add(Payload::kHitAttributes, false, variable);
      default:
        return;
    }
  }

  void Add(Payload::Kind kind, bool is_incoming, Instruction variable) {
    constexpr size_t kMostMembers = 8;
    const Instruction type = DataTypeOf(module_, variable);
    const NodeIndex node = module_.NodeOf(variable.result_id());
    Payload payload = {.kind = kind,
                       .is_incoming = is_incoming,
                       .is_accessed = node != kNoNode && used_.contains(node),
                       .type = types_[type],
                       .site = stage_.SiteOf(variable)};
    if (type.is(Op::OpTypeStruct)) {
      for (const Id member : type.args().first(std::min(type.args().size(), kMostMembers)))
        payload.members.push_back(types_[member]);
    }
    payloads_.push_back(std::move(payload));
  }

  const Stage& stage_;
  const Module& module_;
  const TypeTable<ValueType>& types_;
  NodeSet used_;
  std::vector<Payload> payloads_;
};

}  // namespace

std::vector<Payload> PayloadsOf(const Stage& stage, const TypeTable<ValueType>& types) {
  if (!TracesRays(stage) &&
      !stage.Is({Model::TaskEXT, Model::MeshEXT, Model::TaskNV, Model::MeshNV}))
    return {};
  return Finder(stage, types).Find();
}

}  // namespace spvfit
