// 8- and 16-bit types: storing them and computing with them take different capabilities
// (SPIR-V 2.16.3, SPV_KHR_16bit_storage, SPV_KHR_8bit_storage).

#include <algorithm>
#include <array>

#include "analyzer/module/operands.h"
#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;
using spv::StorageClass;

// The small scalars that a type holds, not counting those behind pointers.
using Held = uint8_t;
constexpr Held kInt8 = 1;
constexpr Held kInt16 = 2;
constexpr Held kHalf = 4;
// Floats with an encoding: their own capabilities allow arithmetic, but not storage.
constexpr Held kEncoded8 = 8;
constexpr Held kEncoded16 = 16;
constexpr Held kAny8 = kInt8 | kEncoded8;
constexpr Held kAny16 = kInt16 | kHalf | kEncoded16;

Held SmallScalar(Instruction type) {
  if (WidthOf(type) == 8) return IsInteger(type) ? kInt8 : kEncoded8;
  if (WidthOf(type) != 16) return 0;
  if (IsInteger(type)) return kInt16;
  return IsHalf(type) ? kHalf : kEncoded16;
}

class ShaderRules {
 public:
  ShaderRules(const PassContext& context, NeedList& needs)
      : module_(context.module),
        declared_(context.declared),
        needs_(needs),
        held_(module_, [](Instruction type, const TypeTable<Held>& table) {
          Held held = SmallScalar(type);
          for (const Id part : PartsOf(type)) held |= table[part];
          return held;
        }) {}

  void Run() {
    module_.ForEach({Op::OpTypeInt, Op::OpTypeFloat},
                    [&](Instruction type) { AddDeclaration(type); });
    module_.ForEach({Op::OpVariable, Op::OpUntypedVariableKHR}, [&](Instruction it) {
      AddStorage(it, VariableClass(it), DataTypeOf(module_, it));
    });
    for (const Instruction type : module_.All(Op::OpTypePointer)) {
      if (StorageClassOf(type) == StorageClass::PhysicalStorageBuffer)
        AddStorage(type, StorageClassOf(type), PointeeOf(module_, type));
    }
    for (Instruction it = module_.First(); it; it = module_.Next(it)) AddUse(it);
  }

 private:
  // AMD's extensions allowed 16-bit floats before any capability did.
  AnyOf<Extension> AmdHalfExtensions() const {
    if (declared_.enabled.contains(Float16)) return {};
    for (const Extension it : {Extension::SPV_AMD_gpu_shader_half_float,
                               Extension::SPV_AMD_gpu_shader_half_float_fetch}) {
      if (declared_.extensions.contains(it)) return {it};
    }
    return {};
  }

  void AddDeclaration(Instruction type) {
    const auto or_storage = [](Capability arithmetic) {
      return AnyOf<Capability>{arithmetic, StorageBuffer16BitAccess, StoragePushConstant16,
                               StorageInputOutput16, WorkgroupMemoryExplicitLayout16BitAccessKHR};
    };
    const Held held = SmallScalar(type);
    if (held == kInt8) {
      needs_.Require(type, "an 8-bit integer type",
                     {Int8, StorageBuffer8BitAccess, StoragePushConstant8,
                      WorkgroupMemoryExplicitLayout8BitAccessKHR});
    } else if (held == kInt16) {
      needs_.Require(type, "a 16-bit integer type", or_storage(Int16));
    } else if (held == kHalf && amd_half_.empty()) {
      needs_.Require(type, "a 16-bit float type", or_storage(Float16));
    } else if (held == kHalf) {
      needs_.Add(type, "a 16-bit float type", ExtensionOnly(amd_half_));
    }
  }

  void AddArithmetic(Instruction site, Held held, Basis basis = Basis::kRequired) {
    if ((held & kInt8) != 0) needs_.Require(site, "computing with 8-bit integers", {Int8}, basis);
    if ((held & kInt16) != 0)
      needs_.Require(site, "computing with 16-bit integers", {Int16}, basis);
    if ((held & kHalf) != 0 && amd_half_.empty())
      needs_.Require(site, "computing with 16-bit floats", {Float16}, basis);
  }

  void AddStorage(Instruction site, StorageClass storage, Instruction type, bool untyped = false) {
    const Held held = held_[type];
    if (held == 0) return;
    const auto add = [&](Held which, std::string_view what, Capability capability) {
      if ((held & which) != 0) needs_.Require(site, what, {capability}, Basis::kOftenOmitted);
    };
    if (storage == StorageClass::ShaderRecordBufferKHR) {
      // SPV_KHR_ray_tracing adds this class to the storage capabilities; SPIRV-Tools does not.
      AddStorage(site, StorageClass::StorageBuffer, type);
      AddArithmetic(site, held, Basis::kPossible);
    } else if (storage == StorageClass::StorageBuffer ||
               storage == StorageClass::PhysicalStorageBuffer) {
      add(kAny8, "8-bit data in a storage buffer", StorageBuffer8BitAccess);
      add(kAny16, "16-bit data in a storage buffer", StorageBuffer16BitAccess);
    } else if (storage == StorageClass::Uniform) {
      add(kAny8, "8-bit data in the Uniform class", UniformAndStorageBuffer8BitAccess);
      add(kAny16, "16-bit data in the Uniform class",
          IsBufferBlock(module_, type) ? StorageBuffer16BitAccess
                                       : UniformAndStorageBuffer16BitAccess);
    } else if (storage == StorageClass::PushConstant) {
      add(kAny8, "8-bit data in push constants", StoragePushConstant8);
      add(kAny16, "16-bit data in push constants", StoragePushConstant16);
    } else if (storage == StorageClass::Input || storage == StorageClass::Output) {
      add(kAny16, "a 16-bit input or output", StorageInputOutput16);
      AddArithmetic(site, held & kInt8);
    } else if (storage == StorageClass::Workgroup && (untyped || IsBlock(module_, type))) {
      add(kAny8, "8-bit data in a Workgroup block", WorkgroupMemoryExplicitLayout8BitAccessKHR);
      add(kAny16, "16-bit data in a Workgroup block", WorkgroupMemoryExplicitLayout16BitAccessKHR);
    } else {
      AddArithmetic(site, held);
    }
  }

