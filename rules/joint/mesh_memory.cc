// The memory for a mesh shader's output: Vulkan, "Mesh Shader Output". It is counted for one view,
// since how many there are is the pipeline's choice.

#include "absl/strings/str_cat.h"
#include "rules/joint/upper_limit.h"

namespace spvfit {
namespace {

constexpr uint64_t kBytesPerLocation = 16;
// Vulkan, "Required Limits".
constexpr int64_t kCoarsestGranularity = 32;

Amount BytesOf(const MeshMemoryNeed& need) {
  return need.payload + (need.vertices.locations * kBytesPerLocation * need.vertices.count) +
         (need.primitives.locations * kBytesPerLocation * need.primitives.count);
}

std::string Arithmetic(const MeshMemoryNeed& need) {
  const auto term = [](const MeshMemoryNeed::Outputs& outputs) {
    return absl::StrCat(outputs.locations.value(), " x ", kBytesPerLocation, " bytes x ",
                        outputs.count.value());
  };
  return absl::StrCat(
      term(need.vertices), " vertices + ", term(need.primitives), " primitives",
      need.payload == Amount() ? "" : absl::StrCat(" + ", need.payload.value(), " of payload"));
}

// How to take a granularity that the profile leaves open.
enum class Case : uint8_t { kBest, kWorst };

// With its counts rounded up as the target would.
MeshMemoryNeed Rounded(MeshMemoryNeed need, const Target& target, Case assumed) {
  const auto round = [&](Amount& count, vk::Property property) {
    const auto [granularity, exact] = target.ValueOf(property);
    if (assumed == Case::kWorst || (granularity && exact))
      count = count.RoundedUpTo(granularity.value_or(kCoarsestGranularity));
  };
  round(need.vertices.count, vk::Property::meshOutputPerVertexGranularity);
  round(need.primitives.count, vk::Property::meshOutputPerPrimitiveGranularity);
  return need;
}

LimitUse UseOf(const MeshMemoryNeed& need, const Target& target) {
  return {need.limit, BytesOf(Rounded(need, target, Case::kBest)),
          BytesOf(Rounded(need, target, Case::kWorst))};
}

void Judge(const MeshMemoryNeed& need, const Judgement& judgement) {
  const LimitUse use = UseOf(need, judgement.target);
  judgement.AddUnless(use.OfferOf(judgement.target), [&] {
    const std::string arithmetic = Arithmetic(Rounded(need, judgement.target, Case::kBest));
    return use.Word(judgement, absl::StrCat("bytes of mesh output (", arithmetic, ")"));
  });
}

JointSummary Summary(const MeshMemoryNeed& need) {
  MeshMemoryNeed coarsest = need;
  for (Amount* count : {&coarsest.vertices.count, &coarsest.primitives.count})
    *count = count->RoundedUpTo(kCoarsestGranularity);
  return {vk::NameOf(need.limit), BytesOf(need), "bytes of mesh output", Arithmetic(need),
          BytesOf(coarsest)};
}

// The least device has the coarsest granularity, so its amount is enough for any.
JointPlanNeeds PlanNeeds(const MeshMemoryNeed& need, const Target& least) {
  const LimitUse use = UseOf(need, least);
  if (use.OfferOf(least) == Offer::kYes) return {};
  if (!use.worst.exact()) return {.unsettled = vk::NameOf(need.limit)};
  return {.limits = {{need.limit, use.worst.value()}}};
}

}  // namespace

JointKind<MeshMemoryNeed> KindOf(const MeshMemoryNeed& /*need*/) {
  return {Judge, Summary, NoOtherSubjects<MeshMemoryNeed>, PlanNeeds};
}

}  // namespace spvfit
