#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "spvfit/report/enable_report.h"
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
  explicit Writer(const EnableReport& report) : report_(report), plan_(report.plan) {}

  std::string Write() && {
    out_ = absl::StrCat("For ", report_.Scope(), ":\n");
    if (plan_.device_extensions.empty() && plan_.features.empty())
      out_ += "\nThere is nothing to enable.\n";
    AddExtensions("Enable these instance extensions", plan_.instance_extensions);
    AddExtensions("Enable these device extensions", plan_.device_extensions);
    for (const DevicePlan::Feature& it : plan_.features) {
      AddRow(it.slot.source.name,
             absl::StrCat(it.slot.member, it.guaranteed ? " (guaranteed)" : ""), Because(it.cause));
    }
    EndSection("Enable these features");
    for (const DevicePlan::Property& it : plan_.properties) {
      if (it.guaranteed) continue;
      AddRow(it.slot.source.name, absl::StrCat(MemberOf(it), " ", Wanted(it)),
             report_.Some(it.modules));
    }
    EndSection("Query these properties");
    for (const auto& [caveat, modules] : plan_.caveats)
      AddRow(caveat.subject, caveat.message, report_.Some(modules));
    EndSection("Look into these");
    return std::move(out_);
  }

 private:
  struct Row {
    std::string_view group;
    std::string what;
    std::string why;
  };

  std::string Because(const DevicePlan::Cause& cause) const {
    std::string modules = report_.Some(cause.modules);
    if (cause.dependents.empty()) return modules;
    const auto name = [](std::string* out, vk::Condition it) { *out += vk::SubjectOf(it); };
    return absl::StrCat(modules, " (for ", absl::StrJoin(cause.dependents, ", ", name), ")");
  }

  void AddExtensions(std::string_view title, std::span<const DevicePlan::Extension> extensions) {
    for (const auto& [extension, cause] : extensions)
      AddRow("", std::string(vk::NameOf(extension)), Because(cause));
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
      if (std::exchange(group, row.group) != row.group) absl::StrAppend(&out_, "  ", group, "\n");
      row.what.resize(width + 2, ' ');
      absl::StrAppend(&out_, row.what, row.why, "\n");
    }
    rows_.clear();
  }

  const EnableReport& report_;
  const DevicePlan& plan_;
  std::vector<Row> rows_;
  std::string out_;
};

}  // namespace

std::string EnableText(const EnableReport& report) {
  return report.paths.empty()
             ? absl::StrCat("No module can run on Vulkan 1.", report.plan.api_minor, ".\n")
             : Writer(report).Write();
}

std::string ConflictsText(const EnableReport& report) {
  std::string out;
  for (const auto& [exclusion, of_one, of_other] : report.plan.conflicts) {
    const std::string one = vk::Describe(exclusion.one);
    const std::string other = vk::Describe(exclusion.other);
    absl::StrAppend(&out, "error: one device cannot enable both ", one, " and ", other,
                    "\n  = ", one, ": ", report.Some(of_one), "\n  = ", other, ": ",
                    report.Some(of_other), "\n  = ", exclusion.vuid, "\n\n");
  }
  return out;
}

}  // namespace spvfit
