#include "rules/views/why/why.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "profiles/model/opencl_environment.h"
#include "profiles/opencl/options.h"
#include "rules/joint/joint.h"
#include "support/text/errors.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

class Explainer {
 public:
  Explainer(const ModuleNeeds& needs, std::string_view name) : needs_(needs), name_(name) {}

  std::vector<Why> Run() && {
    AddDeclarations();
    const std::optional<Blame>& version = needs_.version_blames.selected;
    if (name_ == "version" && version) {
      Add(absl::StrCat(version->what, " needs SPIR-V ", ToString(needs_.selected.version)),
          version->site);
    }
    for (const Symbol& it : needs_.symbols.imports) {
      if (name_ == "import" && it.is_unresolved)
        Add(absl::StrCat("the module imports ", it.name, ": ", it.type), it.site);
    }
    // Variants repeat one another, so only the last that has the need is shown.
    const size_t count = chains_.size();
    for (size_t i = needs_.variants.size(); i > 0 && chains_.size() == count; --i)
      AddVariant(i - 1);
    if (needs_.validity.vulkan) {
      for (const LiftedRule& rule : needs_.validity.vulkan->lifted)
        AddIfNamed(rule.what, rule.any_of, rule.fault.site);
    }
    for (Why& why : chains_) {
      if (needs_.has_named_entry_point) why.entry_point = needs_.entry_points.front().name;
    }
    return std::move(chains_);
  }

 private:
  Why& Add(std::string step, Site site) {
    return chains_.emplace_back(Why{.steps = {std::move(step)}, .site = site});
  }

  const vk::Condition* Named(std::span<const vk::Condition> conditions) const {
    const auto found = std::ranges::find(conditions, name_, vk::SubjectOf);
    return found != conditions.end() ? &*found : nullptr;
  }

  void AddIfNamed(std::string_view what, std::span<const vk::Condition> any_of, Site site) {
    if (const vk::Condition* named = Named(any_of))
      Add(absl::StrCat(what, " needs ", vk::Describe(*named)), site);
  }

  void AddDeclarations() {
    const Triple& triple = needs_.selected;
    const CapabilitySet needed = triple.capabilities | triple.implied;
    for (const Capability it : needs_.declared.capabilities | needed)
      AddDeclaration("capability", it, needed.contains(it));
    for (const Extension it : needs_.declared.extensions | triple.extensions)
      AddDeclaration("extension", it, triple.extensions.contains(it));
  }

  template <typename T>
  void AddDeclaration(std::string_view noun, T item, bool is_needed) {
    const Blame* blame = is_needed ? needs_.BlameFor(NameOf(item)) : nullptr;
    const Site declaration = needs_.DeclarationOf(NameOf(item));
    const std::string what = absl::StrCat(noun, " ", NameOf(item));
    const std::vector<vk::Condition> enables = vk::EnablesOf(item);
    const vk::Condition* enable = Named(enables);

    Why why = {.site = blame != nullptr ? blame->site : declaration};
    if (enable != nullptr && (declaration || (blame != nullptr && blame->is_direct))) {
      why.steps.push_back(absl::StrCat(what, " needs ", vk::Describe(*enable)));
    } else if (NameOf(item) != name_) {
      return;
    }
    why.steps.push_back(
        blame != nullptr
            ? absl::StrCat(blame->what, " needs ", what)
            : absl::StrCat(what, " is declared, but no instruction is known to need it"));
    chains_.push_back(std::move(why));
  }

  void AddVariant(size_t variant) {
    const std::vector<DeviceNeeds>& entry_points = needs_.variants[variant].entry_points;
    const auto add = [&](const std::optional<std::string>& entry_point, const DeviceNeeds& device) {
      const size_t first = chains_.size();
      AddDeviceNeeds(entry_point.value_or("the module"), device);
      for (Why& why : std::span(chains_).subspan(first)) {
        why.variant = variant;
        why.entry_point = entry_point;
      }
    };
    for (size_t i = 0; i < entry_points.size(); ++i)
      add(needs_.entry_points[i].name, entry_points[i]);
    add(std::nullopt, needs_.variants[variant].library);
  }

