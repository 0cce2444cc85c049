#include "analyzer/query/built_in_access.h"

#include "analyzer/query/constants.h"
#include "analyzer/query/pointers.h"
#include "analyzer/query/types.h"

namespace spvfit {
namespace {

using spv::Decoration;

class Finder {
 public:
  explicit Finder(const Module& module) : module_(module) {}

  std::vector<BuiltInAccess> Run() && {
    module_.ForEach({Op::OpAccessChain, Op::OpInBoundsAccessChain}, [&](Instruction it) {
      if (IsInterfacePointer(it.word(3))) AddChain(it);
    });
    for (const Instruction it : module_.All(Op::OpLoad)) AddWhole(it, it.word(3));
    module_.ForEach({Op::OpStore, Op::OpCopyMemory},
                    [&](Instruction it) { AddWhole(it, it.word(1)); });
    for (const Instruction it : module_.All(Op::OpCopyMemory)) AddWhole(it, it.word(2));
    return std::move(accesses_);
  }

 private:
  bool IsInterfacePointer(Id pointer) const {
    const spv::StorageClass storage = StorageClassOf(module_.Def(module_.Def(pointer).word(1)));
    return storage == spv::StorageClass::Input || storage == spv::StorageClass::Output;
  }

  bool AddVariable(Instruction site, Instruction pointer) {
    const auto built_in = module_.decorations().Find(pointer.result_id(), Decoration::BuiltIn);
    if (built_in)
      accesses_.push_back({site, static_cast<spv::BuiltIn>(*built_in), pointer,
                           DataTypeOf(module_, pointer), false});
    return built_in.has_value();
  }

  void AddMember(Instruction site, Instruction pointer, Instruction block, uint32_t member,
                 uint32_t built_in) {
    accesses_.push_back({site, static_cast<spv::BuiltIn>(built_in), RootPointerOf(module_, pointer),
                         PartAt(module_, block, member), true});
  }

  void AddChain(Instruction it) {
    const AccessChain chain = AccessChain::Of(module_, it);
    if (AddVariable(it, module_.Def(chain.base))) return;
    Instruction type = chain.base_type;
    for (const Id index : chain.indices) {
      if (!type.is(Op::OpTypeStruct)) {
        type = PartAt(module_, type, 0);
        continue;
      }
      const uint32_t member = FixedValue(module_, index).value_or(0);
      if (const auto built_in =
              module_.decorations().Find(type.result_id(), Decoration::BuiltIn, member)) {
        AddMember(it, it, type, member, *built_in);
      }
      return;
    }
  }

  void AddWhole(Instruction site, Id pointer_id) {
    if (!IsInterfacePointer(pointer_id)) return;
    const Instruction pointer = module_.Def(pointer_id);
    if (AddVariable(site, pointer)) return;
    const Instruction block =
        WithoutArrays(module_, PointeeOf(module_, module_.ResultType(pointer)));
    if (!block.is(Op::OpTypeStruct)) return;
    for (const Decorations::Entry& entry :
         module_.decorations().All(Decoration::BuiltIn, block.result_id())) {
      AddMember(site, pointer, block, entry.member, entry.value);
    }
  }

  const Module& module_;
  std::vector<BuiltInAccess> accesses_;
};

}  // namespace

std::vector<BuiltInAccess> FindBuiltInAccesses(const Module& module) {
  return Finder(module).Run();
}

}  // namespace spvfit
