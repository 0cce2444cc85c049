// Whether `fix` is sound, minimal and complete, with SPIRV-Tools' validator as the judge.

#include <map>
#include <optional>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/fix/declarations.h"
#include "rules/solve/blame.h"
#include "spirv-tools/libspirv.hpp"
#include "tools/dev/conformance/suite.h"

namespace spvfit {
namespace {

using Environments = std::set<spv_target_env>;
using Counts = std::map<std::string, size_t>;

Environments WhereValid(const Module& module, const Environments& candidates) {
  Environments valid;
  spvtools::ValidatorOptions options;
  options.SetFriendlyNames(false);
  for (const spv_target_env environment : candidates) {
    const spvtools::SpirvTools tools(environment);
    if (tools.Validate(module.words().data(), module.words().size(), options))
      valid.insert(environment);
  }
  return valid;
}

const Environments& AllEnvironments() {
  static const Environments kAll = {
      SPV_ENV_UNIVERSAL_1_6,        SPV_ENV_VULKAN_1_0,          SPV_ENV_VULKAN_1_1,
      SPV_ENV_VULKAN_1_1_SPIRV_1_4, SPV_ENV_VULKAN_1_2,          SPV_ENV_VULKAN_1_3,
      SPV_ENV_VULKAN_1_4,           SPV_ENV_OPENGL_4_5,          SPV_ENV_OPENCL_1_2,
      SPV_ENV_OPENCL_EMBEDDED_1_2,  SPV_ENV_OPENCL_2_0,          SPV_ENV_OPENCL_EMBEDDED_2_0,
      SPV_ENV_OPENCL_2_1,           SPV_ENV_OPENCL_EMBEDDED_2_1, SPV_ENV_OPENCL_2_2,
      SPV_ENV_OPENCL_EMBEDDED_2_2};
  return kAll;
}

Module Edited(const Module& module, const Edit& edit) {
  return std::get<Module>(Load(ApplyToWords(module, edit)));
}

Module FixedCopy(const Module& module) { return Edited(module, PlanFix(Analysis(module))); }

Names DeclaredAndImplied(const Module& module) {
  const Declared declared = DeclaredBy(module);
  return {declared.enabled, declared.extensions};
}

std::string Difference(const Names& from, const Names& to) {
  const auto list = [](std::string_view verb, const Names& names) {
    return names.empty() ? "" : absl::StrCat(verb, absl::StrJoin(names.List(), " "));
  };
  return list(" lacks ", from - to) + list(" gains ", to - from);
}

// Counts the needed declarations that the validator lets go, by the rule that wants them.
void DropEachDeclaration(const Module& fixed, size_t& tried, Counts& unenforced) {
  const Analysis analysis(fixed);
  const auto drop = [&](const Edit& edit, const std::optional<Blame>& reason) {
    ++tried;
    if (WhereValid(Edited(fixed, edit), {SPV_ENV_UNIVERSAL_1_6}).empty()) return;
    ++unenforced[absl::StrCat(edit.remove.List().front(), ": ",
                              reason ? reason->what : "NO REASON")];
  };
  for (const Capability it : analysis.needed.capabilities & analysis.declared.capabilities) {
    drop({.add = {.capabilities = ImpliedBy(it) - analysis.declared.capabilities},
          .remove = {.capabilities = {it}}},
         WhyNeeded(fixed, it, analysis.needs));
  }
  for (const Extension it : analysis.needed.extensions)
    drop({.remove = {.extensions = {it}}}, WhyNeeded(fixed, it, analysis.needs, analysis.needed));
}

size_t Total(const Counts& counts) {
  size_t total = 0;
  for (const auto& [what, count] : counts) total += count;
  return total;
}

void RecordCounts(Suite& suite, std::string_view what, const Counts& counts, size_t of) {
  suite.Record(absl::StrCat("\n", what, ": ", Total(counts), " of ", of));
  for (const auto& [kind, count] : counts)
    suite.Record(absl::StrCat(absl::Dec(count, absl::kSpacePad5), " ", kind));
}

}  // namespace

void ExerciseFix(Suite& suite, std::span<const ValidModule> modules) {
  size_t tried = 0;
  Counts unenforced;
  Counts left_invalid;
  Counts different;
  for (const auto& [name, module] : modules) {
    const Environments environments = WhereValid(module, AllEnvironments());
    const Module fixed = FixedCopy(module);
    const Names fixed_names = DeclaredAndImplied(fixed);
    suite.Expect(WhereValid(fixed, environments) == environments, name,
                 "once fixed, is invalid where it was valid:" +
                     Difference(DeclaredBy(module), DeclaredBy(fixed)));
    suite.Expect(PlanFix(Analysis(fixed)).empty(), name, "is changed by a second fix");
    DropEachDeclaration(fixed, tried, unenforced);

    const Module restored = FixedCopy(Edited(module, {.remove = DeclaredBy(module)}));
    const std::string difference = Difference(fixed_names, DeclaredAndImplied(restored));
    if (WhereValid(restored, environments) != environments) ++left_invalid[name + difference];
    if (!difference.empty()) ++different[difference.substr(1)];
  }
  RecordCounts(suite, "Needed declarations that the validator does not insist on", unenforced,
               tried);
  RecordCounts(
      suite, "Modules that, stripped of declarations and fixed, are invalid where they were valid",
      left_invalid, modules.size());
  RecordCounts(suite, "Modules that, stripped and fixed, differ from the fixed original", different,
               modules.size());
  suite.Expect(Total(left_invalid) * 200 <= modules.size(), "fix",
               "restores fewer than 99.5 % of stripped modules");
  suite.Expect(Total(different) * 100 <= modules.size() * 3, "fix",
               "restores the same declarations to fewer than 97 % of stripped modules");
}

}  // namespace spvfit
