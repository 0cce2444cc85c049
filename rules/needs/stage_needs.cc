#include "rules/needs/stage_needs.h"

#include <algorithm>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// What GLSL calls a scalar, and what it puts before "vec" or "mat".
struct Spelling {
  std::string scalar;
  std::string prefix;
};

Spelling SpellingOf(ScalarType type) {
  switch (type.kind) {
    case ScalarType::kInteger: {
      const std::string name = type.is_signed ? "int" : "uint";
      if (type.width == 32) return {name, name.substr(0, 1)};
      return {absl::StrCat(name, type.width, "_t"), absl::StrCat(name.substr(0, 1), type.width)};
    }
    case ScalarType::kIeeeFloat:
      if (type.width == 32) return {"float", ""};
      if (type.width == 64) return {"double", "d"};
      return {absl::StrCat("float", type.width, "_t"), absl::StrCat("f", type.width)};
    case ScalarType::kBFloat16:
      return {"bfloat16_t", "bf16"};
    case ScalarType::kFloat8E4M3:
      return {"floate4m3_t", "fe4m3"};
    case ScalarType::kFloat8E5M2:
      return {"floate5m2_t", "fe5m2"};
    case ScalarType::kOther:
      break;
  }
  // Only a Boolean has a width of one bit.
  return type.width == 1 ? Spelling{"bool", "b"} : Spelling{"opaque", "opaque "};
}

std::string ElementName(const ValueType& type) {
  if (type.members != 0) return "struct of " + Counted(type.members, "member");
  const auto [scalar, prefix] = SpellingOf(type.scalar);
  if (type.components == 0) return scalar;
  if (type.columns == 0) return absl::StrCat(prefix, "vec", type.components);
  if (type.columns == type.components) return absl::StrCat(prefix, "mat", type.columns);
  return absl::StrCat(prefix, "mat", type.columns, "x", type.components);
}

}  // namespace

std::string ValueType::Name() const {
  if (elements == 0) return ElementName(*this);
  return absl::StrCat(ElementName(*this), "[", exact ? absl::StrCat(elements) : "?", "]");
}

const StageBuiltIn* StageInterface::Find(spv::BuiltIn built_in) const {
  const auto found = std::ranges::find(built_ins, built_in, &StageBuiltIn::built_in);
  return found != built_ins.end() ? &*found : nullptr;
}

const StageBuiltIn* StageInterface::Accessed(spv::BuiltIn built_in) const {
  const auto found = std::ranges::find_if(
      built_ins, [&](const StageBuiltIn& it) { return it.built_in == built_in && it.is_accessed; });
  return found != built_ins.end() ? &*found : nullptr;
}

std::string Payload::TypeName() const {
  if (members.empty()) return type.Name();
  const auto name = [](std::string* out, const ValueType& it) { *out += it.Name(); };
  return absl::StrCat("struct {", absl::StrJoin(members, ", ", name),
                      members.size() < type.members ? ", ...}" : "}");
}

}  // namespace spvfit
