// The user-defined inputs of a stage, against the outputs of the stage before it (Vulkan,
// "Interface Matching").

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/pipeline/families.h"

namespace spvfit {
namespace {

constexpr std::string_view kUndeclaredVuid = "VUID-RuntimeSpirv-OpEntryPoint-08743";
constexpr std::string_view kTypeVuid = "VUID-RuntimeSpirv-OpEntryPoint-07754";
constexpr std::string_view kDecorationVuid = "VUID-RuntimeSpirv-OpVariable-08746";

// Of one pair of stages. Finding each costs a pass over the outputs.
constexpr size_t kMostFaults = 32;

std::pair<uint32_t, uint32_t> StartOf(const StageVariable& it) {
  return {it.location, it.component};
}

// The component just past those that a variable takes in each of its locations.
uint64_t ComponentEnd(const StageVariable& it) {
  constexpr uint32_t kWhole = 4;
  if (it.type.members != 0) return kWhole;
  return uint64_t{it.component} +
         (std::max(it.type.components, 1U) * (it.type.scalar.width > 32 ? uint64_t{2} : 1));
}

uint64_t LocationEnd(const StageVariable& it) { return uint64_t{it.location} + it.locations; }

bool Overlap(const StageVariable& a, const StageVariable& b) {
  return a.location < LocationEnd(b) && b.location < LocationEnd(a) &&
         a.component < ComponentEnd(b) && b.component < ComponentEnd(a);
}

bool Covers(const StageVariable& output, const StageVariable& input) {
  return StartOf(output) <= StartOf(input) && LocationEnd(input) <= LocationEnd(output) &&
         ComponentEnd(input) <= ComponentEnd(output);
}

bool IsWiderVector(const ValueType& output, const ValueType& input) {
  return output.is_vector() && input.is_vector() && output.scalar == input.scalar &&
         output.components > input.components;
}

// Such as "location 3" or "location 3, component 2".
std::string PlaceOf(const StageVariable& it) {
  return absl::StrCat("location ", it.location,
                      it.component != 0 ? absl::StrCat(", component ", it.component) : "");
}

std::string TypeOf(const StageVariable& it) {
  constexpr auto kRates = std::to_array<std::string_view>({"", "per-patch ", "per-primitive "});
  return absl::StrCat(kRates[it.rate], it.type.Name());
}

std::string InterpolationOf(const StageVariable& it) {
  constexpr auto kNames = std::to_array<std::pair<uint8_t, std::string_view>>(
      {{StageVariable::kFlat, "Flat"},
       {StageVariable::kNoPerspective, "NoPerspective"},
       {StageVariable::kCentroid, "Centroid"},
       {StageVariable::kSample, "Sample"}});
  std::vector<std::string_view> names;
  for (const auto& [bit, name] : kNames) {
    if ((it.interpolation & bit) != 0) names.push_back(name);
  }
  return names.empty() ? "smooth" : absl::StrJoin(names, " ");
}

class Matcher {
 public:
  Matcher(const Member& producer, const Member& consumer, DeviceNeeds& needs, GroupFaults& faults)
      : producer_(producer),
        consumer_(consumer),
        outputs_(producer.needs.outputs.variables),
        needs_(needs),
        faults_(faults) {}

  void Run() {
    for (const StageVariable& input : consumer_.needs.inputs.variables) {
      // Each stage's own verdict is unknown where a length cannot be folded.
      if (!input.type.exact) continue;
      const StageVariable* output = StartingAt(input);
      if (output == nullptr) {
        if (mismatches_++ < kMostFaults) AddMismatch(input, Overlapping(input));
      } else if (output->type.exact) {
        Compare(input, *output);
      }
    }
  }

 private:
  // Vulkan leaves open whether variables of the patch have locations of their own, so an output of
  // the input's own rate comes first.
  const StageVariable* StartingAt(const StageVariable& input) const {
    const auto same = std::ranges::equal_range(outputs_, StartOf(input), {}, StartOf);
    if (same.empty()) return nullptr;
    const auto best = std::ranges::lower_bound(same, input.rate, {}, &StageVariable::rate);
    return best != same.end() && best->rate == input.rate ? &*best : &same.front();
  }

