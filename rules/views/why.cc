#include "rules/views/why.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "profiles/model/opencl_environment.h"
#include "rules/extract/locator.h"
#include "rules/lint/limits.h"
#include "rules/measure/pass.h"
#include "rules/solve/blame.h"
#include "rules/validate/validation.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr size_t kMostPaths = 8;

class Explainer {
 public:
  Explainer(const Source& source, const Analysis& analysis, std::string_view name,
            bool may_validate)
      : analysis_(analysis),
        module_(analysis.module),
        name_(name),
        may_validate_(may_validate),
        locator_(source) {}

  std::vector<Why> Run(const Variant& variant) && {
    const Triple& needed = analysis_.selected;
    for (const Capability it :
         analysis_.declared.capabilities | needed.capabilities | needed.implied) {
      const bool is_needed = (needed.capabilities | needed.implied).contains(it);
      AddDeclaration("capability", it,
                     is_needed ? WhyNeeded(it, analysis_.selected_needs) : std::nullopt,
                     FindDeclaration(module_, it));
    }
    for (const Extension it : analysis_.declared.extensions | needed.extensions) {
      const bool is_needed = needed.extensions.contains(it);
      AddDeclaration("extension", it,
                     is_needed ? WhyNeeded(it, analysis_.selected_needs, needed) : std::nullopt,
                     FindDeclaration(module_, NameOf(it)));
    }
    if (const auto reason =
            name_ == "version" ? WhyMinVersion(analysis_.selected_needs, needed) : std::nullopt) {
      Add({absl::StrCat(reason->what, " needs SPIR-V ", ToString(needed.version))}, reason->site);
    }
    AddDeviceNeeds(variant);
    return std::move(chains_);
  }

 private:
  const vk::Condition* Named(std::span<const vk::Condition> conditions) const {
    const auto found = std::ranges::find(conditions, name_, vk::SubjectOf);
    return found != conditions.end() ? &*found : nullptr;
  }

  template <typename T>
  void AddDeclaration(std::string_view noun, T item, const std::optional<Blame>& reason,
                      Instruction declaration) {
    std::vector<std::string> steps;
    const std::vector<vk::Condition> enables = vk::EnablesOf(item);
    if (const vk::Condition* enable = Named(enables);
        enable != nullptr && (declaration || (reason && !reason->alternatives.empty()))) {
      steps.push_back(absl::StrCat(noun, " ", NameOf(item), " needs ", vk::Describe(*enable)));
    } else if (NameOf(item) != name_) {
      return;
    }
    steps.push_back(reason ? absl::StrCat(reason->what, " needs ", noun, " ", NameOf(item))
                           : absl::StrCat(noun, " ", NameOf(item),
                                          " is declared, but no instruction is known to need it"));
    Add(std::move(steps), reason ? reason->site : declaration);
  }

  void AddDeviceNeeds(const Variant& variant) {
    const Specialized specialized(analysis_, variant.values);
    const DeviceNeeds needs =
        FindDeviceNeeds(specialized, {.only_limits = analysis_.declared.is_kernel});
    for (const FeatureNeed& need : needs.features) {
      if (const vk::Condition* named = Named(need.any_of))
        Add({absl::StrCat(need.what, " needs ", vk::Describe(*named))}, need.site,
            need.entry_point);
    }
    for (const LimitNeed& need : needs.limits) {
      const std::string limit = need.LimitName();
      if (limit.substr(0, limit.find('[')) != name_ || need.value() == 0) continue;
      std::vector<std::string> steps = Arithmetic(specialized, need);
      steps.insert(steps.begin(), absl::StrCat(need.entry_point->name, " uses ",
                                               Grouped(need.value()), " ", need.unit));
      Add(std::move(steps), need.site, need.entry_point);
    }
    if (!chains_.empty() || analysis_.declared.is_kernel || !may_validate_) return;
    const Validation validation = ValidateModule(analysis_, /*for_vulkan=*/true);
    for (const LiftedRule& rule : validation.vulkan.lifted) {
      if (const vk::Condition* named = Named(rule.any_of))
        Add({absl::StrCat(rule.what, " needs ", vk::Describe(*named))}, rule.breach.site);
    }
  }

  void Add(std::vector<std::string> steps, Instruction site, const EntryPoint* only = nullptr) {
    Why& why = chains_.emplace_back(std::move(steps), locator_.Locate(site));
    const NodeIndex owner = OwnerOf(module_, site);
    if (owner == kNoNode) return;
    for (const EntryPoint* entry_point : analysis_.entry_points) {
      if ((only != nullptr && entry_point != only) || why.paths.size() == kMostPaths) continue;
      const Reach reach = analysis_.ReachOf(*entry_point);
      if (!reach.contains(owner)) continue;
      std::vector<std::string>& path = why.paths.emplace_back(1, std::string(entry_point->name));
      for (const NodeIndex node : reach.PathTo(owner)) {
        const Instruction head = module_.NodeHead(node);
        if (IsVariable(head) ||
            (head.is(Op::OpFunction) && head.result_id() != entry_point->function))
          path.push_back(locator_.names().Of(head.result_id()));
      }
    }
  }

  const Analysis& analysis_;
  const Module& module_;
  std::string_view name_;
  bool may_validate_;
  Locator locator_;
  std::vector<Why> chains_;
};

}  // namespace

absl::StatusOr<std::string> ResolveWhyName(std::string_view name) {
  const std::string folded = Folded(name.substr(0, name.find('[')));
  for (const CapabilityAlias& alias : CapabilityAliases()) {
    if (Folded(alias.name) == folded) return std::string(NameOf(alias.capability));
  }
  std::vector<std::string_view> known = {"version"};
  for (const Token& token : AllCapabilities()) known.push_back(token.name());
  for (size_t i = 0; i < kExtensionCount; ++i) known.push_back(NameOf(static_cast<Extension>(i)));
  for (size_t i = 0; i < vk::kFeatureCount; ++i)
    known.push_back(NameOf(static_cast<vk::Feature>(i)));
  for (size_t i = 0; i < vk::kExtensionCount; ++i)
    known.push_back(NameOf(static_cast<vk::Extension>(i)));
  for (const cl::LimitQuery& query : cl::kLimitQueries) known.push_back(query.name);
  for (const vk::PropertyInfo& info : vk::AllProperties()) known.push_back(info.name);
  // A capability and a feature may differ only in case, as MultiViewport and multiViewport do.
  auto found = std::ranges::find(known, name);
  if (found == known.end()) found = std::ranges::find(known, folded, Folded);
  if (found != known.end()) return std::string(*found);
  return Invalid("--why ", name, ": no capability, extension, feature or limit has that name",
                 Suggestion(name, known));
}

std::vector<Why> ExplainNeed(const Source& source, const Analysis& analysis, const Variant& variant,
                             std::string_view name, bool may_validate) {
  return Explainer(source, analysis, name, may_validate).Run(variant);
}

}  // namespace spvfit
