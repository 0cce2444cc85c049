#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "spvfit/report/enable_wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

std::string Wanted(const DevicePlan::Property& need) {
  const vk::PropertyType type = vk::InfoOf(need.property).type;
  if (type == vk::PropertyType::kBoolean) return "is VK_TRUE";
  const std::string names = absl::StrJoin(NamesOfValue(need.property, need.value), " | ");
  if (names.empty()) return (need.value < 0 ? "<= " : ">= ") + Grouped(need.value);
  return (type == vk::PropertyType::kIndependence ? "is at least " : "has ") + names;
}

class Writer {
 public:
  Writer(const EnableRun& run, const DevicePlan& plan) : run_(run), plan_(plan) {}

  std::string Write() && {
    if (plan_.device_extensions.empty() && plan_.features.empty())
      out_ += "\nThere is nothing to enable.\n";
    AddExtensions("Enable these instance extensions", plan_.instance_extensions);
    AddExtensions("Enable these device extensions", plan_.device_extensions);
    AddFeatures("Enable these features", plan_.features);
    for (const DevicePlan::Property& it : plan_.properties) {
      if (it.guaranteed) continue;
      AddRow(it.slot.source.name, absl::StrCat(MemberOf(it), " ", Wanted(it)),
             SomeOf(run_, it.modules));
    }
    EndSection("Query these properties");
    for (const DevicePlan::Property& it : plan_.properties) {
      if (!it.after_bind) continue;
      AddRow(it.after_bind->slot.source.name,
             absl::StrCat(it.after_bind->slot.member, " ", Wanted(it)),
             absl::StrCat("for ", it.slot.member));
    }
    EndSection("Where one falls short, update-after-bind layouts may reach it");
    AddExtensions("For those layouts, also enable these device extensions",
                  plan_.after_bind_extensions);
    AddFeatures("For those layouts, also enable these features", plan_.after_bind_features);
    for (const auto& [use, guaranteed, modules] : plan_.formats) {
      if (guaranteed) continue;
      AddRow(vk::NameOf(use.format),
             absl::StrCat(vk::MemberOf(use.access), " has ", vk::BitOf(use.access).name),
             SomeOf(run_, modules));
    }
    EndSection("Query these formats");
    for (const auto& [subject, message, modules] : plan_.caveats)
      AddRow(subject, Printable(message), SomeOf(run_, modules));
    EndSection("Look into these");
    return std::move(out_);
  }

 private:
  struct Row {
    std::string_view group;
    std::string what;
    std::string why;
  };

  std::string Because(const DevicePlan::Origin& origin) const {
    std::string modules = SomeOf(run_, origin.modules);
    if (origin.dependents.empty()) return modules;
    const auto name = [](std::string* out, vk::Condition it) { *out += vk::SubjectOf(it); };
    return absl::StrCat(modules, " (for ", absl::StrJoin(origin.dependents, ", ", name), ")");
  }

  void AddExtensions(std::string_view title, std::span<const DevicePlan::Extension> extensions) {
    for (const auto& [extension, origin] : extensions)
      AddRow("", std::string(vk::NameOf(extension)), Because(origin));
    EndSection(title);
  }

  void AddFeatures(std::string_view title, std::span<const DevicePlan::Feature> features) {
    for (const DevicePlan::Feature& it : features) {
      AddRow(it.slot.source.name,
             absl::StrCat(it.slot.member, it.guaranteed ? " (guaranteed)" : ""),
             Because(it.origin));
    }
    EndSection(title);
  }

  void AddRow(std::string_view group, const std::string& what, std::string why) {
    rows_.push_back({group, (group.empty() ? "  " : "    ") + what, std::move(why)});
  }

  void EndSection(std::string_view title) {
    if (rows_.empty()) return;
    absl::StrAppend(&out_, "\n", title, ":\n");
    size_t width = 0;
    for (const Row& row : rows_) width = std::max(width, row.what.size());
    std::string_view group;
    for (Row& row : rows_) {
      if (std::exchange(group, row.group) != row.group)
        absl::StrAppend(&out_, "  ", Printable(group), "\n");
      row.what.resize(width + 2, ' ');
      absl::StrAppend(&out_, row.what, row.why, "\n");
    }
    rows_.clear();
  }

  const EnableRun& run_;
  const DevicePlan& plan_;
  std::vector<Row> rows_;
  std::string out_;
};

}  // namespace

std::string EnableText(const EnableRun& run) {
  if (run.planned.empty())
    return absl::StrCat("No module can run on Vulkan 1.", run.plan.api_minor, ".\n");
  std::string out = absl::StrCat("For ", ScopeOf(run), run.tiers.empty() ? "" : ", on every device",
                                 ":\n", Writer(run, run.plan).Write());
  for (const TierPlan& tier : run.tiers)
    absl::StrAppend(&out, "\nAlso, for ", Printable(TitleOf(tier)), ":\n",
                    Writer(run, tier.plan).Write());
  return out;
}

std::string ConflictsText(const EnableRun& run) {
  std::string out;
  std::vector<DevicePlan::Conflict> conflicts = run.plan.conflicts;
  for (const TierPlan& tier : run.tiers)
    conflicts.insert(conflicts.end(), tier.plan.conflicts.begin(), tier.plan.conflicts.end());
  for (const DevicePlan::Conflict& it : conflicts) {
    const std::string one = vk::Describe(it.one);
    const std::string other = vk::Describe(it.other);
    const std::string message =
        it.other_is_out_of_reach
            ? absl::StrCat("enabling ", one, " calls for ", other, ", which Vulkan 1.",
                           run.plan.api_minor, " cannot have")
            : absl::StrCat("one device cannot enable both ", one, " and ", other);
    absl::StrAppend(&out, "error: ", message, "\n  = ", one, ": ", SomeOf(run, it.of_one),
                    "\n  = ", other, ": ", SomeOf(run, it.of_other), "\n  = ", it.vuid, "\n\n");
  }
  return out;
}

}  // namespace spvfit
