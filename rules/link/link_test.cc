#include "rules/link/link.h"

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "gtest/gtest.h"
#include "rules/extract/extract.h"
#include "rules/judge/check.h"
#include "tools/dev/fixtures/profile.h"
#include "tools/dev/fixtures/source.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

// Each shorthand takes a name. Every function takes nothing and returns nothing.
std::string Expanded(std::string_view line, int number) {
  constexpr std::string_view kHead = "%NAME = OpFunction %void None %void_fn\n";
  const std::string body = absl::StrCat(kHead, "%NAME_entry = OpLabel");
  const auto linked = [](std::string_view type, std::string_view function) {
    return absl::StrCat("OpDecorate %NAME LinkageAttributes \"NAME\" ", type, "\n", function);
  };
  const std::map<std::string_view, std::string> shorthands = {
      {"@kernel", "; Version: 1.0\n; Stage: Kernel\nOpCapability Linkage"},
      {"@library", "; Version: 1.0\n; Stage: none\nOpCapability Linkage"},
      {"@import", linked("Import", absl::StrCat(kHead, "OpFunctionEnd"))},
      {"@export", linked("Export", body)},
      {"@once", "OpExtension \"SPV_KHR_linkonce_odr\"\n" + linked("LinkOnceODR", body)},
      {"@function", body},
      {"@call", absl::StrCat("%call", number, " = OpFunctionCall %void %NAME")},
      {"@end", "OpReturn\nOpFunctionEnd"}};
  if (!line.starts_with('@')) return std::string(line);
  const std::pair<std::string_view, std::string_view> words = absl::StrSplit(line, ' ');
  return absl::StrReplaceAll(shorthands.at(words.first), {{"NAME", words.second}});
}

std::vector<std::string> MembersOf(const Fixture& fixture) {
  std::vector<std::string> members;
  int number = 0;
  for (const std::string_view line : absl::StrSplit(fixture.text, '\n')) {
    if (line == "@kernel" || line == "@library") members.emplace_back();
    if (!members.empty()) absl::StrAppend(&members.back(), Expanded(line, ++number), "\n");
  }
  for (std::string& text : members) {
    if (!absl::StrContains(text, "OpMemoryModel")) text += "OpMemoryModel Physical64 OpenCL\n";
    text = Snippet(text);
  }
  return members;
}

std::string Outcome(std::string_view label, const CheckResult& result) {
  std::string text = absl::StrCat(label, ": ", NameOf(result.verdicts.front()), "\n");
  for (const Finding& it : result.findings) {
    absl::StrAppend(&text, "  ", NameOf(it.severity), "[", it.rule->name, "] ", it.message, "\n");
    if (!it.derivation.arithmetic.empty())
      absl::StrAppend(&text, "    ", it.derivation.arithmetic, "\n");
    for (const FindingSide& side : it.sides)
      absl::StrAppend(&text, "    ", side.what, ": ", NameOf(side.site.opcode), " in ",
                      side.site.member, "\n");
  }
  return text;
}

// Every member declares Linkage, whether or not it has a use for that.
bool IsAboutLink(const Finding& finding) { return finding.subject != "Linkage"; }

TEST(Link, CasesHaveTheirVerdicts) {
  const std::vector<Target> targets = {Target(ProfileOf(R"(
name: p
opencl: {api_version: 3.0, il_versions: [1.6], features: [__opencl_c_images], extensions: [cl_khr_spirv_linkonce_odr]}
limits: {CL_DEVICE_MAX_SAMPLERS: 2, CL_DEVICE_LOCAL_MEM_SIZE: 32768}
)"))};
  std::string snapshot;
  for (const Fixture& fixture : ReadFixtures("testdata/links/cases.spvasm")) {
    const std::vector<std::string> texts = MembersOf(fixture);
    std::vector<ModuleNeeds> needs(texts.size());
    std::vector<const ModuleNeeds*> members;
    for (size_t i = 0; i < texts.size(); ++i) {
      needs[i] = Extract(SourceOf(texts[i]), {.link = LinkedPart()}).value();
      members.push_back(&needs[i]);
    }
    const std::vector<LinkedPart> parts = LinkedParts(members);
    std::vector<std::string_view> verdicts;
    absl::StrAppend(&snapshot, ";; ", fixture.name, "\n");
    const auto judge = [&](std::string_view label, const ModuleNeeds& it) {
      const CheckResult result = Check(it, targets, {.policy = IsAboutLink});
      EXPECT_EQ(Fits(it, targets.front()), result.verdicts.front()) << fixture.name;
      verdicts.push_back(NameOf(result.verdicts.front()));
      snapshot += Outcome(label, result);
    };
    for (size_t i = 0; i < texts.size(); ++i) {
      needs[i] = Extract(SourceOf(texts[i]), {.link = parts[i]}).value();
      judge(absl::StrCat(i, " [", absl::StrJoin(parts[i].used_exports, " "), "]"), needs[i]);
    }
    judge("joint", LinkNeeds(members));
    EXPECT_EQ(absl::StrJoin(verdicts, " "), fixture.Values("expect").at(0)) << fixture.name;
    snapshot += "\n";
  }
  ExpectSnapshot("testdata/links/cases.txt", snapshot);
}

}  // namespace
}  // namespace spvfit
