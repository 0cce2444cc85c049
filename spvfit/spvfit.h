// Will this SPIR-V module run on that device? The verdict of `spvfit check`, in process.
//
//   const auto phone = spvfit::api::Profile::Load("android-2022");
//   const spvfit::api::Report report = phone.Check(words.data(), words.size() * sizeof(uint32_t));
//   if (report.verdict != spvfit::api::Verdict::kFits) Log(report.findings);
//
// Any function may be called from any number of threads at once, on one Profile or on several.
//
// Validation is done by SPIRV-Tools, which can crash on a damaged module and would take your
// process with it. Only the command line outlives that, so give it the modules you do not trust.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spvfit::api {

// kUnknown: nothing fails, but something could not be judged, and a finding says what.
enum class Verdict : uint8_t { kFits, kUnknown, kDoesNotFit };

enum class Severity : uint8_t { kError, kWarning, kNote };

struct Finding {
  // As `spvfit explain` knows it.
  std::string rule;
  Severity severity = Severity::kError;
  // The thing to change: a feature, a capability, an extension, a limit, "version"...
  std::string subject;
  std::string message;
  // Empty where they do not apply.
  std::string entry_point;
  std::string vuid;
  // Of the instruction to blame, in bytes.
  std::optional<size_t> offset;
  // Its source, if the module says; the line is from 1, and zero if unknown.
  std::string file;
  size_t line = 0;
};

struct Report {
  Verdict verdict = Verdict::kDoesNotFit;
  std::vector<Finding> findings;
};

// What a target offers. It never changes, and is cheap to copy.
class Profile {
 public:
  // From a built-in name, a YAML file or a device dump. Throws std::invalid_argument, with the
  // cause, if there is no such profile or it is faulty.
  static Profile Load(const std::string& name_or_file);
  // From YAML text. A file that it `extends` is sought from the working directory. Throws likewise.
  static Profile FromYaml(std::string_view yaml);

  // Judges a binary module or assembly text; a malformed one does not fit. Each of `specs` is
  // "NAME_OR_ID=VALUE[,VALUE...]", and the verdict is the worst over the values. Throws
  // std::invalid_argument if one names no specialization constant, or does not suit its type.
  Report Check(const void* module, size_t size_in_bytes,
               const std::vector<std::string>& specs = {}) const;

 private:
  struct State;
  explicit Profile(std::shared_ptr<const State> state);

  std::shared_ptr<const State> state_;
};

}  // namespace spvfit::api
