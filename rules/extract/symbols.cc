#include "rules/extract/symbols.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "analyzer/module/operands.h"
#include "analyzer/query/constants.h"
#include "analyzer/query/kernel_types.h"
#include "analyzer/query/linkage.h"
#include "support/bytes/digest.h"

namespace spvfit {
namespace {

// Each type's structure as text. Parts come first, so nothing recurses.
class TypeTexts {
 public:
  explicit TypeTexts(const Module& module) : module_(module), texts_(module.node_count()) {
    for (NodeIndex node = 0; node < module.node_count(); ++node) {
      const Instruction head = module.NodeHead(node);
      if (head.info().declares_type) texts_[node] = Shortened(Spell(head));
    }
  }

  // A pointer that is declared forward is how a type refers to itself, so its pointee is left out
  // until the pointer's own declaration.
  std::string Of(Instruction type) const {
    const NodeIndex node = module_.NodeOf(type.result_id());
    if (node != kNoNode && !texts_[node].empty()) return texts_[node];
    return IsPointer(type) ? absl::StrCat("ptr<", ClassOf(type), ", ...>") : "?";
  }

 private:
  static std::string_view ClassOf(Instruction pointer) {
    return NameOf(OperandKind::kStorageClass, StorageClassOf(pointer));
  }

  // Nested structs could double the text at each level, so a digest stands for most of a long one.
  static std::string Shortened(std::string text) {
    constexpr size_t kLongest = 400;
    constexpr size_t kKept = 60;
    if (text.size() <= kLongest) return text;
    const Digest digest = DigestOf(text);
    return absl::StrCat(text.substr(0, kKept), "...#", absl::Hex(digest.high, absl::kZeroPad16),
                        absl::Hex(digest.low, absl::kZeroPad16));
  }

  std::string OfId(Id id) const {
    if (!IsConstant(module_.Def(id))) return Of(module_.Def(id));
    const std::optional<uint64_t> value = FixedValue(module_, id);
    return value ? absl::StrCat(*value) : "?";
  }

  std::string List(std::span<const Id> ids) const {
    return absl::StrJoin(ids, ", ", [&](std::string* out, Id id) { *out += OfId(id); });
  }

  // Such as "Image<void, 2D, 0, 0, 0, 0, Unknown, ReadOnly>".
  std::string SpellByGrammar(Instruction type) const {
    std::vector<std::string> parts;
    ForEachOperand(module_, type, [&](const Operand& operand) {
      if (operand.is_use()) {
        parts.push_back(OfId(operand.words[0]));
      } else if (InfoOf(operand.spec.kind).category == Category::kValueEnum) {
        parts.emplace_back(NameOf(operand.spec.kind, operand.words[0]));
      } else if (operand.spec.kind == OperandKind::kLiteralString) {
        parts.emplace_back(Instruction::StringAt(operand.words));
      } else if (!operand.is_id()) {
        parts.push_back(absl::StrCat(operand.words[0]));
      }
    });
    const std::string_view name = NameOf(type.opcode()).substr(std::string_view("OpType").size());
    return parts.empty() ? std::string(name)
                         : absl::StrCat(name, "<", absl::StrJoin(parts, ", "), ">");
  }

  std::string Spell(Instruction type) const {
    if (IsIeeeFloat(type)) return absl::StrCat("f", WidthOf(type));
    switch (type.opcode()) {
      case Op::OpTypeVoid:
        return "void";
      case Op::OpTypeBool:
        return "bool";
      case Op::OpTypeInt:
        return absl::StrCat(IsSigned(type) ? "s" : "i", WidthOf(type));
      case Op::OpTypeVector:
        return absl::StrCat(OfId(type.arg(0)), "x", ComponentCount(type));
      case Op::OpTypeArray:
        return absl::StrCat("array<", List(type.args()), ">");
      case Op::OpTypePointer:
        return absl::StrCat("ptr<", ClassOf(type), ", ", OfId(type.arg(1)), ">");
      case Op::OpTypeStruct:
        return absl::StrCat(
            module_.decorations().Has(type.result_id(), spv::Decoration::CPacked) ? "packed" : "",
            "{", List(type.args()), "}");
      case Op::OpTypeFunction:
        return absl::StrCat(OfId(type.arg(0)), "(", List(type.args(1)), ")");
      default:
        return SpellByGrammar(type);
    }
  }

  const Module& module_;
  std::vector<std::string> texts_;
};

void MarkUnresolved(const Module& module, Symbols& symbols) {
  std::vector<Instruction> imported;
  imported.reserve(symbols.imports.size());
  for (const Symbol& it : symbols.imports) imported.push_back(module.At(it.site));
  const std::vector<Instruction> unused = Unreferenced(module, std::move(imported));
  absl::flat_hash_set<std::string_view> wanted;
  for (const Symbol& it : symbols.imports) {
    if (!std::ranges::binary_search(unused, module.At(it.site))) wanted.insert(it.name);
  }
  for (const Symbol& it : symbols.exports) wanted.erase(it.name);
  for (Symbol& it : symbols.imports) it.is_unresolved = wanted.contains(it.name);
}

}  // namespace

Symbols SymbolsOf(const Module& module, const std::optional<LinkedPart>& link) {
  std::vector<Linkage> linkages = LinkagesOf(module);
  // Compilers import the built-in variables, which the device provides.
  std::erase_if(linkages, [&](const Linkage& it) {
    return IsVariable(it.target) &&
           module.decorations().Has(it.target.result_id(), spv::Decoration::BuiltIn);
  });
  Symbols symbols;
  if (linkages.empty()) return symbols;
  const TypeTexts types(module);
  symbols.exports.reserve(linkages.size());
  for (const auto& [target, name, linkage] : linkages) {
    const Instruction type =
        IsVariable(target) ? module.ResultType(target) : TypeOfFunction(module, target);
    (linkage == spv::LinkageType::Import ? symbols.imports : symbols.exports)
        .push_back({std::string(name), module.SiteOf(target), types.Of(type),
                    linkage == spv::LinkageType::LinkOnceODR});
  }
  if (link) {
    for (Symbol& it : symbols.imports)
      it.is_unresolved = std::ranges::binary_search(link->unresolved_imports, it.name);
  } else if (!symbols.imports.empty()) {
    MarkUnresolved(module, symbols);
  }
  return symbols;
}

}  // namespace spvfit
