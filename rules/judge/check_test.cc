// Checks the cases of every file in testdata/lint. Beside Snippet()'s, a case has these keys:
//
//   ; profile: {...}   A target, as one line of YAML or a built-in's name. May be repeated.
//   ; expect: A B      The subjects of the errors, or `nothing`: one line for each profile, or a
//                      single line without any. Refreshing the snapshots cannot change these.
//   ; spec: KEY=VALUE  As --spec. May be repeated.
//   ; subgroup-size: N As --subgroup-size.
//   ; declare: auto    Fix the declarations before checking.
//   ; option: NAME     `allow-unknown`, `full-subgroups`, `no-advice`, or `no-version` to drop the
//                      version comment.
#include "rules/judge/check.h"

#include <filesystem>
#include <set>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "gtest/gtest.h"
#include "profiles/load/load.h"
#include "rules/describe/questions.h"
#include "rules/edit/patch_text.h"
#include "rules/extract/extract.h"
#include "rules/fix/declarations.h"
#include "rules/judge/registry.h"
#include "rules/validate/signatures.h"
#include "tools/dev/fixtures/source.h"
#include "tools/dev/testing/scratch.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

template <typename T>
T OrThrow(absl::StatusOr<T> result) {
  if (!result.ok()) throw std::runtime_error(std::string(result.status().message()));
  return std::move(*result);
}

bool HasOption(const Fixture& fixture, std::string_view name) {
  return std::ranges::count(fixture.Values("option"), name) != 0;
}

std::string TextOf(const Fixture& fixture) {
  std::string text = Snippet(fixture.text);
  if (fixture.Values("declare") == std::vector<std::string>{"auto"}) {
    const Module module = LoadText(text);
    Patch patch(module);
    AddToPatch(PlanFix(Analysis(module)), patch);
    text = ApplyToText(patch, text).value_or("");
  }
  return HasOption(fixture, "no-version") ? text.substr(text.find('\n') + 1) : text;
}

std::vector<Target> TargetsOf(const Fixture& fixture) {
  std::vector<Target> targets;
  for (const std::string& line : fixture.Values("profile")) {
    targets.emplace_back(
        OrThrow(line.starts_with('{') ? ParseProfile(line, "profile.yaml") : LoadProfile(line)));
  }
  return targets;
}

std::vector<SpecSetting> SettingsOf(const Fixture& fixture) {
  std::vector<SpecSetting> settings;
  for (const std::string& line : fixture.Values("spec"))
    settings.push_back(OrThrow(ParseSpecSetting(line)));
  return settings;
}

std::optional<uint32_t> SubgroupSizeOf(const Fixture& fixture) {
  const std::vector<std::string> values = fixture.Values("subgroup-size");
  return values.empty() ? std::nullopt : std::optional<uint32_t>(std::stoi(values.front()));
}

// A case, and what checking it gave.
struct Checked {
  explicit Checked(const Fixture& fixture)
      : text(TextOf(fixture)), source(SourceOf(text)), targets(TargetsOf(fixture)) {
    ExtractOptions options = {.settings = SettingsOf(fixture),
                              .subgroup_size = SubgroupSizeOf(fixture),
                              .full_subgroups = HasOption(fixture, "full-subgroups")};
    if (!IsForVulkan(targets)) options.measures = ExtractOptions::Measures::kAmounts;
    needs = OrThrow(Extract(source, options));
    EXPECT_EQ(needs.matched_settings.size(), options.settings.size())
        << "a `spec` names no constant";

    result = Check(needs, targets,
                   {.allow_unknown = HasOption(fixture, "allow-unknown"),
                    .advice = !HasOption(fixture, "no-advice")});
    std::vector<Specialization> variants;
    variants.reserve(needs.variants.size());
    for (const VariantNeeds& variant : needs.variants) variants.push_back(variant.values);
    Questions questions(result.findings, {}, variants);
    questions.Answer(Describe(source, questions.TakeAll()));
  }

  std::string text;
  Source source;
  std::vector<Target> targets;
  ModuleNeeds needs;
  CheckResult result;
};

