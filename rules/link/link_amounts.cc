#include "rules/link/link_amounts.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "absl/strings/str_cat.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Nodes = std::vector<const Program::Node*>;
// For each member, the positions of its variants that go with one variant of the link.
using Choice = std::vector<std::vector<size_t>>;

bool IsSampler(const Program::Node& node) { return node.site.opcode == Op::OpConstantSampler; }
bool IsResource(const Program::Node& node) { return IsSampler(node) || !node.local_bytes.empty(); }

// The literal samplers and the variables in local memory that a kernel reaches.
struct Resources {
  const Program::Kernel* kernel;
  Nodes own;
  // Reached only through an import.
  Nodes linked;
};

Resources ResourcesOf(const Program::Kernel& kernel, const Program& program) {
  Resources resources = {&kernel};
  std::vector<bool> reached(program.nodes().size());
  std::vector<Program::NodeId> definitions;
  for (const Program::NodeId id : program.Reach(kernel.root.uses, reached, Program::kUpToImports)) {
    const Program::Node& node = program.nodes()[id];
    if (IsResource(node)) resources.own.push_back(&node);
    if (node.is_import) definitions.insert(definitions.end(), node.uses.begin(), node.uses.end());
  }
  for (const Program::NodeId id : program.Reach(definitions, reached)) {
    if (IsResource(program.nodes()[id])) resources.linked.push_back(&program.nodes()[id]);
  }
  return resources;
}

// A member that lacks the variant may be used with any of its own.
Choice ChoiceFor(const VariantNeeds& wanted, std::span<const ModuleNeeds* const> members) {
  Choice choice;
  for (const ModuleNeeds* member : members) {
    const auto same = std::ranges::find_if(member->variants, [&](const VariantNeeds& it) {
      return it.label == wanted.label && it.name == wanted.name && it.scope == wanted.scope;
    });
    const bool has_it = same != member->variants.end();
    std::vector<size_t>& positions = choice.emplace_back(has_it ? 1 : member->variants.size());
    std::iota(positions.begin(), positions.end(), has_it ? same - member->variants.begin() : 0);
  }
  return choice;
}

LimitNeed LocalMemoryOf(const Nodes& nodes, const Choice& choice) {
  LimitNeed need = {.limit = cl::Limit::kLocalMemSize, .unit = "bytes of local memory"};
  int64_t largest = 0;
  for (const Program::Node* node : nodes) {
    if (IsSampler(*node)) continue;
    Amount most;
    for (const size_t variant : choice[node->site.member])
      most = Max(most, node->local_bytes[variant]);
    need.amount += most;
    if (most.value() >= largest) need.site = node->site;
    largest = std::max(largest, most.value());
  }
  return need;
}

LimitNeed SamplersOf(const Nodes& nodes) {
  LimitNeed need = {.limit = cl::Limit::kSamplers, .unit = "samplers"};
  for (const Program::Node* node : nodes) {
    if (!IsSampler(*node)) continue;
    need.amount += 1;
    need.site = node->site;
  }
  return need;
}

// Arguments count too, so the module's own measure is taken. No variant changes it.
Amount OwnSamplers(const ModuleNeeds& module, size_t kernel) {
  for (const VariantNeeds& variant : module.variants) {
    if (variant.entry_points.empty()) continue;
    for (const LimitNeed& need : variant.entry_points[kernel].limits) {
      if (need.limit == decltype(need.limit)(cl::Limit::kSamplers)) return need.amount;
    }
  }
  return {};
}

// Adds nothing if the kernel's own module has the whole amount.
void AddSum(DeviceNeeds& needs, LimitNeed linked, Amount own) {
  if (linked.amount == Amount()) return;
  linked.arithmetic =
      absl::StrCat(Grouped(own.value()), " in its own module + ", Grouped(linked.amount.value()),
                   " that it reaches through imports");
  linked.amount += own;
  linked.since_format = 2;
  needs.limits.push_back(std::move(linked));
}

}  // namespace

void AddLinkAmounts(const Program& program, std::span<const ModuleNeeds* const> members,
                    ModuleNeeds& joint) {
  if (std::ranges::none_of(program.nodes(), IsResource)) return;
  std::vector<Resources> kernels;
  for (const Program::Kernel& kernel : program.kernels()) {
    Resources resources = ResourcesOf(kernel, program);
    if (resources.linked.empty()) continue;
    kernels.push_back(std::move(resources));
    joint.entry_points.push_back({kernel.entry_point->name, kernel.entry_point->model});
  }
  if (kernels.empty()) return;

  const ModuleNeeds* fullest =
      std::ranges::max(members, {}, [](const ModuleNeeds* it) { return it->variants.size(); });
  const VariantNeeds common = std::exchange(joint.variants, {}).front();
  for (const VariantNeeds& model : fullest->variants) {
    VariantNeeds& variant = joint.variants.emplace_back(common);
    std::tie(variant.label, variant.name, variant.scope) =
        std::tie(model.label, model.name, model.scope);
    const Choice choice = ChoiceFor(model, members);
    for (const auto& [kernel, own, linked] : kernels) {
      DeviceNeeds& needs = variant.entry_points.emplace_back();
      AddSum(needs, LocalMemoryOf(linked, choice), LocalMemoryOf(own, choice).amount);
      AddSum(needs, SamplersOf(linked),
             OwnSamplers(*members[kernel->root.site.member], kernel->position));
    }
  }
}

}  // namespace spvfit
