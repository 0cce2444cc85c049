#include "spvfit/spvfit.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "profiles/load/load.h"
#include "rules/lint/check.h"

namespace spvfit::api {
namespace {

template <typename Ours, typename Internal>
constexpr bool Same(Ours ours, Internal internal) {
  return ours == static_cast<Ours>(internal);
}
static_assert(Same(Verdict::kFits, spvfit::Verdict::kFits) &&
              Same(Verdict::kUnknown, spvfit::Verdict::kUnknown) &&
              Same(Verdict::kDoesNotFit, spvfit::Verdict::kDoesNotFit));
static_assert(Same(Severity::kError, spvfit::Severity::kError) &&
              Same(Severity::kWarning, spvfit::Severity::kWarning) &&
              Same(Severity::kNote, spvfit::Severity::kNote));

template <typename T>
T ValueOrThrow(absl::StatusOr<T> result) {
  if (!result.ok()) throw std::invalid_argument(std::string(result.status().message()));
  return std::move(*result);
}

std::vector<Variant> VariantsOf(const Module& module, const std::vector<std::string>& specs) {
  std::vector<SpecSetting> settings;
  settings.reserve(specs.size());
  for (const std::string& spec : specs) settings.push_back(ValueOrThrow(ParseSpecSetting(spec)));
  Variants variants = ValueOrThrow(ExpandVariants(module, settings));
  for (size_t i = 0; i < settings.size(); ++i) {
    if (std::ranges::count(variants.matched, i) == 0)
      throw std::invalid_argument("the module has no specialization constant " + settings[i].key);
  }
  return std::move(variants.all);
}

Report ReportOf(const CheckResult& result) {
  Report report{static_cast<Verdict>(result.verdicts.front())};
  for (const spvfit::Finding& finding : result.findings) {
    report.findings.push_back({.rule = std::string(finding.rule->name),
                               .severity = static_cast<Severity>(finding.severity),
                               .subject = finding.subject,
                               .message = finding.message,
                               .entry_point = finding.entry_point,
                               .vuid = finding.vuid,
                               .offset = finding.location.offset,
                               .file = finding.location.file,
                               .line = finding.location.line});
  }
  return report;
}

}  // namespace

struct Profile::State {
  explicit State(absl::StatusOr<spvfit::Profile> profile)
      : target(ValueOrThrow(std::move(profile))) {}
  Target target;
};

Profile::Profile(std::shared_ptr<const State> state) : state_(std::move(state)) {}

Profile Profile::Load(const std::string& name_or_file) {
  return Profile(std::make_shared<State>(LoadProfile(name_or_file)));
}

Profile Profile::FromYaml(std::string_view yaml) {
  return Profile(std::make_shared<State>(ParseProfile(yaml, "profile")));
}

Report Profile::Check(const void* module, size_t size_in_bytes,
                      const std::vector<std::string>& specs) const {
  const std::span<const Target> targets(&state_->target, 1);
  const auto read = ReadSource({static_cast<const char*>(module), size_in_bytes});
  if (const auto* fault = std::get_if<LoadFault>(&read)) return ReportOf(Reject(*fault, targets));
  const auto& source = std::get<Source>(read);
  const std::vector<Variant> variants = VariantsOf(source.module, specs);
  const Analysis analysis(source.module);
  return ReportOf(spvfit::Check(source, analysis, variants, targets, {}));
}

}  // namespace spvfit::api