std::string Describe(const Finding& finding) {
  std::string text =
      absl::StrCat("  ", finding.target ? absl::StrCat("#", *finding.target + 1, " ") : "",
                   NameOf(finding.severity), " ", finding.rule->name, " [", finding.subject, "]",
                   finding.site ? absl::StrCat(" at ", NameOf(finding.site.opcode)) : "",
                   finding.fixable ? " (fixable)" : "", "\n    ", finding.message, "\n");
  const auto line = [&](std::string_view key, const std::string& value) {
    if (!value.empty()) absl::StrAppend(&text, "    ", key, ": ", value, "\n");
  };
  const auto number = [](std::optional<int64_t> it) { return it ? absl::StrCat(*it) : "?"; };
  if (finding.needed || finding.allowed)
    line("needed/allowed", absl::StrCat(number(finding.needed), "/", number(finding.allowed)));
  line("vuid", finding.vuid);
  line("variants", absl::StrJoin(finding.variants, ", "));
  for (const std::string& note : finding.notes) line("note", note);
  line("help", finding.help);
  return text;
}

std::string Describe(const CheckResult& result) {
  std::string text;
  const auto verdicts = [&](std::string_view label, const std::vector<Verdict>& all) {
    if (all.empty()) return;
    absl::StrAppend(
        &text, "  ", label, ": ",
        absl::StrJoin(all, ", ", [](std::string* out, Verdict it) { *out += NameOf(it); }), "\n");
  };
  verdicts("verdicts", result.verdicts);
  for (const VariantVerdicts& variant : result.variants) verdicts(variant.label, variant.verdicts);
  for (const Finding& finding : result.findings) text += Describe(finding);
  return text;
}

void ExpectStatedErrors(const Fixture& fixture, const CheckResult& result) {
  const std::vector<std::string> stated = fixture.Values("expect");
  ASSERT_EQ(stated.size(), std::max<size_t>(result.verdicts.size(), 1)) << "`expect` lines";
  for (size_t target = 0; target < stated.size(); ++target) {
    std::set<std::string> actual;
    for (const Finding& finding : result.findings) {
      if (!finding.is_error() || finding.target.value_or(target) != target) continue;
      for (const std::string_view word : absl::StrSplit(finding.subject, ' ')) actual.emplace(word);
    }
    if (actual.empty()) actual.emplace("nothing");
    const std::set<std::string> expected = absl::StrSplit(stated[target], ' ');
    EXPECT_EQ(absl::StrJoin(actual, " "), absl::StrJoin(expected, " "))
        << "profile " << target + 1 << "\n"
        << Describe(result);
  }
}

class LintCases : public testing::TestWithParam<std::string> {};

TEST_P(LintCases, GiveTheirStatedErrorsAndMatchTheirSnapshot) {
  const std::string stem = "testdata/lint/" + GetParam();
  std::string snapshot;
  for (const Fixture& fixture : ReadFixtures(stem + ".spvasm")) {
    SCOPED_TRACE(fixture.name);
    try {
      const Checked checked(fixture);
      ExpectStatedErrors(fixture, checked.result);
      absl::StrAppend(&snapshot, fixture.name, "\n", Describe(checked.result));
    } catch (const std::runtime_error& error) {
      ADD_FAILURE() << error.what();
    }
  }
  ExpectSnapshot(stem + ".snap", snapshot);
}

std::vector<std::string> FixtureFiles() {
  std::set<std::string> stems;
  for (const auto& entry : std::filesystem::directory_iterator("testdata/lint"))
    stems.insert(entry.path().stem());
  return {stems.begin(), stems.end()};
}

INSTANTIATE_TEST_SUITE_P(, LintCases, testing::ValuesIn(FixtureFiles()),
                         [](const auto& file) { return file.param; });

TEST(Check, SomeCaseTripsEachRule) {
  std::string snapshots;
  for (const std::string& stem : FixtureFiles())
    snapshots += Contents("testdata/lint/" + stem + ".snap");
  std::vector<std::string_view> silent;
  for (const Rule* rule : AllRules()) {
    if (!absl::StrContains(snapshots, absl::StrCat(" ", rule->name, " [")))
      silent.push_back(rule->name);
  }
  // These need files or a configuration, so the command line's tests have them.
  EXPECT_EQ(
      absl::StrJoin(silent, " "),
      "compile-error malformed-module trailing-bytes invalid-stages interface-mismatch "
      "binding-clash stages-disagree link-error no-alternative need-rose need-fell not-locked "
      "not-fully-checked "
      "stale-configuration");
}

