#include "rules/extract/extract.h"

#include "analyzer/query/types.h"
#include "rules/extract/declaration_needs.h"
#include "rules/extract/link_graph.h"
#include "rules/extract/spec_constants.h"
#include "rules/extract/symbols.h"
#include "rules/measure/entry_points.h"
#include "rules/measure/kernel_library.h"
#include "rules/measure/mesh_counts.h"
#include "rules/measure/pass.h"
#include "rules/measure/tensors.h"
#include "rules/solve/linked_part.h"
#include "rules/solve/per_instruction.h"
#include "rules/validate/opencl.h"
#include "rules/validate/signature_faults.h"
#include "rules/validate/specialization_faults.h"
#include "rules/validate/validation.h"
#include "rules/views/usage/usage.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

using Measures = ExtractOptions::Measures;
using Validation = ExtractOptions::Validation;

Validity ValidityOf(const Analysis& analysis, Validation level) {
  if (level == Validation::kNone) return {};
  Validity validity;
  if (level >= Validation::kUniversal)
    validity = ValidateModule(analysis, /*for_vulkan=*/level == Validation::kVulkan);
  validity.signature_faults = FindSignatureFaults(analysis.module, validity.universal.faults);
  if (analysis.declared.is_kernel) validity.opencl_faults = FindOpenClFaults(analysis);
  return validity;
}

std::vector<EntryPointNeeds> EntryPointsOf(const Analysis& analysis, bool with_triples) {
  std::vector<EntryPointNeeds> entry_points;
  entry_points.reserve(analysis.entry_points.size());
  for (const EntryPoint* it : analysis.entry_points)
    entry_points.push_back({std::string(it->name), it->model});
  if (!with_triples) return entry_points;
  const std::vector<Triple> triples = analysis.EntryPointTriples();
  for (size_t i = 0; i < triples.size(); ++i) entry_points[i].triple = triples[i];
  return entry_points;
}

std::string DefaultsBehind(const Specialized& specialized, std::span<const DeviceNeeds> stages) {
  const Module& module = specialized.analysis.module;
  if (module.decorations().All(spv::Decoration::SpecId).empty()) return "";
  std::vector<Id> inputs;
  for (const DeviceNeeds& stage : stages) {
    for (const LimitNeed& need : stage.limits) {
      inputs.insert(inputs.end(), need.inputs.begin(), need.inputs.end());
      for (const Term& term : need.terms)
        inputs.push_back(DataTypeOf(module, module.At(term.variable)).result_id());
    }
    for (const JointNeed& need : stage.joint)
      inputs.insert(inputs.end(), need.inputs.begin(), need.inputs.end());
  }
  std::vector<Id> defaults;
  for (const Instruction constant : specialized.constants.InputsOf(inputs)) {
    if (!specialized.constants.IsOverridden(constant)) defaults.push_back(constant.result_id());
  }
  return defaults.empty() ? "" : specialized.names().OfInputs(defaults, specialized.constants);
}

// A module may have a million entry points, so each one's needs go before the next is measured.
Usages MeasureUsages(const Specialized& specialized, const DeviceOptions& options) {
  UsagesBuilder usages;
  MeasureEachEntryPoint(specialized, options,
                        [&](const DeviceNeeds& needs) { usages.Add(UsageOf(needs)); });
  return std::move(usages).Finish();
}

VariantNeeds Measure(const Analysis& analysis, Variant variant,
                     const std::optional<std::vector<EntryPoint>>& used_exports,
                     const ExtractOptions& options) {
  VariantNeeds needs = {.label = std::move(variant.label),
                        .values = std::move(variant.values),
                        .name = std::move(variant.name),
                        .scope = std::move(variant.scope)};
  if (options.measures == Measures::kNone && !options.stages) return needs;
  if (!needs.scope.is_measured()) {
    if (options.measures != Measures::kUsage)
      needs.entry_points.resize(analysis.entry_points.size());
    return needs;
  }
  const Specialized specialized(analysis, needs.values);
  // No Vulkan device runs a kernel.
  const bool for_vulkan = options.measures == Measures::kAll && !analysis.declared.is_kernel;
  const DeviceOptions device = {
      .only_limits = !for_vulkan,
      .subgroup_size = variant.subgroup_size ? variant.subgroup_size : options.subgroup_size,
      .full_subgroups = variant.full_subgroups || options.full_subgroups,
      .neighbours = options.stages};
  if (options.measures == Measures::kUsage) {
    needs.usages = MeasureUsages(specialized, device);
  } else {
    needs.entry_points = MeasureEntryPoints(specialized, device);
  }
  if (analysis.declared.is_kernel) needs.library = MeasureLibrary(specialized, used_exports);
  if (options.validation == Validation::kNone) return needs;
  needs.vulkan_faults = FindDataGraphFaults(analysis.module);
  needs.specialization_faults = FindSpecializationFaults(specialized);
  if (needs.specialization_faults.empty())
    AddMeshCountFaults(specialized, needs.specialization_faults);
  // Validating again costs as much as all else, so only values that were given pay for it. After a
  // fault of our own it would only say the same in worse words.
  if (needs.specialization_faults.empty() && !needs.values.empty() &&
      options.validation >= Validation::kUniversal) {
    if (auto fault = ValidateFrozen(
            specialized, options.validation == Validation::kVulkan && !analysis.declared.is_kernel))
      needs.specialization_faults.push_back(*std::move(fault));
  }
  needs.defaults = DefaultsBehind(specialized, needs.entry_points);
  return needs;
}

}  // namespace

absl::StatusOr<ModuleNeeds> Extract(const Source& source, const ExtractOptions& options) {
  SPVFIT_ASSIGN_OR_RETURN(Variants variants,
                          ExpandVariants(source.module, options.settings, options.named_variants));
  Analysis analysis(source.module, options.entry_point);
  // A module with entry points goes to the driver as it is, unless one of those was asked for.
  const bool is_linked_library = options.link && source.module.entry_points().empty();
  const bool is_narrowed = is_linked_library || analysis.has_named_entry_point;
  std::optional<std::vector<EntryPoint>> used_exports;
  if (is_narrowed) used_exports.emplace();
  if (is_narrowed && options.link) {
    used_exports = ExportsAsRoots(source.module, options.link->used_exports);
    SelectExports(analysis, *used_exports);
  }

  ModuleNeeds needs = DeclarationNeedsOf(analysis, is_narrowed);
  if (is_linked_library) {
    needs.declared = DeclaredBySelected(analysis);
    NameExports(analysis, *used_exports, needs.blames);
  }
  needs.form = source.form;
  needs.generator = source.module.words()[2] >> 16;
  needs.has_debug_strings = source.module.Has(Op::OpString);
  needs.version_assumed = source.version_assumed;
  needs.trailing_bytes = source.trailing_bytes;
  needs.validity = ValidityOf(analysis, options.validation);
  needs.symbols = SymbolsOf(source.module, options.link);
  needs.entry_points = EntryPointsOf(analysis, options.entry_point_triples);
  for (Variant& variant : variants.all)
    needs.variants.push_back(Measure(analysis, std::move(variant), used_exports, options));
  if (options.link) needs.symbols.graph = LinkGraphOf(analysis, needs.variants);
  needs.matched_settings = std::move(variants.matched);
  if (options.instruction_triples) needs.instructions = TriplesOfInstructions(analysis);
  if (options.constants) needs.constants = SpecConstantsOf(source.module);
  return needs;
}

}  // namespace spvfit