  const StageVariable* Overlapping(const StageVariable& input) const {
    const auto found = std::ranges::find_if(
        outputs_, [&](const StageVariable& output) { return Overlap(output, input); });
    return found != outputs_.end() ? &*found : nullptr;
  }

  // No feature lets the next input take the components that this one leaves of a vector.
  bool IsRestRead(const StageVariable& input, const StageVariable& output) const {
    const StageVariable* next = &input + 1;
    return &input != &consumer_.needs.inputs.variables.back() && next->rate == output.rate &&
           Overlap(output, *next);
  }

  void Compare(const StageVariable& input, const StageVariable& output) {
    const bool is_wider = IsWiderVector(output.type, input.type) && !IsRestRead(input, output);
    if (input.rate != output.rate || (!is_wider && input.type.digest != output.type.digest)) {
      if (mismatches_++ < kMostFaults) AddMismatch(input, &output);
      return;
    }
    if (is_wider && !has_wider_) AddWider(input, output);
    if (input.interpolation != output.interpolation && !has_advice_ &&
        consumer_.Is({spv::ExecutionModel::Fragment}))
      AddInterpolationAdvice(input, output);
  }

  std::string Reads(const StageVariable& input, std::string_view as) const {
    return absl::StrCat(consumer_.name(), " reads ", PlaceOf(input), " (", as, "); ",
                        producer_.name(), " writes ");
  }

  std::vector<Side> SidesOf(const StageVariable& input, const StageVariable* output) const {
    return {consumer_.SideAt(input.site, "input"),
            output != nullptr ? producer_.SideAt(output->site, "output") : producer_.Whole()};
  }

  void AddMismatch(const StageVariable& input, const StageVariable* output) {
    // An output that is read in pieces is one fault.
    if (output != nullptr && std::exchange(blamed_, output) == output) return;
    GroupFault fault = {.kind = GroupFault::kInterface,
                        .message = Reads(input, TypeOf(input)),
                        .sides = SidesOf(input, output)};
    if (output == nullptr) {
      fault.message += "nothing there";
      fault.vuid = kUndeclaredVuid;
      fault.help =
          "declare the output, or remove the input: an input counts even if it is not read";
    } else {
      const bool is_aligned = StartOf(input) == StartOf(*output);
      absl::StrAppend(&fault.message, TypeOf(*output),
                      is_aligned ? " there" : " from " + PlaceOf(*output));
      if (input.rate == output->rate && TypeOf(input) == TypeOf(*output) && is_aligned)
        fault.message += ", of another structure";
      const bool is_short = input.type.scalar == output->type.scalar && !Covers(*output, input);
      fault.vuid = input.rate != output->rate ? kDecorationVuid
                   : is_short                 ? kUndeclaredVuid
                                              : kTypeVuid;
      fault.help = "declare both alike";
    }
    faults_.push_back(std::move(fault));
  }

  void AddWider(const StageVariable& input, const StageVariable& output) {
    has_wider_ = true;
    needs_.features.push_back(
        {.any_of = {vk::Feature::maintenance4},
         .what = absl::StrCat(Reads(input, TypeOf(input)), TypeOf(output), " there, which"),
         .vuid = "VUID-RuntimeSpirv-maintenance4-06817",
         .site = consumer_.At(input.site),
         .help = "give both vectors the same number of components",
         .sides = SidesOf(input, &output)});
  }

  void AddInterpolationAdvice(const StageVariable& input, const StageVariable& output) {
    has_advice_ = true;
    faults_.push_back(
        {.kind = GroupFault::kAdvice,
         .message =
             absl::StrCat(Reads(input, InterpolationOf(input)), "it as ", InterpolationOf(output)),
         .sides = SidesOf(input, &output),
         .help = "make them agree if the stages are compiled as separate pipeline libraries"});
  }

  const Member& producer_;
  const Member& consumer_;
  std::span<const StageVariable> outputs_;
  DeviceNeeds& needs_;
  GroupFaults& faults_;
  size_t mismatches_ = 0;
  const StageVariable* blamed_ = nullptr;
  bool has_wider_ = false;
  bool has_advice_ = false;
};

}  // namespace

void CheckUserVariables(const Member& producer, const Member& consumer, DeviceNeeds& needs,
                        GroupFaults& faults) {
  Matcher(producer, consumer, needs, faults).Run();
}

}  // namespace spvfit
