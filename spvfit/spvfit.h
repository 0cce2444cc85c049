// Will this SPIR-V module run on that device? The verdict of `spvfit check`, in process.
//
//   const auto phone = spvfit::api::Profile::Load("android-2022");
//   const spvfit::api::Report report = phone.Check(words.data(), words.size() * sizeof(uint32_t));
//   if (report.verdict != spvfit::api::Verdict::kFits) Log(report.findings);
//
// It is all inline, over the C interface, so that it suits any compiler and standard library.
// Any function may be called from any number of threads at once, on one Profile or on several.
//
// Validation is done by SPIRV-Tools, which can crash on a damaged module and would take your
// process with it. Only the command line outlives that, so give it the modules you do not trust.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "spvfit/spvfit_c.h"

namespace spvfit::api {

// kUnknown: nothing fails, but something could not be judged, and a finding says what.
enum class Verdict : uint8_t {
  kFits = SPVFIT_FITS,
  kUnknown = SPVFIT_UNKNOWN,
  kDoesNotFit = SPVFIT_DOES_NOT_FIT
};

enum class Severity : uint8_t {
  kError = SPVFIT_ERROR,
  kWarning = SPVFIT_WARNING,
  kNote = SPVFIT_NOTE
};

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
  // For a limit: what the module asks, and what the device allows.
  std::optional<int64_t> needed;
  std::optional<int64_t> allowed;
  // Details, such as a limit's arithmetic, and how to mend it.
  std::vector<std::string> notes;
  std::string help;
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
  static Profile Load(const std::string& name_or_file) {
    Profile profile(nullptr);
    profile.Add("profile", name_or_file.c_str());
    return profile;
  }
  // From YAML text. A file that it `extends` is sought from the working directory. Throws likewise.
  static Profile FromYaml(std::string_view yaml) {
    Profile profile(nullptr);
    ThrowIf(spvfit_options_add_file(profile.options_.get(), "profile", yaml.data(), yaml.size()));
    profile.Add("profile", "profile");
    return profile;
  }

  // Judges a binary module or assembly text; a malformed one does not fit. Each of `specs` is
  // "NAME_OR_ID=VALUE[,VALUE...]", and the verdict is the worst over the values. Throws
  // std::invalid_argument if one names no specialization constant, or does not suit its type.
  Report Check(const void* module, size_t size_in_bytes,
               const std::vector<std::string>& specs = {}) const {
    const Profile specialized = specs.empty() ? *this : Profile(options_.get());
    for (const std::string& spec : specs) specialized.Add("spec", spec.c_str());
    const spvfit_module input = {"module", module, size_in_bytes};
    const std::unique_ptr<const spvfit_result, decltype(&spvfit_result_free)> result(
        spvfit_check(specialized.options_.get(), &input, 1), spvfit_result_free);
    if (result->status == SPVFIT_FAILED) ThrowIf(result->error);
    Report report = {static_cast<Verdict>(result->verdict), {}};
    for (const spvfit_finding* const* it = result->findings; *it != nullptr; ++it)
      report.findings.push_back(FindingOf(**it));
    return report;
  }

 private:
  explicit Profile(const spvfit_options* base)
      : options_(spvfit_options_new(base), spvfit_options_free) {
    if (!options_) throw std::bad_alloc();
  }

  static void ThrowIf(const char* error) {
    if (error != nullptr) throw std::invalid_argument(error);
  }

  // Only for options that no other Profile shares yet.
  void Add(const char* name, const char* value) const {
    ThrowIf(spvfit_options_add(options_.get(), name, value));
  }

  template <typename T>
  static std::optional<T> IfAny(const T* value) {
    return value != nullptr ? std::optional(*value) : std::nullopt;
  }

  static Finding FindingOf(const spvfit_finding& it) {
    Finding finding = {it.rule,
                       static_cast<Severity>(it.severity),
                       it.subject,
                       it.message,
                       it.entry_point,
                       it.vuid,
                       IfAny(it.offset),
                       it.file,
                       it.line,
                       IfAny(it.needed),
                       IfAny(it.allowed),
                       {},
                       it.help};
    for (const char* const* note = it.notes; *note != nullptr; ++note)
      finding.notes.emplace_back(*note);
    return finding;
  }

  std::shared_ptr<spvfit_options> options_;
};

}  // namespace spvfit::api
