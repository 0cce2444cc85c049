#include <algorithm>

#include "profiles/model/opencl_environment.h"
#include "rules/findings/fault_finding.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

Offer Allows(const Profile& profile, const OpenClFault& fault) {
  const OpenClProfile& device = profile.opencl.value();
  if (!fault.binds_level_zero && device.api == cl::Api::kLevelZero) return Offer::kYes;
  if (!fault.is_instruction_set) return Offer::kNo;
  if (profile.private_extensions.contains(fault.subject)) return Offer::kYes;
  // Such a device lists the sets that it takes, and the profile does not hold that list.
  return std::min(cl::Has(device, cl::kSpirvQueries), Offer::kUnknown);
}

void Check(const FitFacts& facts, Reporter& out) {
  if (facts.target.api() != Api::kOpenCl) return;
  const auto report = [&](const OpenClFault& fault) {
    out.AddUnless(Allows(facts.target.profile(), fault), [&] {
      Finding finding = FindingFor(fault.fault);
      if (!fault.subject.empty()) finding.subject = fault.subject;
      if (fault.is_instruction_set)
        finding.help = "if the driver takes it, list it under `private_extensions`";
      return finding;
    });
  };
  std::ranges::for_each(facts.needs.validity.opencl_faults, report);
  facts.ForEach(&DeviceNeeds::opencl_faults,
                [&](const EntryPointNeeds& /*entry_point*/, const OpenClFault& it) { report(it); });
}

}  // namespace

const Rule rules::kInvalidForOpenCl = {
    .name = "invalid-for-opencl",
    .summary = "The module breaks a rule that OpenCL or Level Zero has for every device.",
    .explanation = R"(
The module is valid SPIR-V, but these APIs add rules of their own, which no feature lifts. Every
entry point is a kernel, and none recurses. Arguments, built-ins, images, atomics and group
operations have the types and scopes that OpenCL C gives them. Only OpenCL's instruction sets are
imported.
)",
    .check_fit = Check,
};

}  // namespace spvfit
