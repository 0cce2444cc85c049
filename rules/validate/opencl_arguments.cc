// "Kernel Arguments".

#include <algorithm>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "analyzer/query/kernel_types.h"
#include "rules/validate/opencl.h"

namespace spvfit {
namespace {

using enum Op;

// Extensions may allow further types, and their capabilities decide that.
bool IsOfAnExtension(Instruction type) {
  return !IsPointer(type) && !type.info().token.requirement().extensions.empty();
}

class ArgumentRules {
 public:
  explicit ArgumentRules(const Module& module)
      : module_(module), is_data_(module, [&](Instruction type, const TypeTable<uint8_t>& table) {
          if (!type.is(OpTypeStruct) && !type.is(OpTypeVector) && !type.is(OpTypeArray))
            return IsInteger(type) || IsFloat(type) || IsPointer(type) || IsOfAnExtension(type);
          // The specification leaves out arrays as members, which OpenCL C allows. A pointer may be
          // declared after the struct that holds it.
          return std::ranges::all_of(PartsOf(type), [&](Id part) {
            return table[part] != 0 || IsPointer(module.Def(part));
          });
        }) {
    module.ForEach(OpcodeClass::kDeviceSideEnqueue, [&](Instruction it) {
      enqueued_types_.insert(TypeOfFunction(module, InvokedBy(module, it)).result_id());
    });
  }

  // Empty if the parameter is allowed.
  std::string FaultOf(Instruction function, Instruction parameter) const {
    const Instruction type = module_.ResultType(parameter);
    if (!IsPointer(type)) return FaultOfValue(type);
    if (IsByValue(module_, parameter)) {
      const Instruction pointee = PointeeOf(module_, type);
      return pointee && is_data_[pointee] == 0 ? std::string(kBadMember) : "";
    }
    using enum spv::StorageClass;
    const spv::StorageClass storage = StorageClassOf(type);
    if (IsGlobalMemory(storage) || storage == Workgroup || storage == UniformConstant ||
        storage == CodeSectionINTEL)
      return "";
    // Compilers make a kernel of each block that is enqueued, whose argument points to the block.
    if (storage == Generic &&
        enqueued_types_.contains(TypeOfFunction(module_, function).result_id()))
      return "";
    return absl::StrCat("a kernel's argument must not point to ",
                        NameOf(OperandKind::kStorageClass, storage),
                        " memory, only to CrossWorkgroup, Workgroup or UniformConstant");
  }

 private:
  static constexpr std::string_view kBadMember =
      "a struct or vector that is a kernel's argument may hold only numbers and pointers";

  std::string FaultOfValue(Instruction type) const {
    if (type.is(OpTypeStruct) || type.is(OpTypeVector))
      return is_data_[type] != 0 ? "" : std::string(kBadMember);
    if (IsInteger(type) || IsFloat(type) || type.is(OpTypeSampler) || type.is(OpTypeImage) ||
        type.is(OpTypePipe) || type.is(OpTypeQueue) || IsOfAnExtension(type))
      return "";
    return absl::StrCat("a kernel's argument must not be an ", NameOf(type.opcode()));
  }

  const Module& module_;
  // Whether the host can write a value of the type as plain bytes.
  TypeTable<uint8_t> is_data_;
  absl::flat_hash_set<Id> enqueued_types_;
};

}  // namespace

void AddOpenClArgumentFaults(const Analysis& analysis, std::vector<OpenClFault>& faults) {
  if (analysis.entry_points.empty()) return;
  const Module& module = analysis.module;
  const ArgumentRules rules(module);
  for (const EntryPoint* entry_point : analysis.entry_points) {
    const Instruction function = module.Def(entry_point->function);
    for (const Instruction parameter : ParametersOf(module, function)) {
      if (std::string fault = rules.FaultOf(function, parameter); !fault.empty())
        faults.push_back({{.message = std::move(fault), .site = module.SiteOf(parameter)}});
    }
  }
}

}  // namespace spvfit
