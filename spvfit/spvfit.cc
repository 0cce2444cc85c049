#include "spvfit/spvfit.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "profiles/load/load.h"
#include "rules/findings/rule.h"
#include "spvfit/engine/engine.h"

namespace spvfit::api {
namespace {

template <typename Ours, typename Internal>
constexpr bool Same(Ours ours, Internal internal) {
  return ours == static_cast<Ours>(internal);
}
static_assert(Same(Severity::kError, spvfit::Severity::kError) &&
              Same(Severity::kWarning, spvfit::Severity::kWarning) &&
              Same(Severity::kNote, spvfit::Severity::kNote));

template <typename T>
T ValueOrThrow(absl::StatusOr<T> result) {
  if (!result.ok()) throw std::invalid_argument(std::string(result.status().message()));
  return std::move(*result);
}

Verdict PublicVerdict(spvfit::Verdict verdict) {
  if (verdict == spvfit::Verdict::kDoesNotFit) return Verdict::kDoesNotFit;
  return verdict == spvfit::Verdict::kUnknown ? Verdict::kUnknown : Verdict::kFits;
}

Report ReportOf(const CheckResult& result) {
  Report report{PublicVerdict(result.verdicts.front())};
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
  const std::string_view bytes(static_cast<const char*>(module), size_in_bytes);
  const InputFile file = {.path = "module", .piped = std::make_shared<const std::string>(bytes)};
  const CheckRun run = ValueOrThrow(Engine{.options = {.jobs = 1}}.Check(
      {.selection = {.in_memory = file, .isolated = true, .specs = specs},
       .targets = {state_->target}}));
  if (!run.failures.empty()) throw std::invalid_argument(run.failures.front());
  return ReportOf(run.modules.front());
}

}  // namespace spvfit::api