TEST(Check, ReportsErrorsInAtMostTwentyFunctions) {
  const auto errors_among = [](int functions) {
    std::string text;
    for (int i = 0; i < functions; ++i) {
      absl::StrAppend(&text, "%fn", i, " = OpFunction %void None %void_fn\n%label", i,
                      " = OpLabel\n%bad", i, " = OpNot %f32 %f32_1\nOpReturn\nOpFunctionEnd\n");
    }
    return Checked({.text = text}).needs.validity.universal.faults.size();
  };
  EXPECT_EQ(errors_among(20), 20);
  EXPECT_EQ(errors_among(21), 20);
}

TEST(Check, ATargetThatNoVariantWasMeasuredForIsNeverPassed) {
  constexpr vk::Property kSize = vk::Property::subgroupSize;
  const Source source =
      SourceOf(Snippet("; Version: 1.0\nOpDecorate %n SpecId 0\n%n = OpSpecConstant %u32 1\n"
                       "%a = OpTypeArray %u32 %n"));
  const ModuleNeeds needs = OrThrow(Extract(
      source,
      {.settings = {{.key = "0", .rank = kFirstNamedRank, .property = kSize}},
       .named_variants = {
           {{.name = "warp", .profiles = {"listed"}, .devices = {{{kSize, 0}}, {{kSize, 32}}}}}}}));
  std::vector<std::string> outcomes;
  using Device = std::pair<const char*, std::optional<int64_t>>;
  for (const auto& [name, size] : {Device("listed", 32), Device("listed", 0), Device("listed", 64),
                                   Device("listed", std::nullopt), Device("other", 32)}) {
    Profile profile = OrThrow(LoadProfile("vulkan-1.1"));
    profile.name = name;
    if (size) profile.limits[kSize] = *size;
    const Target target(std::move(profile));
    std::string& outcome = outcomes.emplace_back();
    for (const VariantNeeds& variant : needs.variants)
      outcome += "-?+"[static_cast<size_t>(HoldsFor(variant, target))];
    absl::StrAppend(&outcome, " ", NameOf(Fits(needs, target)));
    EXPECT_EQ(Check(needs, {&target, 1}).verdicts, std::vector{Fits(needs, target)}) << outcome;
  }
  EXPECT_EQ(absl::StrJoin(outcomes, ", "),
            "-+ fits, +- does-not-fit, ?? unknown, ?? unknown, -- unknown");
}

bool IsOf(const Signature& signature, Instruction it) {
  return it.is(Op::OpExtInst) ? std::ranges::count(signature.extended_instructions, it.arg(1)) != 0
                              : std::ranges::count(signature.opcodes, it.opcode()) != 0;
}

TEST(Check, EverySignatureHasACaseThatBreaksItAndOneThatDoesNot) {
  std::set<std::pair<const Signature*, bool>> seen;
  for (const Fixture& fixture : ReadFixtures("testdata/lint/invalid_signature.spvasm")) {
    const Checked checked(fixture);
    const Module& module = checked.source.module;
    for (Instruction it = module.First(); it; it = module.Next(it)) {
      const bool blamed = std::ranges::any_of(checked.result.findings, [&](const Finding& finding) {
        return finding.site == module.SiteOf(it) && finding.rule == &rules::kInvalidSignature;
      });
      for (const Signature& signature : AllSignatures()) {
        if (IsOf(signature, it)) seen.emplace(&signature, blamed);
      }
    }
  }
  for (const Signature& signature : AllSignatures()) {
    SCOPED_TRACE(signature.opcodes.empty() ? signature.source : NameOf(signature.opcodes.front()));
    EXPECT_TRUE(seen.contains({&signature, true})) << "no case breaks it";
    EXPECT_TRUE(seen.contains({&signature, false})) << "no case meets it";
  }
}

}  // namespace
}  // namespace spvfit
