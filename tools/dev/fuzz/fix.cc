// Whatever loads can be fixed, and the result differs only in its declarations. Whatever is
// rewritten for a version or a device loads again, and keeps its bindings.

#include <vector>

#include "analyzer/module/loader.h"
#include "analyzer/query/types.h"
#include "rules/fix/declarations.h"
#include "rules/fix/draft.h"
#include "tools/dev/fuzz/target.h"

namespace spvfit {
namespace {

std::vector<uint32_t> WithoutDeclarations(const Module& module) {
  std::vector<uint32_t> words;
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    if (it.opcode() != Op::OpCapability && it.opcode() != Op::OpExtension)
      words.insert(words.end(), it.words().begin(), it.words().end());
  }
  return words;
}

std::vector<uint32_t> BindingsOf(const Module& module) {
  std::vector<uint32_t> bindings;
  for (const Decorations::Entry& it : module.decorations().All(spv::Decoration::Binding)) {
    if (IsVariable(module.Def(it.target))) bindings.insert(bindings.end(), {it.target, it.value});
  }
  return bindings;
}

// A device that calls for every rewrite.
DeviceGoal PoorestDevice(const Module& module) {
  DeviceGoal device = {.lacking = DeclaredBy(module), .lacks_local_size_id = true};
  device.twins = Names{CapabilitySet::All(), ExtensionSet::All()} - device.lacking;
  device.lacking.extensions.insert(Extension::SPV_KHR_storage_buffer_storage_class);
  for (const Instruction it : module.All(Op::OpVariable))
    device.read_only.push_back(module.SiteOf(it));
  device.write_only = device.read_only;
  return device;
}

void RequireSound(const Module& module, Version version, const std::optional<DeviceGoal>& device) {
  const Draft draft(module, version, device);
  if (draft.obstacle()) {
    const Site site = draft.obstacle()->site;
    Require(!site || module.SiteOf(module.At(site)) == site, "an obstacle is in the module");
    return;
  }
  const LoadResult reloaded = Load(draft.Words());
  const auto* result = std::get_if<Module>(&reloaded);
  Require(result != nullptr, "the rewritten module loads");
  Require(result->version() == version, "it has the version");
  Require(BindingsOf(*result) == BindingsOf(module), "bindings stay");
}

}  // namespace

void Fuzz(std::string_view input) {
  const LoadResult loaded = Load(input);
  const auto* module = std::get_if<Module>(&loaded);
  if (module == nullptr) return;
  const LoadResult reloaded = Load(ApplyToWords(*module, PlanFix(Analysis(*module))));
  const auto* fixed = std::get_if<Module>(&reloaded);
  Require(fixed != nullptr, "the fixed module loads");
  Require(WithoutDeclarations(*fixed) == WithoutDeclarations(*module), "only declarations change");

  for (const Version version : {k1_0, k1_3, LatestVersion()})
    RequireSound(*module, version, std::nullopt);
  RequireSound(*module, k1_0, PoorestDevice(*module));
}

}  // namespace spvfit
