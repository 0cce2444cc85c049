// Runs the cases in testdata/infer, which has a file for each inference pass, and accounts for
// every capability of the grammar.
//
//   ; expect: 1.0..1.3 A B   The versions, capabilities and extensions that the case needs.
//                            Refreshing the snapshots cannot change these.
//   ; keeps: A B             Declarations that `fix` must not remove, although none is needed.
//   ; lowest: 1.0            The oldest version that the case could be recompiled for.
//   ; invalid: REASON        Why no declarations can make the case valid.
#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "analyzer/spirv_tools/spirv_tools.h"
#include "gtest/gtest.h"
#include "rules/fix/declarations.h"
#include "rules/fix/fix.h"
#include "rules/infer/pass.h"
#include "rules/solve/modelled.h"
#include "rules/solve/per_instruction.h"
#include "rules/solve/undecidable.h"
#include "tools/dev/fixtures/source.h"
#include "tools/dev/testing/scratch.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

std::string FileNameOf(const Pass& pass) { return absl::StrReplaceAll(pass.name, {{" ", "_"}}); }

std::string StemOf(const Pass& pass) { return "testdata/infer/" + FileNameOf(pass); }

std::vector<Fixture> CasesOf(const Pass& pass) { return ReadFixtures(StemOf(pass) + ".spvasm"); }

std::string Spaced(const Names& names) { return absl::StrJoin(names.List(), " "); }

template <typename T>
std::string Alternatives(const std::vector<AnyOf<T>>& lists) {
  std::string text;
  for (const AnyOf<T>& list : lists) {
    text += " " + absl::StrJoin(list, "|", [](std::string* out, T it) { *out += NameOf(it); });
  }
  return text;
}

// Empty if the instruction needs no more than every shader or kernel has.
std::string Describe(Op opcode, InstructionTriple triple) {
  const CapabilitySet plain = WithImplied({Capability::Shader, Capability::Kernel});
  const bool boilerplate = opcode == Op::OpMemoryModel;
  std::erase_if(triple.capabilities, [&](const AnyOf<Capability>& list) {
    return plain.contains_any(list) || (boilerplate && list.contains(Capability::Addresses));
  });
  const std::string needs =
      absl::StrCat(triple.min_version == k1_0 ? "" : " >=" + ToString(triple.min_version),
                   triple.max_version == kNoVersion ? "" : " <=" + ToString(triple.max_version),
                   Alternatives(triple.extensions), Alternatives(triple.capabilities));
  if (needs.empty()) return "";
  const std::string implied = Spaced({.capabilities = triple.implied - plain});
  return absl::StrCat("    ", NameOf(opcode), needs,
                      implied.empty() ? "" : " (implies " + implied + ")", "\n");
}

std::string Describe(const Analysis& analysis) {
  const Triple& needed = analysis.needed;
  const Lowest lowest = ResolveLowest(analysis.needs, analysis.declared, needed);
  std::string text =
      absl::StrCat("  needed: ", ToString(needed.version), " ", Spaced(needed), "\n");
  const auto line = [&](std::string_view key, const std::string& value) {
    if (!value.empty()) absl::StrAppend(&text, "  ", key, ": ", value, "\n");
  };
  std::vector<std::string_view> lowest_parts = Names{.extensions = lowest.extensions}.List();
  const std::string lowest_version = ToString(lowest.version);
  lowest_parts.insert(lowest_parts.begin(), lowest_version);
  line("lowest", absl::StrJoin(lowest_parts, " "));
  line("max_version", needed.max_version == kNoVersion ? "" : ToString(needed.max_version));
  line("missing", Spaced(analysis.comparison.missing));
  line("undecided", Spaced(analysis.comparison.undecided));
  line("unneeded", Spaced(analysis.comparison.unneeded));
  const InstructionTriples triples = TriplesOfInstructions(analysis);
  for (const auto& [site, triple] : triples.rows)
    text += Describe(site.opcode, triples.distinct[triple]);
  return text;
}

// As an `expect` line states it.
std::string Stated(const Triple& needed) {
  const std::string last =
      needed.max_version == kNoVersion ? "" : ".." + ToString(needed.max_version);
  return absl::StrCat(ToString(needed.version), last, " ", Spaced(needed));
}

// The cases of one pass.
class Infer : public testing::TestWithParam<const Pass*> {};

INSTANTIATE_TEST_SUITE_P(Files, Infer, testing::ValuesIn(AllPasses().begin(), AllPasses().end()),
                         [](const auto& test) { return FileNameOf(*test.param); });

TEST_P(Infer, CasesNeedWhatTheyStateAndMatchTheirSnapshots) {
  std::string snapshot;
  for (const Fixture& fixture : CasesOf(*GetParam())) {
    const Module module = LoadText(Snippet(fixture.text));
    const Analysis analysis(module);
    EXPECT_EQ(std::vector{Stated(analysis.needed)}, fixture.Values("expect")) << fixture.name;
    for (const std::string& kept : fixture.Values("keeps"))
      EXPECT_EQ(Spaced(analysis.comparison.undecided), kept) << fixture.name;
    for (const std::string& lowest : fixture.Values("lowest")) {
      EXPECT_EQ(ToString(ResolveLowest(analysis.needs, analysis.declared, analysis.needed).version),
                lowest)
          << fixture.name;
    }
    absl::StrAppend(&snapshot, fixture.name, "\n", Describe(analysis));
  }
  EXPECT_NE(snapshot, "") << "the pass has no cases";
  ExpectSnapshot(StemOf(*GetParam()) + ".snap", snapshot);
}

