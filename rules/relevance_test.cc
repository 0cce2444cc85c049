#include "profiles/import/relevance.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "gtest/gtest.h"
#include "tools/testing/scratch.h"

namespace spvfit {
namespace {

std::set<std::string> WordsOfTheRules() {
  std::set<std::string> words;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("rules")) {
    if (entry.path().extension() != ".cc") continue;
    std::string text = Contents(entry.path());
    for (char& c : text) c = absl::ascii_isalnum(c) || c == '_' ? c : ' ';
    words.merge(std::set<std::string>(absl::StrSplit(text, ' ')));
  }
  return words;
}

// Were an importer to drop what a rule asks about, every imported device would seem to lack it.
TEST(Relevance, ImportersKeepAllThatTheRulesName) {
  const std::set<std::string> words = WordsOfTheRules();
  ASSERT_TRUE(words.contains("maxComputeSharedMemorySize"));
  std::set<std::string> dropped;
  const auto expect_kept = [&](std::string_view name, bool kept) {
    // A name such as "events" is ordinary English too.
    if (std::ranges::all_of(name, absl::ascii_islower)) return;
    if (!kept && (words.contains(std::string(name)) || words.contains(absl::StrCat(name, "_0"))))
      dropped.emplace(name);
  };
  const Relevant& relevant = RelevantToShaders();
  for (const auto& it : vk::FeatureMembers())
    expect_kept(NameOf(it.value), relevant.features.contains(it.value));
  for (const auto& it : vk::PropertyMembers())
    expect_kept(InfoOf(it.value).name, relevant.properties.contains(it.value));
  for (size_t i = 0; i < vk::kExtensionCount; ++i) {
    const auto extension = static_cast<vk::Extension>(i);
    expect_kept(NameOf(extension).substr(3), relevant.extensions.contains(extension));
  }
  EXPECT_EQ(dropped, std::set<std::string>());
}

}  // namespace
}  // namespace spvfit
