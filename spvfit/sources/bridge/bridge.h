// The interface of the library spvfit_glslang, which is all of spvfit that links glslang. Loading
// glslang takes about as long as checking a module, so spvfit loads that library only once it meets
// a source. glslang's C interface would not do: it follows includes only by preprocessing into text
// and parsing that again, which takes twice as long and damages pragmas and strings.
//
// The two sides may have different allocators, so no memory changes its owner.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace spvfit::bridge {

struct File {
  // What glslang is told that the file is called.
  const char* name;
  std::string_view text;
};

struct Request {
  File source;
  const char* preamble;
  // One of glslang's EShLanguage.
  size_t stage;
  int vulkan_minor;
  int spirv_minor;
  bool only_preprocess;
};

// The caller's side of a run. Exactly one of the Take functions is called.
class Host {
 public:
  // `name` is without its quotes or brackets. The file must outlast the run.
  virtual std::optional<File> Include(const char* includer, const char* name, bool in_brackets,
                                      size_t depth) = 0;

  // With debug lines.
  virtual void TakeModule(std::span<const uint32_t> words) = 0;
  // The preprocessed source, or else the log of a compilation that failed.
  virtual void TakeText(std::string_view text) = 0;

 protected:
  ~Host() = default;
};

inline constexpr std::string_view kLibrary = "spvfit_glslang";
inline constexpr const char* kFunction = "spvfit_run_glslang";
using Function = void(const Request& request, Host& host);

}  // namespace spvfit::bridge
