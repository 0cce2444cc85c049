// The plan as our own JSON.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "spvfit/report/enable_wording.h"
#include "spvfit/report/json.h"

namespace spvfit {
namespace {

class PlanWriter {
 public:
  PlanWriter(JsonWriter& json, const EnableRun& run) : json_(json), run_(run) {}

  void AddPlans() {
    json_.Member("api_version", absl::StrCat("1.", run_.plan.api_minor));
    Add(run_.plan);
    if (!run_.tiers.empty()) AddList("tiers", run_.tiers);
  }

 private:
  void Add(const TierPlan& tier) {
    json_.Member("name", tier.name);
    json_.MemberUnlessEmpty("alternative_of", tier.alternative_of);
    json_.MemberUnlessEmpty("when", tier.when);
    Add(tier.modules);
    Add(tier.plan);
  }

  void Add(const DevicePlan& plan) {
    AddList("instance_extensions", plan.instance_extensions);
    AddList("device_extensions", plan.device_extensions);
    AddList("features", plan.features);
    AddList("properties", plan.properties);
    AddList("formats", plan.formats);
    AddList("caveats", plan.caveats);
    AddList("conflicts", plan.conflicts);
    json_.Key("after_bind").Object([&] {
      AddList("device_extensions", plan.after_bind_extensions);
      AddList("features", plan.after_bind_features);
    });
  }

  template <typename Item>
  void AddList(std::string_view key, const std::vector<Item>& items) {
    json_.Key(key).Array(items, [&](const Item& item) { json_.Object([&] { Add(item); }); });
  }

  void Add(const DevicePlan::Extension& it) {
    json_.Member("name", vk::NameOf(it.extension));
    Add(it.origin);
  }

  void Add(const DevicePlan::Feature& it) {
    AddSlot(vk::NameOf(it.feature), it.slot, it.slot.member, it.guaranteed);
    Add(it.origin);
  }

  void Add(const DevicePlan::Property& it) {
    AddSlot(vk::NameOf(it.property), it.slot, MemberOf(it), it.guaranteed);
    WriteValue(json_.Key("needed"), it.property, it.value);
    Add(it.modules);
    if (!it.after_bind) return;
    json_.Key("after_bind").Object([&] {
      const auto& [property, slot, feature] = *it.after_bind;
      AddSlot(vk::NameOf(property), slot, slot.member, /*guaranteed=*/false);
      json_.Member("feature", vk::NameOf(feature));
    });
  }

  void Add(const DevicePlan::Format& it) {
    json_.Member("name", vk::NameOf(it.use.format));
    json_.Member("member", vk::MemberOf(it.use.access));
    json_.Member("needed", vk::BitOf(it.use.access).name);
    json_.Member("guaranteed", it.guaranteed);
    Add(it.modules);
  }

  void Add(const DevicePlan::Caveat& it) {
    json_.Member("subject", it.subject);
    json_.Member("message", it.message);
    Add(it.modules);
  }

  void Add(const DevicePlan::Conflict& it) {
    const auto write_side = [&](vk::Condition condition, const DevicePlan::Askers& modules) {
      json_.Object([&] {
        json_.Member("name", vk::SubjectOf(condition));
        Add(modules);
      });
    };
    json_.Key("between").Array([&] {
      write_side(it.one, it.of_one);
      write_side(it.other, it.of_other);
    });
    json_.Member("vuid", it.vuid);
  }

  void Add(const DevicePlan::Origin& origin) {
    json_.Key("dependency_of").Array(origin.dependents, [&](vk::Condition it) {
      json_.Value(vk::SubjectOf(it));
    });
    Add(origin.modules);
  }

  void Add(const DevicePlan::Askers& modules) { json_.Member("modules", PathsOf(run_, modules)); }

  void AddSlot(std::string_view name, const vk::Slot& slot, std::string_view member,
               bool guaranteed) {
    const std::string_view type = slot.source.structure_type;
    json_.Member("name", name);
    json_.Member("struct", slot.source.name);
    json_.Member("structure_type", type.empty() ? std::nullopt : std::optional(type));
    json_.Member("member", member);
    json_.Member("guaranteed", guaranteed);
  }

  JsonWriter& json_;
  const EnableRun& run_;
};

}  // namespace

void WriteEnableJson(const EnableRun& run, std::ostream& out) {
  WriteJsonReport(
      out, run,
      [&](JsonWriter& json) {
        PlanWriter(json, run).AddPlans();
        AddGroups(json, ReportContext(run.targets), run);
      },
      [&](JsonWriter& json, size_t position) {
        const ModuleResult& module = run.modules[position];
        json.Member("path", module.JsonPath());
        json.Member("counted", std::ranges::binary_search(run.planned, position));
        AddFindings(json, ReportContext(run.targets), module);
      });
}

}  // namespace spvfit
