#include "spvfit/sources/glslang.h"

#include <memory>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "glslang/Include/glslang_c_interface.h"
#include "glslang/Public/ShaderLang.h"
#include "glslang/Public/resource_limits_c.h"
#include "glslang/build_info.h"
#include "spvfit/sources/compilation.h"
#include "support/os/shared_library.h"

namespace spvfit {
namespace {

using Includer = glslang::TShader::Includer;

static_assert(kGlslStages.size() == EShLangCount && kGlslStages[EShLangCompute].suffix == ".comp" &&
              kGlslStages[EShLangMesh].suffix == ".mesh");

// What a source with no #version is taken for, as in glslc.
constexpr int kDefaultVersion = 110;
// The value of the macro VULKAN.
constexpr int kVulkanDialect = 100;
constexpr auto kRules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes no parentheses
#define SPVFIT_FUNCTION(library, name) \
  decltype(glslang_##name)* name = library.Find<decltype(glslang_##name)>("glslang_" #name)
// NOLINTEND(bugprone-macro-parentheses)

struct Glslang {
  SharedLibrary core{absl::StrCat("libglslang.so.", GLSLANG_VERSION_MAJOR)};
  SharedLibrary limits{
      absl::StrCat("libglslang-default-resource-limits.so.", GLSLANG_VERSION_MAJOR)};

  SPVFIT_FUNCTION(limits, default_resource);
  SPVFIT_FUNCTION(core, initialize_process);
  SPVFIT_FUNCTION(core, shader_create);
  SPVFIT_FUNCTION(core, shader_delete);
  SPVFIT_FUNCTION(core, shader_set_preamble);
  SPVFIT_FUNCTION(core, shader_get_info_log);
  SPVFIT_FUNCTION(core, program_create);
  SPVFIT_FUNCTION(core, program_delete);
  SPVFIT_FUNCTION(core, program_add_shader);
  SPVFIT_FUNCTION(core, program_link);
  SPVFIT_FUNCTION(core, program_get_info_log);
  SPVFIT_FUNCTION(core, program_set_source_file);
  SPVFIT_FUNCTION(core, program_SPIRV_generate_with_options);
  SPVFIT_FUNCTION(core, program_SPIRV_get_messages);
  SPVFIT_FUNCTION(core, program_SPIRV_get_ptr);
  SPVFIT_FUNCTION(core, program_SPIRV_get_size);

  // The C interface follows includes only by preprocessing into text and parsing that again, which
  // takes twice as long and damages pragmas and strings. So these are members of glslang::TShader.
  using SetStrings = void(void*, const char* const*, const int*, const char* const*, int);
  SetStrings* set_strings =
      core.Find<SetStrings>("_ZN7glslang7TShader29setStringsWithLengthsAndNamesEPKPKcPKiS4_i");
  using Parse = bool(void*, const glslang_resource_t*, int, EProfile, bool, bool, EShMessages,
                     Includer&);
  Parse* parse = core.Find<Parse>(
      "_ZN7glslang7TShader5parseEPK16TBuiltInResourcei8EProfilebb11EShMessagesRNS0_8IncluderE");
  using Expand = bool(void*, const glslang_resource_t*, int, EProfile, bool, bool, EShMessages,
                      std::string*, Includer&);
  Expand* preprocess = core.Find<Expand>(
      "_ZN7glslang7TShader10preprocessEPK16TBuiltInResourcei8EProfilebb11EShMessagesPNSt7__"
      "cxx1112basic_stringIcSt11char_traitsIcESaIcEEERNS0_8IncluderE");
};

absl::StatusOr<const Glslang*> Load() {
  static const absl::StatusOr<Glslang> kLoaded = []() -> absl::StatusOr<Glslang> {
    Glslang glslang;
    SPVFIT_RETURN_IF_ERROR(glslang.core.status());
    SPVFIT_RETURN_IF_ERROR(glslang.limits.status());
    glslang.initialize_process();
    return glslang;
  }();
  SPVFIT_RETURN_IF_ERROR(kLoaded.status());
  return &*kLoaded;
}

class TreeIncluder : public Includer {
 public:
  explicit TreeIncluder(const SourceTree& tree) {
    for (size_t i = 0; i < tree.files.size(); ++i) {
      aliases_[tree.files[i].get()] = AliasOf(i);
      files_[AliasOf(i)] = tree.files[i].get();
    }
  }

  IncludeResult* includeLocal(const char* name, const char* includer, size_t depth) override {
    return Include(*files_.at(includer), absl::StrCat("\"", name), depth);
  }

  IncludeResult* includeSystem(const char* name, const char* includer, size_t depth) override {
    return Include(*files_.at(includer), absl::StrCat("<", name), depth);
  }

  const std::string& error() const { return error_; }

  void releaseInclude(IncludeResult* result) override { delete result; }

 private:
  IncludeResult* Include(const SourceFile& includer, const std::string& name, size_t depth) {
    // glslang reads on after an error, which in a cycle could take forever.
    if (!error_.empty()) return nullptr;
    const std::string spelt = absl::StrCat(name, name.starts_with('<') ? ">" : "\"");
    const auto include = includer.includes.find(name);
    if (include == includer.includes.end())
      return Refuse(absl::StrCat("nothing but spaces may come between #include and ", spelt));
    const SourceFile* file = include->second;
    if (file == nullptr) return Refuse(absl::StrCat("cannot find the include ", spelt));
    if (!file->status.ok()) return Refuse(std::string(file->status.message()));
    if (depth > kMaxIncludeDepth) {
      return Refuse(absl::StrCat("includes nest more than ", kMaxIncludeDepth, " deep at ", spelt,
                                 ", as in a cycle with no guard"));
    }
    return new IncludeResult(aliases_.at(file), file->text.data(), file->text.size(), nullptr);
  }

  // glslang would take the text of a result for a printf format, so the error stays here.
  IncludeResult* Refuse(std::string error) {
    error_ = std::move(error);
    return nullptr;
  }

  absl::flat_hash_map<const SourceFile*, std::string> aliases_;
  absl::flat_hash_map<std::string, const SourceFile*> files_;
  std::string error_;
};

std::string PreambleFor(const Macros& macros) {
  std::string preamble = "#extension GL_GOOGLE_include_directive : enable\n";
  for (const Macro& macro : macros) {
    if (macro.value) absl::StrAppend(&preamble, "#define ", macro.name, " ", *macro.value, "\n");
  }
  return preamble;
}

// One source in glslang's hands. glslang keeps pointers to the members.
class Shader {
 public:
  Shader(const Glslang& glslang, const GlslangInput& input)
      : glslang_(glslang),
        stage_(static_cast<glslang_stage_t>(input.stage)),
        preamble_(PreambleFor(input.macros)),
        text_(input.tree.source().text.data()),
        size_(static_cast<int>(input.tree.source().text.size())),
        includer_(input.tree),
        shader_(nullptr, glslang.shader_delete) {
    const glslang_input_t settings = {
        .language = GLSLANG_SOURCE_GLSL,
        .stage = stage_,
        .client = GLSLANG_CLIENT_VULKAN,
        .client_version = static_cast<glslang_target_client_version_t>(
            GLSLANG_TARGET_VULKAN_1_0 | input.target.vulkan_minor << 12),
        .target_language = GLSLANG_TARGET_SPV,
        .target_language_version = static_cast<glslang_target_language_version_t>(
            GLSLANG_TARGET_SPV_1_0 | input.target.spirv_minor << 8),
        .code = text_,
        .default_version = kVulkanDialect};
    shader_.reset(glslang.shader_create(&settings));
    glslang.shader_set_preamble(shader_.get(), preamble_.c_str());
    glslang.set_strings(object(), &text_, &size_, &name_, 1);
  }

  std::string Preprocess() {
    std::string text;
    glslang_.preprocess(object(), glslang_.default_resource(), kDefaultVersion, ENoProfile, false,
                        false, kRules, &text, includer_);
    return text;
  }

  GlslangOutput Compile() {
    if (!glslang_.parse(object(), glslang_.default_resource(), kDefaultVersion, ENoProfile, false,
                        false, kRules, includer_))
      return {.log = glslang_.shader_get_info_log(shader_.get()),
              .include_error = includer_.error()};
    const std::unique_ptr<glslang_program_t, decltype(glslang_.program_delete)> owner(
        glslang_.program_create(), glslang_.program_delete);
    glslang_program_t* program = owner.get();
    glslang_.program_add_shader(program, shader_.get());
    if (glslang_.program_link(program, kRules) == 0)
      return {.log = glslang_.program_get_info_log(program)};

    glslang_.program_set_source_file(program, stage_, name_);
    glslang_spv_options_t options = {.generate_debug_info = true, .disable_optimizer = true};
    glslang_.program_SPIRV_generate_with_options(program, stage_, &options);
    const char* log = glslang_.program_SPIRV_get_messages(program);
    if (log != nullptr && absl::StrContains(log, "error: ")) return {.log = log};
    const uint32_t* words = glslang_.program_SPIRV_get_ptr(program);
    return {.words = {words, words + glslang_.program_SPIRV_get_size(program)}};
  }

 private:
  // The glslang::TShader, which is the first member of the C interface's handle.
  void* object() const { return *reinterpret_cast<void**>(shader_.get()); }

  const Glslang& glslang_;
  glslang_stage_t stage_;
  std::string preamble_;
  const char* text_;
  int size_;
  std::string alias_ = AliasOf(0);
  const char* name_ = alias_.c_str();
  TreeIncluder includer_;
  std::unique_ptr<glslang_shader_t, decltype(Glslang::shader_delete)> shader_;
};

}  // namespace

absl::StatusOr<GlslangOutput> RunGlslang(const GlslangInput& input) {
  SPVFIT_ASSIGN_OR_RETURN(const Glslang* glslang, Load());
  return Shader(*glslang, input).Compile();
}

absl::StatusOr<std::string> Preprocess(const GlslangInput& input) {
  SPVFIT_ASSIGN_OR_RETURN(const Glslang* glslang, Load());
  return Shader(*glslang, input).Preprocess();
}

}  // namespace spvfit
