// What a device offers separately for each width of float: denormals, rounding, special values and
// fused multiply-add.

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "analyzer/module/operands.h"
#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using Mode = spv::ExecutionMode;
using enum vk::Property;

template <typename T>
struct WidthRule {
  T needed;
  std::string_view vuid;
};

// For 16, 32 and 64 bits.
template <typename T>
using ByWidth = std::array<WidthRule<T>, 3>;

struct ModeRule {
  Mode mode;
  ByWidth<vk::Property> widths;
};

constexpr auto kModeRules = std::to_array<ModeRule>({
    {Mode::SignedZeroInfNanPreserve,
     {{{shaderSignedZeroInfNanPreserveFloat16,
        "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat16-06293"},
       {shaderSignedZeroInfNanPreserveFloat32,
        "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat32-06294"},
       {shaderSignedZeroInfNanPreserveFloat64,
        "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat64-06295"}}}},
    {Mode::DenormPreserve,
     {{{shaderDenormPreserveFloat16, "VUID-RuntimeSpirv-shaderDenormPreserveFloat16-06296"},
       {shaderDenormPreserveFloat32, "VUID-RuntimeSpirv-shaderDenormPreserveFloat32-06297"},
       {shaderDenormPreserveFloat64, "VUID-RuntimeSpirv-shaderDenormPreserveFloat64-06298"}}}},
    {Mode::DenormFlushToZero,
     {{{shaderDenormFlushToZeroFloat16, "VUID-RuntimeSpirv-shaderDenormFlushToZeroFloat16-06299"},
       {shaderDenormFlushToZeroFloat32, "VUID-RuntimeSpirv-shaderDenormFlushToZeroFloat32-06300"},
       {shaderDenormFlushToZeroFloat64,
        "VUID-RuntimeSpirv-shaderDenormFlushToZeroFloat64-06301"}}}},
    {Mode::RoundingModeRTE,
     {{{shaderRoundingModeRTEFloat16, "VUID-RuntimeSpirv-shaderRoundingModeRTEFloat16-06302"},
       {shaderRoundingModeRTEFloat32, "VUID-RuntimeSpirv-shaderRoundingModeRTEFloat32-06303"},
       {shaderRoundingModeRTEFloat64, "VUID-RuntimeSpirv-shaderRoundingModeRTEFloat64-06304"}}}},
    {Mode::RoundingModeRTZ,
     {{{shaderRoundingModeRTZFloat16, "VUID-RuntimeSpirv-shaderRoundingModeRTZFloat16-06305"},
       {shaderRoundingModeRTZFloat32, "VUID-RuntimeSpirv-shaderRoundingModeRTZFloat32-06306"},
       {shaderRoundingModeRTZFloat64, "VUID-RuntimeSpirv-shaderRoundingModeRTZFloat64-06307"}}}},
});

constexpr ByWidth<vk::Property> kFastMathDefault = {
    {{shaderSignedZeroInfNanPreserveFloat16,
      "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat16-09559"},
     {shaderSignedZeroInfNanPreserveFloat32,
      "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat32-09561"},
     {shaderSignedZeroInfNanPreserveFloat64,
      "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat64-09563"}}};
constexpr ByWidth<vk::Property> kFastMathDecoration = {
    {{shaderSignedZeroInfNanPreserveFloat16,
      "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat16-09560"},
     {shaderSignedZeroInfNanPreserveFloat32,
      "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat32-09562"},
     {shaderSignedZeroInfNanPreserveFloat64,
      "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat64-09564"}}};
constexpr ByWidth<vk::Feature> kFma = {
    {{vk::Feature::shaderFmaFloat16, "VUID-RuntimeSpirv-shaderFmaFloat16-10977"},
     {vk::Feature::shaderFmaFloat32, "VUID-RuntimeSpirv-shaderFmaFloat32-10978"},
     {vk::Feature::shaderFmaFloat64, "VUID-RuntimeSpirv-shaderFmaFloat64-10979"}}};

vk::Condition ConditionOf(vk::Property property) { return vk::Condition::Bits(property); }
vk::Condition ConditionOf(vk::Feature feature) { return feature; }

template <typename T>
void Add(const Stage& stage, const ByWidth<T>& rules, uint32_t width, std::string_view what,
         Instruction site, DeviceNeeds& needs) {
  if (width != 16 && width != 32 && width != 64) return;
  const WidthRule<T>& rule = rules[width / 32];
  needs.Require({ConditionOf(rule.needed)}, absl::StrCat(what, " for ", width, "-bit floats"),
                rule.vuid, stage.SiteOf(site));
}

// Zero unless the type is made of IEEE 754 floats.
uint32_t FloatWidth(const Module& module, Instruction type) {
  const Instruction scalar = ScalarOf(module, type);
  return IsIeeeFloat(scalar) ? WidthOf(scalar) : 0;
}

bool KeepsSpecialValues(uint64_t fast_math) {
  using enum spv::FPFastMathModeMask;
  constexpr auto kAll =
      static_cast<uint64_t>(NSZ) | static_cast<uint64_t>(NotInf) | static_cast<uint64_t>(NotNaN);
  return (fast_math & kAll) != kAll;
}

void AddMode(const Stage& stage, Instruction it, DeviceNeeds& needs) {
  const auto mode = it.arg<Mode>(1);
  for (const ModeRule& rule : kModeRules) {
    if (rule.mode == mode)
      Add(stage, rule.widths, it.arg(2), NameOf(OperandKind::kExecutionMode, mode), it, needs);
  }
  if (mode == Mode::FPFastMathDefault &&
      KeepsSpecialValues(stage.constants.Value(it.arg(3)).value_or(0))) {
    Add(stage, kFastMathDefault, FloatWidth(stage.module, stage.module.Def(it.arg(2))),
        "FPFastMathDefault without all of NSZ, NotInf and NotNaN", it, needs);
  }
}

void AddInstructions(const Stage& stage, DeviceNeeds& needs) {
  const Module& module = stage.module;
  const auto target_of = [&](const Decorations::Entry& entry) { return module.Def(entry.target); };
  const auto add_decoration = [&](const Decorations::Entry& entry) {
    const Instruction target = target_of(entry);
    if (!target || !KeepsSpecialValues(entry.value) || !stage.AnswersFor(target)) return;
    ForEachUsedId(module, target, [&](Id id) {
      const Instruction type = id == target.type_id() ? module.Def(id) : module.TypeOf(id);
      Add(stage, kFastMathDecoration, FloatWidth(module, type),
          "FPFastMathMode without all of NSZ, NotInf and NotNaN", target, needs);
    });
  };
  stage.ForEachCandidate(module.decorations().All(spv::Decoration::FPFastMathMode), add_decoration,
                         target_of);
  stage.ForEachCandidate({Op::OpFmaKHR}, [&](Instruction it) {
    if (stage.AnswersFor(it))
      Add(stage, kFma, FloatWidth(module, module.ResultType(it)), "OpFmaKHR", it, needs);
  });
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  for (const Instruction it : stage.analysis.modes.Of(stage.entry_point)) AddMode(stage, it, needs);
  AddInstructions(stage, needs);
}

}  // namespace

const DevicePass device_passes::kFloatControls = {Run};

}  // namespace spvfit
