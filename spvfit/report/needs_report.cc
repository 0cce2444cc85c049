#include "spvfit/report/needs_report.h"

#include "absl/strings/str_cat.h"

namespace spvfit {

std::vector<std::string> DeclaredCapabilityNames(const Module& module) {
  std::vector<std::string> names;
  for (const Instruction it : module.All(Op::OpCapability)) {
    const Token* token = FindEnumerant(OperandKind::kCapability, it.arg(0));
    names.push_back(token != nullptr ? std::string(token->name()) : absl::StrCat(it.arg(0)));
  }
  return names;
}

std::vector<std::string_view> DeclaredExtensionNames(const Module& module) {
  std::vector<std::string_view> names;
  for (const Instruction it : module.All(Op::OpExtension)) names.push_back(it.string_arg(0));
  return names;
}

std::vector<std::string_view> UndecidedNames(const Analysis& analysis) {
  std::vector<std::string_view> names = analysis.comparison.undecided.List();
  names.insert(names.end(), analysis.declared.private_extensions.begin(),
               analysis.declared.private_extensions.end());
  return names;
}

}  // namespace spvfit
