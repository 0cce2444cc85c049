#include "spvfit/sources/glslang.h"

#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "glslang/Public/ShaderLang.h"
#include "spvfit/sources/bridge/bridge.h"
#include "spvfit/sources/compilation.h"
#include "support/os/shared_library.h"

namespace spvfit {
namespace {

static_assert(kGlslStages.size() == EShLangCount && kGlslStages[EShLangCompute].suffix == ".comp" &&
              kGlslStages[EShLangMesh].suffix == ".mesh");

// Gives glslang the files of a tree, and keeps what glslang makes.
class TreeHost final : public bridge::Host {
 public:
  explicit TreeHost(const SourceTree& tree) {
    for (size_t i = 0; i < tree.files.size(); ++i) {
      aliases_[tree.files[i].get()] = AliasOf(i);
      files_[AliasOf(i)] = tree.files[i].get();
    }
  }

  bridge::File Lend(const SourceFile& file) const {
    return {aliases_.at(&file).c_str(), file.text};
  }

  std::optional<bridge::File> Include(const char* includer, const char* name, bool in_brackets,
                                      size_t depth) override {
    // glslang reads on after an error, which in a cycle could take forever.
    if (!output.include_error.empty()) return std::nullopt;
    const std::string opened = absl::StrCat(in_brackets ? "<" : "\"", name);
    const std::string spelt = absl::StrCat(opened, in_brackets ? ">" : "\"");
    const auto& includes = files_.at(includer)->includes;
    const auto include = includes.find(opened);
    if (include == includes.end())
      return Refuse(absl::StrCat("nothing but spaces may come between #include and ", spelt));
    const SourceFile* file = include->second;
    if (file == nullptr) return Refuse(absl::StrCat("cannot find the include ", spelt));
    if (!file->status.ok()) return Refuse(std::string(file->status.message()));
    if (depth > kMaxIncludeDepth) {
      return Refuse(absl::StrCat("includes nest more than ", kMaxIncludeDepth, " deep at ", spelt,
                                 ", as in a cycle with no guard"));
    }
    return Lend(*file);
  }

  void TakeModule(std::span<const uint32_t> words) override {
    output = {.words = {words.begin(), words.end()}};
  }

  void TakeText(std::string_view text) override { output.log = text; }

  GlslangOutput output;

 private:
  // glslang would take the text of a result for a printf format, so the error stays here.
  std::nullopt_t Refuse(std::string error) {
    output.include_error = std::move(error);
    return std::nullopt;
  }

  absl::flat_hash_map<const SourceFile*, std::string> aliases_;
  absl::flat_hash_map<std::string, const SourceFile*> files_;
};

std::string PreambleFor(const Macros& macros) {
  std::string preamble = "#extension GL_GOOGLE_include_directive : enable\n";
  for (const Macro& macro : macros) {
    if (macro.value) absl::StrAppend(&preamble, "#define ", macro.name, " ", *macro.value, "\n");
  }
  return preamble;
}

absl::StatusOr<GlslangOutput> Run(const GlslangInput& input, bool only_preprocess) {
  static const absl::StatusOr<void*> kLoaded = LoadFunction(bridge::kLibrary, bridge::kFunction);
  SPVFIT_RETURN_IF_ERROR(kLoaded.status());
  TreeHost host(input.tree);
  const std::string preamble = PreambleFor(input.macros);
  reinterpret_cast<bridge::Function*>(*kLoaded)(
      {host.Lend(input.tree.source()), preamble.c_str(), input.stage, input.target.vulkan_minor,
       input.target.spirv_minor, only_preprocess},
      host);
  return std::move(host.output);
}

}  // namespace

absl::StatusOr<GlslangOutput> RunGlslang(const GlslangInput& input) {
  return Run(input, /*only_preprocess=*/false);
}

absl::StatusOr<std::string> Preprocess(const GlslangInput& input) {
  SPVFIT_ASSIGN_OR_RETURN(GlslangOutput output, Run(input, /*only_preprocess=*/true));
  return std::move(output.log);
}

}  // namespace spvfit
