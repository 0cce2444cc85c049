#include "spvfit/sources/bridge/bridge.h"

#include <string>
#include <vector>

#include "glslang/Public/ResourceLimits.h"
#include "glslang/Public/ShaderLang.h"
#include "glslang/SPIRV/GlslangToSpv.h"

namespace spvfit::bridge {
namespace {

// What a source with no #version is taken for, as in glslc.
constexpr int kDefaultVersion = 110;
// The value of the macro VULKAN.
constexpr int kVulkanDialect = 100;
// NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the members are flags
constexpr auto kRules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);

class HostIncluder : public glslang::TShader::Includer {
 public:
  explicit HostIncluder(Host& host) : host_(host) {}

  IncludeResult* includeLocal(const char* name, const char* includer, size_t depth) override {
    return ResultOf(host_.Include(includer, name, /*in_brackets=*/false, depth));
  }

  IncludeResult* includeSystem(const char* name, const char* includer, size_t depth) override {
    return ResultOf(host_.Include(includer, name, /*in_brackets=*/true, depth));
  }

  void releaseInclude(IncludeResult* result) override { delete result; }

 private:
  static IncludeResult* ResultOf(const std::optional<File>& file) {
    if (!file) return nullptr;
    return new IncludeResult(file->name, file->text.data(), file->text.size(), nullptr);
  }

  Host& host_;
};

void Generate(glslang::TShader& shader, const char* name, Host& host) {
  shader.setSourceFile(name);
  glslang::TProgram program;
  program.addShader(&shader);
  if (!program.link(kRules)) return host.TakeText(program.getInfoLog());

  glslang::SpvOptions options;
  options.generateDebugInfo = true;
  options.disableOptimizer = true;
  spv::SpvBuildLogger logger;
  std::vector<unsigned> words;
  glslang::GlslangToSpv(*program.getIntermediate(shader.getStage()), words, &logger, &options);
  const std::string log = logger.getAllMessages();
  if (log.find("error: ") != std::string::npos) return host.TakeText(log);
  host.TakeModule(words);
}

void Run(const Request& request, Host& host) {
  [[maybe_unused]] static const bool kIsInitialized = glslang::InitializeProcess();
  const auto stage = static_cast<EShLanguage>(request.stage);
  const char* text = request.source.text.data();
  const int size = static_cast<int>(request.source.text.size());
  glslang::TShader shader(stage);
  shader.setStringsWithLengthsAndNames(&text, &size, &request.source.name, 1);
  shader.setPreamble(request.preamble);
  shader.setEnvInput(glslang::EShSourceGlsl, stage, glslang::EShClientVulkan, kVulkanDialect);
  shader.setEnvClient(glslang::EShClientVulkan,
                      static_cast<glslang::EShTargetClientVersion>(glslang::EShTargetVulkan_1_0 |
                                                                   request.vulkan_minor << 12));
  shader.setEnvTarget(glslang::EShTargetSpv,
                      static_cast<glslang::EShTargetLanguageVersion>(glslang::EShTargetSpv_1_0 |
                                                                     request.spirv_minor << 8));
  HostIncluder includer(host);
  if (request.only_preprocess) {
    std::string expanded;
    shader.preprocess(GetDefaultResources(), kDefaultVersion, ENoProfile, false, false, kRules,
                      &expanded, includer);
    host.TakeText(expanded);
  } else if (shader.parse(GetDefaultResources(), kDefaultVersion, ENoProfile, false, false, kRules,
                          includer)) {
    Generate(shader, request.source.name, host);
  } else {
    host.TakeText(shader.getInfoLog());
  }
}

}  // namespace

#ifdef _WIN32
#define SPVFIT_BRIDGE_EXPORT __declspec(dllexport)
#else
#define SPVFIT_BRIDGE_EXPORT __attribute__((visibility("default")))
#endif

// NOLINTNEXTLINE(readability-identifier-naming): the name is sought as text
extern "C" SPVFIT_BRIDGE_EXPORT void spvfit_run_glslang(const Request& request, Host& host) {
  Run(request, host);
}

}  // namespace spvfit::bridge
