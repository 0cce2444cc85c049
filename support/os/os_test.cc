#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "support/os/files.h"
#include "support/os/native_path.h"
#include "support/os/output.h"
#include "support/os/threads.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

class OsTest : public testing::Test {
 protected:
  std::string Path(const std::string& name) const { return scratch.path() / name; }

  absl::Status Write(const std::string& name, const std::string& text,
                     const std::string& mode_from = "") const {
    return WriteAtomically(Path(name), [&](std::ostream& out) { out << text; }, mode_from);
  }

  size_t FileCount() const { return ListDirectory(scratch.path())->size(); }

  Scratch scratch;
};

TEST_F(OsTest, WritesThroughALinkThatLeadsNowhereYet) {
  fs::create_symlink("second", Path("first"));
  fs::create_symlink("real", Path("second"));
  const std::string text(200'000, 'x');
  EXPECT_EQ(Write("first", text), absl::OkStatus());
  EXPECT_EQ(scratch.Read("real"), text);
  EXPECT_TRUE(fs::is_symlink(Path("first")) && fs::is_symlink(Path("second")));
  fs::create_symlink("loop", Path("loop"));
  EXPECT_FALSE(Write("loop", text).ok());
  EXPECT_EQ(FileCount(), 4);
}

TEST_F(OsTest, RefusesAReadOnlyFileButMakesNone) {
  fs::permissions(scratch.Write("kept", "old"), static_cast<fs::perms>(0440));
  EXPECT_EQ(Write("kept", "new").message(),
            "cannot write " + Path("kept") + ": the file is read-only");
  EXPECT_EQ(scratch.Read("kept"), "old");
  EXPECT_EQ(Write("copy", "new", Path("kept")), absl::OkStatus());
  EXPECT_EQ(fs::status(Path("copy")).permissions(), static_cast<fs::perms>(0640));
}

TEST_F(OsTest, AWriterThatThrowsChangesNothing) {
  const auto write = [](std::ostream& out) {
    out << "half" << std::flush;
    throw std::runtime_error("stopped");
  };
  EXPECT_THROW(WriteAtomically(scratch.Write("kept", "old"), write).IgnoreError(),
               std::runtime_error);
  EXPECT_EQ(scratch.Read("kept"), "old");
  EXPECT_EQ(FileCount(), 1);
}

TEST_F(OsTest, KnowsOneFileByAnySpelling) {
  fs::create_hard_link(scratch.Write("in/old", ""), Path("hard"));
  fs::create_directory_symlink("in", Path("alias"));
  fs::create_symlink("in/new", Path("dangling"));
  EXPECT_TRUE(IsSameFile(Path("in/old"), Path("hard")));
  EXPECT_TRUE(IsSameFile(Path("in/new"), Path("alias/../in/./new")));
  EXPECT_TRUE(IsSameFile(Path("alias/new"), Path("dangling")));
  EXPECT_FALSE(IsSameFile(Path("in/new"), Path("in/old")));
  EXPECT_FALSE(IsSameFile(Path("in/new"), Path("new")));
}

TEST_F(OsTest, ALockLosesNoUpdateAndLeavesNoFile) {
  scratch.Write("tally", "");
  ParallelFor(24, 8, [&](size_t /*index*/) {
    const auto lock = FileLock::Acquire(Path("tally"));
    EXPECT_EQ(Write("tally", scratch.Read("tally") + "x"), absl::OkStatus());
  });
  EXPECT_EQ(scratch.Read("tally"), std::string(24, 'x'));
  EXPECT_EQ(FileCount(), 1);
}

TEST(GenericPath, ChangesOnlyTheSystemsOwnSeparator) {
  EXPECT_EQ(GenericPath(R"(C:\art/ü\a.spv)", '\\'), "C:/art/ü/a.spv");
  EXPECT_EQ(GenericPath(R"(art\a.spv)", '/'), R"(art\a.spv)");
  EXPECT_EQ(PathText(NativePath("ü//\xff/")), "ü//\xff/");
}

TEST(Threads, VisitEachIndexOnceAndPassOnAnException) {
  std::vector<int> visits(1000);
  ParallelFor(visits.size(), 4, [&](size_t index) { ++visits[index]; });
  EXPECT_EQ(visits, std::vector<int>(1000, 1));
  EXPECT_THROW(ParallelFor(10, 4, [](size_t) { throw std::range_error("stopped"); }),
               std::range_error);
}

}  // namespace
}  // namespace spvfit
