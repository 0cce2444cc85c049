// What a file's name says of its content, and what GLSL can be compiled for.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spvfit {

struct GlslStage {
  std::string_view suffix;
  // As `#pragma shader_stage` names the stage (glslc's manual, "Shader stage specification").
  std::string_view name;
};

// In the order of glslang's EShLanguage.
inline constexpr auto kGlslStages = std::to_array<GlslStage>({
    {".vert", "vertex"},
    {".tesc", "tesscontrol"},
    {".tese", "tesseval"},
    {".geom", "geometry"},
    {".frag", "fragment"},
    {".comp", "compute"},
    {".rgen", "raygen"},
    {".rint", "intersect"},
    {".rahit", "anyhit"},
    {".rchit", "closest"},
    {".rmiss", "miss"},
    {".rcall", "callable"},
    {".task", "task"},
    {".mesh", "mesh"},
});

struct GlslTarget {
  std::string_view name;
  int vulkan_minor;
  int spirv_minor;
  // A Vulkan version with the latest SPIR-V that the version itself requires.
  bool is_core = true;
};

// Lowest first, and named as spirv-val names them.
inline constexpr auto kGlslTargets = std::to_array<GlslTarget>({
    {"vulkan1.0", 0, 0},
    {"vulkan1.1", 1, 3},
    {"vulkan1.1spv1.4", 1, 4, false},
    {"vulkan1.2", 2, 5},
    {"vulkan1.3", 3, 6},
    {"vulkan1.4", 4, 6},
});

// From the last dot of the file's own name; empty if there is none.
std::string_view SuffixOf(std::string_view path);

// The position among kGlslStages that ".frag" or ".frag.glsl" gives.
std::optional<size_t> StageOfName(std::string_view path);

// HLSL, Slang or WGSL, which only the project's own compiler can compile.
bool IsInOtherLanguage(std::string_view path);

// Whether files of this name are usually there to be included.
bool IsNamedAsInclude(std::string_view path);

// Those of GLSL and of the other languages.
std::vector<std::string> SourceSuffixes();

}  // namespace spvfit
