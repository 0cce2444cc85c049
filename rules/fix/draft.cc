#include "rules/fix/draft.h"

#include <utility>
#include <variant>

#include "absl/strings/str_cat.h"
#include "analyzer/module/loader.h"
#include "rules/fix/declarations.h"
#include "rules/solve/blame.h"

namespace spvfit {
namespace {

Fault Outside(const std::optional<Blame>& blame, Version bound, std::string_view side) {
  return {.message = absl::StrCat(blame ? blame->what : "the module", " needs SPIR-V ",
                                  ToString(bound), side),
          .site = blame ? blame->site : Site()};
}

// What the module's version does not allow, whatever else it were to declare.
Obstacle FindObstacle(const Analysis& analysis, const Edit& edit) {
  const Module& module = analysis.module;
  const Triple& needed = analysis.needed;
  if (needed.version > module.version()) {
    // A needless declaration is about to go, and is no cause.
    std::vector<SitedNeed> binding = analysis.needs;
    std::erase_if(binding, [](const SitedNeed& it) { return !it.need->binds(); });
    return Outside(WhyMinVersion(module, binding, needed), needed.version, "");
  }
  if (needed.max_version < module.version())
    return Outside(WhyMaxVersion(module, analysis.needs, needed), needed.max_version,
                   " or earlier");
  // A declaration may stay although no instruction is known to need it.
  Obstacle obstacle;
  module.ForEach({Op::OpCapability, Op::OpExtension}, [&](Instruction it) {
    const Names names = NamesIn(it) - edit.remove;
    Version since;
    for (const Extension extension : names.extensions) since = InfoOf(extension).min_version;
    for (const Capability capability : names.capabilities) {
      if (AvailabilityOf(capability).extensions.empty())
        since = AvailabilityOf(capability).min_version;
    }
    if (!obstacle && since > module.version() && since != kNoVersion)
      obstacle = Outside(Blame{module.SiteOf(it), std::string(names.List().front())}, since, "");
  });
  return obstacle;
}

}  // namespace

Draft::Draft(const Module& module, std::optional<Version> version,
             const std::optional<DeviceGoal>& devices)
    : patch_(module) {
  const Version to = version.value_or(module.version());
  // An unknown instruction may use whatever a rewrite would change.
  if (to != module.version() || ((version || devices) && module.unknown_tokens().empty()))
    result_ = RunRewrites({module, DeclaredBy(module), to, devices.value_or(DeviceGoal())}, patch_);
  if (result_.obstacle) return;
  if (!patch_.empty()) {
    LoadResult loaded = Load(patch_.Words());
    if (auto* fault = std::get_if<LoadFault>(&loaded)) {
      result_.obstacle = Fault{absl::StrCat("the result would be malformed: ", fault->message)};
      return;
    }
    rewritten_ = std::get<Module>(std::move(loaded));
  }
  const Analysis analysis(rewritten());
  edit_ = PlanFix(analysis);
  if (version) result_.obstacle = FindObstacle(analysis, edit_);
  if (result_.obstacle) result_.obstacle->site = patch_.OriginOf(result_.obstacle->site);
}

Edit Draft::NetEdit() const {
  const Names before = DeclaredBy(patch_.module());
  const Names after = (DeclaredBy(rewritten()) - edit_.remove) | edit_.add;
  return {.add = after - before, .remove = before - after};
}

}  // namespace spvfit
