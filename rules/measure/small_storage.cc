// 8- and 16-bit data in buffers, push constants, Workgroup blocks, inputs and outputs.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "analyzer/query/atomics.h"
#include "analyzer/query/pointers.h"
#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using spv::StorageClass;
using enum vk::Feature;

struct Storage {
  std::string_view name;
  vk::Feature bytes;
  std::string_view bytes_vuid;
  vk::Feature halves;
  std::string_view halves_vuid;
  Capability halves_capability;
};

constexpr Storage kStorageBuffer = {"a storage buffer",
                                    storageBuffer8BitAccess,
                                    "VUID-RuntimeSpirv-storageBuffer8BitAccess-06328",
                                    storageBuffer16BitAccess,
                                    "VUID-RuntimeSpirv-storageBuffer16BitAccess-11161",
                                    Capability::StorageBuffer16BitAccess};
constexpr Storage kUniformBuffer = {"a uniform buffer",
                                    uniformAndStorageBuffer8BitAccess,
                                    "VUID-RuntimeSpirv-uniformAndStorageBuffer8BitAccess-06329",
                                    uniformAndStorageBuffer16BitAccess,
                                    "VUID-RuntimeSpirv-uniformAndStorageBuffer16BitAccess-06332",
                                    Capability::UniformAndStorageBuffer16BitAccess};
constexpr Storage kPushConstants = {"push constants",
                                    storagePushConstant8,
                                    "VUID-RuntimeSpirv-storagePushConstant8-06330",
                                    storagePushConstant16,
                                    "VUID-RuntimeSpirv-storagePushConstant16-06333",
                                    Capability::StoragePushConstant16};
constexpr Storage kWorkgroupBlock = {
    "a Workgroup block",
    workgroupMemoryExplicitLayout8BitAccess,
    "VUID-RuntimeSpirv-workgroupMemoryExplicitLayout8BitAccess-10756",
    workgroupMemoryExplicitLayout16BitAccess,
    "VUID-RuntimeSpirv-workgroupMemoryExplicitLayout16BitAccess-10757",
    Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR};

// No rule names a BufferBlock; its capabilities decide.
const Storage* StorageOf(StorageClass storage, bool block) {
  switch (storage) {
    case StorageClass::StorageBuffer:
    case StorageClass::PhysicalStorageBuffer:
    case StorageClass::ShaderRecordBufferKHR:
      return &kStorageBuffer;
    case StorageClass::PushConstant:
      return &kPushConstants;
    case StorageClass::Uniform:
      return block ? &kUniformBuffer : nullptr;
    case StorageClass::Workgroup:
      return block ? &kWorkgroupBlock : nullptr;
    default:
      return nullptr;
  }
}

// 8, 16 or zero; a set of these widths is their bitwise or.
uint32_t SmallWidth(Instruction type) {
  return WidthOf(type) == 8 || WidthOf(type) == 16 ? WidthOf(type) : 0;
}

const TypeTable<uint32_t>& SmallWidths(const Stage& stage) {
  if (stage.cache.small_widths) return *stage.cache.small_widths;
  return stage.cache.small_widths.emplace(stage.module,
                                          [](Instruction type, const TypeTable<uint32_t>& table) {
                                            uint32_t widths = SmallWidth(type);
                                            for (const Id part : PartsOf(type))
                                              widths |= table[part];
                                            return widths;
                                          });
}

class SmallStorage {
 public:
  SmallStorage(const Stage& stage, DeviceNeeds& needs)
      : stage_(stage), module_(stage.module), needs_(needs), widths_(SmallWidths(stage)) {}

  void Run() {
    AddInterface();
    // With untyped pointers, the size of each access counts instead of what the memory holds.
    if (stage_.analysis.declared.enabled.contains(Capability::UntypedPointersKHR)) {
      AddAccesses();
    } else {
      AddObjects();
    }
  }

 private:
  bool Holds(Instruction type, uint32_t width) const { return (widths_[type] & width) != 0; }

