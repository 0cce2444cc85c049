#include "rules/solve/undecidable.h"

#include <array>

namespace spvfit {
namespace {

using enum Capability;

constexpr std::string_view kSelectsRules =
    "selects the rules for control flow, signedness and small types";
constexpr std::string_view kWorkgroupRules =
    "changes the layout and aliasing rules of Workgroup memory";
constexpr std::string_view kStorableOpaque = "makes opaque types storable";
constexpr std::string_view kAltersRules = "alters the rules of other instructions";
constexpr std::string_view kPipeline = "is described by how the pipeline behaves";
constexpr std::string_view kUnmodelled = "has no token and no rule that shows its use";

constexpr auto kUndecidable = std::to_array<Undecidable>({
    {Shader, kSelectsRules},
    {Kernel, kSelectsRules},
    {Linkage, "marks a partial module"},
    {VulkanMemoryModel, "must be declared exactly when that memory model is used"},
    {WorkgroupMemoryExplicitLayoutKHR, kWorkgroupRules},
    {UntypedPointersKHR, kWorkgroupRules},
    {BindlessTextureNV, kStorableOpaque},
    {DescriptorHeapEXT, kStorableOpaque},
    {CooperativeMatrixNV, kAltersRules},
    {GeometryStreams, kAltersRules},
    {TileShadingQCOM, kAltersRules},
    {PushConstantBanksNV, kAltersRules},
    {SampleRateShading, kPipeline},
    {MultiViewport, kPipeline},
    {RayQueryProvisionalKHR, kUnmodelled},
    {RayTracingProvisionalKHR, kUnmodelled},
    {VectorAnyINTEL, kUnmodelled},
    {FloatingPointModeINTEL, kUnmodelled},
});

}  // namespace

std::span<const Undecidable> UndecidableCapabilities() { return kUndecidable; }

}  // namespace spvfit