  void AddAccess(Instruction it, Instruction value_type) {
    if (held_[value_type] == 0) return;
    const Instruction pointer = module_.TypeOf(it.arg(0));
    if (pointer.is(Op::OpTypeUntypedPointerKHR))
      AddStorage(it, StorageClassOf(pointer), value_type, /*untyped=*/true);
    if (value_type.is(Op::OpTypeStruct) || IsArray(value_type))
      AddArithmetic(it, held_[value_type]);
  }

  // SPV_KHR_untyped_pointers and SPV_NV_raw_access_chains: a chain sees a buffer as any type.
  void AddReinterpretation(Instruction chain, Instruction type) {
    const StorageClass storage = StorageClassOf(module_.ResultType(chain));
    if (storage == StorageClass::StorageBuffer || storage == StorageClass::PhysicalStorageBuffer ||
        storage == StorageClass::PushConstant) {
      AddStorage(chain, storage, type);
    } else if (storage == StorageClass::Uniform) {
      // A raw chain into this class is into a BufferBlock.
      AddStorage(chain, chain.is(Op::OpRawAccessChainNV) ? StorageClass::StorageBuffer : storage,
                 type);
    }
  }

  void AddUse(Instruction it) {
    switch (it.opcode()) {
      case Op::OpRawAccessChainNV:
        return AddReinterpretation(it, PointeeOf(module_, module_.ResultType(it)));
      case Op::OpUntypedAccessChainKHR:
      case Op::OpUntypedInBoundsAccessChainKHR:
      case Op::OpUntypedPtrAccessChainKHR:
      case Op::OpUntypedInBoundsPtrAccessChainKHR:
        AddReinterpretation(it, module_.Def(it.arg(0)));
        break;
      case Op::OpLoad:
        return AddAccess(it, module_.ResultType(it));
      case Op::OpStore:
        return AddAccess(it, module_.TypeOf(it.arg(1)));
      case Op::OpCopyMemory:
        return AddArithmetic(it, held_[PointeeOf(module_, module_.TypeOf(it.arg(0)))]);
      case Op::OpCopyObject:
      case Op::OpFConvert:
      case Op::OpSConvert:
      case Op::OpUConvert:
        return;
      default:
        break;
    }
    const OpcodeClass opcode_class = it.info().opcode_class;
    if (opcode_class == OpcodeClass::kAnnotation || opcode_class == OpcodeClass::kDebug) return;
    if (it.is(Op::OpExtInst) && module_.ImportOf(it).non_semantic) return;
    Held held = held_[it.type_id()];
    ForEachUsedId(module_, it, [&](Id id) { held |= held_[module_.Def(id).type_id()]; });
    if (held != 0) AddArithmetic(it, held);
  }

  const Module& module_;
  const Declared& declared_;
  NeedList& needs_;
  TypeTable<Held> held_;
  AnyOf<Extension> amd_half_ = AmdHalfExtensions();
};

// Kernels have no storage capabilities, but Float16Buffer allows pointers to halves.
void AddKernelRules(const Module& module, NeedList& needs) {
  std::vector<Id> halves;
  module.ForEach({Op::OpTypeInt, Op::OpTypeFloat, Op::OpTypeVector}, [&](Instruction type) {
    const Held held = SmallScalar(type);
    if (held == kInt8) needs.Require(type, "an 8-bit integer type", {Int8});
    if (held == kInt16) needs.Require(type, "a 16-bit integer type", {Int16});
    if (held == kHalf) needs.Require(type, "a 16-bit float type", {Float16Buffer, Float16});
    if (IsHalf(ScalarOf(module, type))) halves.push_back(type.result_id());
  });
  if (halves.empty()) return;
  std::vector<bool> is_half(module.id_limit());
  for (const Id type : halves) is_half[type] = true;
  for (const Op opcode : module.opcodes()) {
    if (!FindOpcode(opcode)->has_type) continue;
    for (const Instruction it : module.All(opcode)) {
      if (is_half[it.word(1)])
        needs.Require(it, "a 16-bit float value", {Float16}, Basis::kOftenOmitted);
    }
  }
}

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  if (std::ranges::none_of(module.All(Op::OpTypeInt), SmallScalar) &&
      std::ranges::none_of(module.All(Op::OpTypeFloat), SmallScalar))
    return;
  if (context.declared.is_kernel) {
    AddKernelRules(module, needs);
  } else {
    ShaderRules(context, needs).Run();
  }
}

constexpr std::array kDecided = {Int8,
                                 Int16,
                                 Float16,
                                 Float16Buffer,
                                 StorageBuffer16BitAccess,
                                 UniformAndStorageBuffer16BitAccess,
                                 StoragePushConstant16,
                                 StorageInputOutput16,
                                 StorageBuffer8BitAccess,
                                 UniformAndStorageBuffer8BitAccess,
                                 StoragePushConstant8,
                                 WorkgroupMemoryExplicitLayout8BitAccessKHR,
                                 WorkgroupMemoryExplicitLayout16BitAccessKHR};

}  // namespace

const Pass passes::kSmallTypes = {"small types", Run, kDecided};

}  // namespace spvfit