  void Add(Instruction site, const Storage* storage, Instruction type, bool in_pairs = false) {
    if (storage == nullptr || widths_[type] == 0 || !stage_.AnswersFor(site)) return;
    const auto what = [&](int width) {
      return absl::StrCat(width, "-bit data in ", storage->name);
    };
    if (Holds(type, 8) && in_pairs) {
      needs_.Require({storage->bytes, storage->halves}, what(8), storage->bytes_vuid,
                     stage_.SiteOf(site));
    } else if (Holds(type, 8)) {
      needs_.Require({storage->bytes}, what(8), storage->bytes_vuid, stage_.SiteOf(site));
    }
    if (!Holds(type, 16)) return;
    // The rules accept 8-bit access in its place, but the capability does not.
    if (stage_.analysis.declared.enabled.contains(storage->halves_capability)) {
      needs_.Require({storage->halves}, what(16), storage->halves_vuid, stage_.SiteOf(site));
    } else {
      needs_.Require({storage->halves, storage->bytes}, what(16), storage->halves_vuid,
                     stage_.SiteOf(site));
    }
  }

  void AddObjects() {
    stage_.ForEachCandidate({Op::OpVariable}, [&](Instruction variable) {
      const Instruction type = DataTypeOf(module_, variable);
      if (widths_[type] != 0)
        Add(variable, StorageOf(VariableClass(variable), IsBlock(module_, type)), type);
    });
    stage_.ForEachCandidate({Op::OpTypePointer}, [&](Instruction pointer) {
      if (StorageClassOf(pointer) == StorageClass::PhysicalStorageBuffer)
        Add(pointer, &kStorageBuffer, PointeeOf(module_, pointer));
    });
  }

  void AddAccess(Instruction it, Instruction type) {
    if (widths_[type] == 0) return;
    // Zero for a struct or an array, whose elements are accessed one by one.
    const uint32_t bits = WidthOf(ScalarOf(module_, type)) * ComponentCount(type);
    if (bits != 0 && bits % 32 == 0) return;
    const Instruction pointer = module_.TypeOf(it.arg(0));
    const Instruction root = RootPointerOf(module_, module_.Def(it.arg(0)));
    const bool block = pointer.is(Op::OpTypeUntypedPointerKHR) ||
                       (IsVariable(root) && IsBlock(module_, DataTypeOf(module_, root)));
    Add(it, StorageOf(StorageClassOf(pointer), block), type, bits != 0 && bits % 16 == 0);
  }

  void AddAccesses() {
    stage_.ForEachCandidate({Op::OpLoad},
                            [&](Instruction it) { AddAccess(it, module_.ResultType(it)); });
    stage_.ForEachCandidate({Op::OpStore},
                            [&](Instruction it) { AddAccess(it, module_.TypeOf(it.arg(1))); });
    stage_.ForEachCandidate(OpcodeClass::kAtomic,
                            [&](Instruction it) { AddAccess(it, AtomicDataType(module_, it)); });
  }

  void AddInterface() {
    std::vector<Instruction> halves;
    stage_.ForEachCandidate({Op::OpVariable}, [&](Instruction variable) {
      if (VariableClass(variable) != StorageClass::Input &&
          VariableClass(variable) != StorageClass::Output)
        return;
      const Instruction type = DataTypeOf(module_, variable);
      if (widths_[type] == 0 || !stage_.AnswersFor(variable)) return;
      if (Holds(type, 8))
        needs_.faults.push_back({"an input or output cannot hold 8-bit data",
                                 "VUID-RuntimeSpirv-None-10980", stage_.SiteOf(variable)});
      if (Holds(type, 16)) halves.push_back(variable);
    });
    if (halves.empty()) return;
    needs_.features.push_back(
        {.any_of = {storageInputOutput16},
         .what = "a 16-bit input or output",
         .vuid = "VUID-RuntimeSpirv-storageInputOutput16-11162",
         .site = stage_.SiteOf(halves.front()),
         .variables = stage_.SitesOf(halves),
         .help = "give these variables 32-bit types, and convert inside the shader"});
  }

  const Stage& stage_;
  const Module& module_;
  DeviceNeeds& needs_;
  const TypeTable<uint32_t>& widths_;
};

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (std::ranges::any_of(stage.module.All(Op::OpTypeInt), SmallWidth) ||
      std::ranges::any_of(stage.module.All(Op::OpTypeFloat), SmallWidth))
    SmallStorage(stage, needs).Run();
}

}  // namespace

const DevicePass device_passes::kSmallStorage = {Run};

}  // namespace spvfit
