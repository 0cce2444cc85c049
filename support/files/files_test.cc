#include <string>
#include <tuple>
#include <vector>

#include "gtest/gtest.h"
#include "support/files/glob.h"
#include "support/files/memory_file_system.h"
#include "support/files/paths.h"
#include "support/files/recording_file_system.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

TEST(Glob, MatchesAPathOrADirectoryAboveIt) {
  // A pattern, a path that it matches, and a near miss.
  const std::vector<std::tuple<const char*, const char*, const char*>> cases = {
      {"a", "a/b.spv", "ab"},
      {"./a/", "a", "b/a"},
      {"*.spv", "a/b.spv", "a.spvasm"},
      {"**/a.spv", "a.spv", "ba.spv"},
      {"a/**/b", "a/x/y/b/c", "a/xb"},
      {"a?c", "abc", "ac"},
      {"[a-c]x", "bx", "dx"},
      {"[!a-c]x", "dx", "bx"},
      {"[]a-]", "-", "b"},
      {"a[b", "a[b", "ab"},
      {"\\*", "*", "a"},
  };
  for (const auto& [glob, path, near_miss] : cases) {
    EXPECT_TRUE(MatchesGlob(glob, path)) << glob;
    EXPECT_FALSE(MatchesGlob(glob, near_miss)) << glob;
  }
  EXPECT_TRUE(MatchesGlob("./", "a"));
  std::string stars;
  for (int i = 0; i < 50; ++i) stars += "*a";
  EXPECT_FALSE(MatchesGlob(stars + "b", std::string(200, 'a')));
}

TEST(Paths, AreTakenApartAndFollowed) {
  EXPECT_EQ(DirectoryOf("a/b.c.d") + " " + FileNameOf("a/b.c.d") + " " + StemOf("a/b.c.d"),
            "a b.c.d b.c");
  EXPECT_EQ(DirectoryOf("a") + " " + DirectoryOf("/a") + " " + RootOf("a/b") + RootOf("/a"),
            " / /");
  EXPECT_EQ(FollowPath("a", "../b") + " " + FollowPath("a", "/b") + " " + FollowPath("", "b"),
            "a/../b /b b");
  EXPECT_EQ(NormalPath("./a/../../ü") + " " + PathFrom("a/b", "a/c"), "../ü ../c");
}

TEST(MemoryFileSystem, HidesAndAddsToItsBase) {
  const Scratch scratch;
  const std::string top = scratch.path();
  scratch.Write("kept", "disk");
  const MemoryFileSystem files({{scratch.Write("edited", "disk"), "memory"}, {top + "/new/a", ""}},
                               Disk());
  EXPECT_EQ(*files.Read(top + "/./edited", 6), "memory");
  EXPECT_TRUE(absl::IsResourceExhausted(files.Read(top + "/edited", 5).status()));
  EXPECT_EQ(*files.ReadRange(top + "/edited", 4, 9), "ry");
  EXPECT_EQ(*files.Read(top + "/kept", 6), "disk");
  EXPECT_EQ(*files.Stat(top + "/new"), FileInfo{FileInfo::kDirectory});
  EXPECT_EQ(*files.List(top), (std::vector<DirectoryEntry>{{"edited", FileInfo::kFile},
                                                           {"kept", FileInfo::kFile},
                                                           {"new", FileInfo::kDirectory}}));
}

TEST(RecordingFileSystem, NotesMissingFilesToo) {
  const MemoryFileSystem base({{"a", "text"}, {"b", "text"}});
  const RecordingFileSystem files(base);
  EXPECT_TRUE(absl::IsNotFound(files.Stat("c").status()));
  EXPECT_EQ(*files.Read("a", 4), "text");
  EXPECT_EQ(files.paths(), (std::vector<std::string>{"a", "c"}));
}

}  // namespace
}  // namespace spvfit