  void AddDeviceNeeds(std::string_view entry_point, const DeviceNeeds& device) {
    for (const FeatureNeed& need : device.features) AddIfNamed(need.what, need.any_of, need.site);
    for (const LimitNeed& need : device.limits) {
      const std::string limit = need.LimitName();
      if (limit.substr(0, limit.find('[')) != name_ || need.value() == 0) continue;
      Add(absl::StrCat(entry_point, " uses ", Grouped(need.value()), " ", need.unit), need.site)
          .derivation = need.derivation();
    }
    for (const FormatNeed& need : device.formats) {
      if (vk::NameOf(need.use.format) == name_)
        Add(absl::StrCat(need.what(), " needs ", name_), need.site);
    }
    for (const OptionNeed& need : device.options) {
      if (std::ranges::count(need.any_of, name_) != 0)
        Add(absl::StrCat(need.what, need.is_uncertain ? " may need " : " needs ", name_),
            need.site);
    }
    for (const JointNeed& need : device.joint) AddJoint(entry_point, need);
    if (const auto& need = device.sub_group_size; need && name_ == cl::kSubGroupSizes)
      Add(absl::StrCat(entry_point, " requires sub-groups of ", need->size), need->site);
  }

  void AddJoint(std::string_view entry_point, const JointNeed& need) {
    if (std::ranges::count(SubjectsOf(need), name_) == 0) return;
    const JointSummary summary = Summarize(need);
    const std::optional<Amount>& amount = summary.amount;
    Add(amount ? absl::StrCat(entry_point, " uses ", Grouped(amount->value()), " ", summary.unit)
               : absl::StrCat(entry_point, " needs: ", summary.text),
        need.site)
        .derivation = {.arithmetic = amount ? summary.text : "", .inputs = need.inputs};
  }

  const ModuleNeeds& needs_;
  std::string_view name_;
  std::vector<Why> chains_;
};

}  // namespace

absl::StatusOr<std::string> ResolveWhyName(std::string_view name) {
  const std::string folded = Folded(name.substr(0, name.find('[')));
  for (const CapabilityAlias& alias : CapabilityAliases()) {
    if (Folded(alias.name) == folded) return std::string(NameOf(alias.capability));
  }
  std::vector<std::string_view> known = {
      "version",         "apiVersion",           "binding",
      "import",          "cooperative_matrices", "cooperative_vectors",
      cl::kSubGroupSizes};
  for (const Token& token : AllCapabilities()) known.push_back(token.name());
  for (const Extension it : ExtensionSet::All()) known.push_back(NameOf(it));
  for (const vk::Feature it : vk::FeatureSet::All()) known.push_back(NameOf(it));
  for (const vk::Extension it : vk::ExtensionSet::All()) known.push_back(NameOf(it));
  for (const vk::Format it : vk::FormatSet::All()) known.push_back(NameOf(it));
  for (const cl::LimitQuery& query : cl::kLimitQueries) known.push_back(query.name);
  std::ranges::copy(cl::KnownOptionNames(), std::back_inserter(known));
  for (const vk::PropertyInfo& info : vk::AllProperties()) known.push_back(info.name);
  // A capability and a feature may differ only in case, as MultiViewport and multiViewport do.
  auto found = std::ranges::find(known, name);
  if (found == known.end()) found = std::ranges::find(known, folded, Folded);
  if (found != known.end()) return std::string(*found);
  return Invalid("--why ", name,
                 ": no capability, extension, feature, limit or format has that name",
                 Suggestion(name, known));
}

std::vector<Why> ExplainNeed(const ModuleNeeds& needs, std::string_view name) {
  return Explainer(needs, name).Run();
}

}  // namespace spvfit
