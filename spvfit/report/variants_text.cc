#include "spvfit/report/variants_text.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "spvfit/report/screen.h"
#include "spvfit/report/summary.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Counts = std::map<Verdict, int64_t>;

// "3 of 5 fit, 1 unknown"; empty if the variant is not used.
std::string CountsText(Counts counts) {
  const int64_t used =
      counts[Verdict::kFits] + counts[Verdict::kUnknown] + counts[Verdict::kDoesNotFit];
  if (used == 0) return "";
  std::string text = absl::StrCat(Grouped(counts[Verdict::kFits]), " of ", Grouped(used), " fit");
  if (counts[Verdict::kUnknown] != 0)
    absl::StrAppend(&text, ", ", Grouped(counts[Verdict::kUnknown]), " unknown");
  return text;
}

}  // namespace

bool HasNamedVariants(const CheckResult& result) {
  return !result.verdicts.empty() &&
         std::ranges::any_of(result.variants, [](const auto& it) { return !it.name.empty(); });
}

bool VariantsDiffer(const CheckResult& result) {
  const auto agrees = [](Verdict own, Verdict of_module) {
    return own == of_module || own == Verdict::kNotUsed;
  };
  return std::ranges::any_of(result.variants, [&](const VariantVerdicts& it) {
    return !std::ranges::equal(it.verdicts, result.verdicts, agrees);
  });
}

std::string VariantsText(const ReportContext& context, const ModuleResult& module) {
  std::vector<MatrixRow> rows;
  rows.reserve(module.variants.size());
  for (const VariantVerdicts& variant : module.variants)
    rows.push_back({variant.label, variant.verdicts});
  return MatrixText(context, absl::StrCat("Variants of ", module.path), rows) + "\n";
}

std::string VariantTotalsText(const ReportContext& context, std::span<const ModuleResult> modules) {
  std::vector<std::string_view> names;
  // By name, and then by target.
  absl::flat_hash_map<std::string_view, std::vector<Counts>> totals;
  for (const ModuleResult& module : modules) {
    for (const VariantVerdicts& variant : module.variants) {
      if (variant.name.empty()) continue;
      const auto [entry, is_new] = totals.try_emplace(variant.name, context.targets.size());
      if (is_new) names.push_back(variant.name);
      for (size_t i = 0; i < variant.verdicts.size(); ++i) ++entry->second[i][variant.verdicts[i]];
    }
  }
  const Screen screen(context.options);
  std::string out;
  for (const std::string_view name : names) {
    for (size_t i = 0; i < context.targets.size(); ++i) {
      const std::string counts = CountsText(totals[name][i]);
      if (counts.empty()) continue;
      const std::string line = absl::StrCat(name, " on ", context.targets[i].name(), ": ", counts);
      absl::StrAppend(&out, "  ", screen.Lines(Printable(line), 2, 4));
    }
  }
  return out.empty() ? "" : absl::StrCat(screen.BoldLines("Named variants"), out, "\n");
}

}  // namespace spvfit
