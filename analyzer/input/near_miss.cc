#include "analyzer/input/near_miss.h"

#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "analyzer/input/parts.h"
#include "analyzer/module/loader.h"
#include "support/text/encoding.h"
#include "utf8.h"

namespace spvfit {
namespace {

struct Sign {
  std::string_view mark;
  std::string_view what;
};

constexpr std::string_view kCompressed = "a compressed file; decompress it first";
constexpr std::string_view kBitcode = "LLVM bitcode; translate it to SPIR-V first";
constexpr std::string_view kUtf16 =
    "UTF-16 text, as PowerShell's > writes; use -o, or save it as UTF-8";
constexpr std::string_view kHlsl =
    "HLSL source; compile it first, or name its compiler under `sources` in spvfit.yaml";
constexpr std::string_view kGlsl = "GLSL source; give the file its stage's suffix, such as .frag";

constexpr auto kOpenings = std::to_array<Sign>({
    {"version https://git-lfs", "a Git LFS pointer; run `git lfs pull`"},
    {"DXBC", "DXIL or DXBC; compile with dxc -spirv"},
    {"BC\xC0\xDE", kBitcode},
    {"\xDE\xC0\x17\x0B", kBitcode},
    {"\x1F\x8B", kCompressed},
    {"\x28\xB5\x2F\xFD", kCompressed},
    {"\xFD\x37\x7A\x58\x5A", kCompressed},
    {"\x04\x22\x4D\x18", kCompressed},
    {"PK\x03\x04", kCompressed},
    {"BZh", kCompressed},
    {"LOMS", "a module packed by SMOL-V; decode it first"},
    {"\xFF\xFE", kUtf16},
    {"\xFE\xFF", kUtf16},
});

// The first match wins, so the more specific phrases come first.
constexpr auto kPhrases = std::to_array<Sign>({
    {"#version ", kGlsl},
    {"[numthreads", kHlsl},
    {"SV_", kHlsl},
    {"cbuffer ", kHlsl},
    {"@workgroup_size", "WGSL source; compile it to SPIR-V first"},
    {"kernel void ", "OpenCL C or Metal source; compile it to SPIR-V first"},
    {"gl_", kGlsl},
    {"layout(", kGlsl},
});

// OpLabel's opcode is a byte that UTF-8 never has, so an editor widens it.
bool WasSavedAsUtf8(std::string_view bytes) {
  constexpr std::string_view kRestOfLabel("\0\2\0", 3);
  if (!HasMagicNumber(WithoutByteOrderMark(bytes)) || !utf8::is_valid(bytes.begin(), bytes.end()))
    return false;
  for (size_t at = 1; (at = bytes.find(kRestOfLabel, at)) != std::string_view::npos; ++at) {
    if (!absl::ascii_isascii(bytes[at - 1])) return true;
  }
  return false;
}

}  // namespace

std::optional<std::string> NameNearMiss(std::string_view bytes) {
  if (WasSavedAsUtf8(bytes))
    return "the module was damaged by being saved as UTF-8 text; make it again, and copy it as "
           "binary data";
  if (HasMagicNumber(bytes)) {
    if (FindEmbedded(bytes).size() > 1) return "it holds several modules; pass --embedded";
    const bool mended =
        absl::StrContains(bytes, "\r\n") &&
        std::holds_alternative<Module>(Load(absl::StrReplaceAll(bytes, {{"\r\n", "\n"}})));
    if (!mended) return std::nullopt;
    return "the module was damaged by line-ending conversion; mark *.spv as binary in "
           ".gitattributes, and write it in binary mode";
  }
  for (const auto& [mark, what] : kOpenings) {
    if (bytes.starts_with(mark)) return absl::StrCat("not SPIR-V, but ", what);
  }
  if (!FindEmbedded(bytes).empty())
    return "not a module itself, but it holds SPIR-V; pass --embedded";
  for (const auto& [mark, what] : kPhrases) {
    if (absl::StrContains(bytes, mark) && !absl::StrContains(bytes, '\0'))
      return absl::StrCat("not SPIR-V, but ", what);
  }
  return std::nullopt;
}

}  // namespace spvfit