void ExpectFixMakesValid(const Fixture& fixture) {
  const std::string text = Snippet(fixture.text);
  const Source source = SourceOf(text);
  const Fixed result = Fix(source, text, {});
  ASSERT_EQ(result.refusal.has_value(), !fixture.Values("invalid").empty())
      << (result.refusal ? result.refusal->message : "it is valid");
  if (result.refusal) return;

  const Module fixed = LoadText(result.bytes);
  EXPECT_FALSE(Validate(fixed.words()));
  const Edit again = PlanFix(Analysis(fixed));
  EXPECT_TRUE(again.empty()) << "adds " << Spaced(again.add) << "; removes "
                             << Spaced(again.remove);
}

TEST_P(Infer, OneFixMakesEachCaseValid) {
  for (const Fixture& fixture : CasesOf(*GetParam())) {
    SCOPED_TRACE(fixture.name);
    ExpectFixMakesValid(fixture);
  }
}

TEST_P(Infer, ThePassDemandsAllThatItClaimsToDecide) {
  const Pass& pass = *GetParam();
  CapabilitySet undemanded;
  for (const Capability capability : pass.decides) undemanded.insert(capability);
  for (const Fixture& fixture : CasesOf(pass)) {
    const Module module = LoadText(Snippet(fixture.text));
    const Analysis analysis(module);
    NeedList own;
    pass.run({module, analysis.declared, analysis.modes}, own);
    for (const Need& need : own.distinct()) {
      for (const Capability capability : need.requirement.capabilities) {
        if (need.binds() && analysis.needed.chosen.contains(capability))
          undemanded.erase(capability);
      }
    }
  }
  EXPECT_EQ(Spaced({.capabilities = undemanded}), "");
}

// Those that the core grammar lists for a token. The extended sets are left to their pass.
CapabilitySet EnablingCapabilities() {
  std::vector<const Token*> tokens;
  for (const OpcodeInfo& opcode : AllOpcodes()) tokens.push_back(&opcode.token);
  // A capability's own list is what it implies.
  std::set<OperandKind> seen = {OperandKind::kCapability};
  CapabilitySet enabling;
  while (!tokens.empty()) {
    const Token& token = *tokens.back();
    tokens.pop_back();
    for (const Capability it : token.requirement().capabilities) enabling.insert(it);
    for (const OperandSpec& operand : token.operands()) {
      for (const OperandKind kind : {operand.kind, operand.constant_kind}) {
        if (!seen.insert(kind).second) continue;
        for (const Token& enumerant : InfoOf(kind).enumerants()) tokens.push_back(&enumerant);
      }
    }
  }
  return enabling;
}

// Whole modules, of which only the keys that each states count.
TEST(InferModules, NeedWhatTheirHeadersState) {
  const auto sorted = [](std::vector<std::string_view> names) {
    std::ranges::sort(names);
    return absl::StrJoin(names, " ");
  };
  for (const auto& file : std::filesystem::directory_iterator("testdata/infer/modules")) {
    const Fixture fixture = {file.path().stem(), Contents(file.path())};
    const Module module = LoadText(fixture.text);
    const Analysis analysis(module);
    const std::map<std::string, Names> found = {
        {"needs-capabilities", {.capabilities = analysis.needed.capabilities}},
        {"needs-extensions", {.extensions = analysis.needed.extensions}},
        {"unneeded", analysis.comparison.unneeded}};
    for (const auto& [key, names] : found) {
      for (const std::string& stated : fixture.Values(key))
        EXPECT_EQ(sorted(names.List()), stated) << fixture.name << ": " << key;
    }
  }
}

TEST(Capabilities, EveryOneIsAccountedForAndDocumented) {
  std::map<Capability, std::vector<std::string>> ways;
  for (const Capability capability : EnablingCapabilities())
    ways[capability].emplace_back("Grammar");
  for (const Pass* pass : AllPasses()) {
    for (const Capability capability : pass->decides)
      ways[capability].push_back(absl::StrCat("Rules for ", pass->name));
  }
  CapabilitySet explained = ModelledCapabilities();
  for (const Undecidable& entry : UndecidableCapabilities()) {
    EXPECT_FALSE(explained.contains(entry.capability)) << NameOf(entry.capability);
    explained.insert(entry.capability);
    ways[entry.capability].push_back(absl::StrCat("Never removed: it ", entry.reason));
  }

  std::set<std::string> rows;
  for (const Token& token : AllCapabilities()) {
    const auto capability = static_cast<Capability>(token.value);
    std::vector<std::string>& own = ways[capability];
    EXPECT_FALSE(own.empty()) << "nothing decides " << token.name();
    if (!explained.contains(capability))
      own.emplace_back("Never removed: spvfit does not model its specification");
    rows.insert(absl::StrCat("| ", token.name(), " | ", absl::StrJoin(own, ". "), ". |\n"));
  }
  ExpectSnapshot("docs/capabilities.md", R"(# Capabilities

How spvfit decides whether a module needs each capability.

- **Grammar**: SPIR-V's grammar lists it for an opcode or an operand.
- **Rules for** a family: a pass in `rules/infer` works it out from types, stages or values.
- **Never removed**: a module may rely on it although no instruction shows that. Without a proven
  need, `spvfit needs` calls it undecided and `spvfit fix` keeps it.

`./dev snapshots` writes this page from the lists in the code.

| Capability | How it is decided |
|---|---|
)" + absl::StrJoin(rows, ""));
}

}  // namespace
}  // namespace spvfit
