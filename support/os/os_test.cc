#include <csignal>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"
#include "support/os/files.h"
#include "support/os/output.h"
#include "support/os/process.h"
#include "support/os/threads.h"
#include "support/os/workers.h"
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
  const auto add_mark = [&](size_t /*task*/, int /*crashes*/) {
    const auto lock = FileLock::Acquire(Path("tally"));
    return Write("tally", scratch.Read("tally") + "x").ToString();
  };
  const auto collect = [](size_t /*task*/, std::string_view status) { EXPECT_EQ(status, "OK"); };
  EXPECT_EQ(RunInWorkers({24, add_mark, collect, [](size_t) { return 60; }}, 8), absl::OkStatus());
  EXPECT_EQ(scratch.Read("tally"), std::string(24, 'x'));
  EXPECT_EQ(FileCount(), 1);
}

TEST(Workers, RetryACrashAndLeaveOtherChildrenAlone) {
  Process other({"sh", "-c", "cat; exit 3"}, {.input = "kept"});
  std::vector<std::string> results(4);
  const auto run = [](size_t task, int crashes) {
    if (task == 2 && crashes < 2) std::raise(SIGKILL);
    return absl::StrCat(task, "/", crashes);
  };
  const auto collect = [&](size_t task, std::string_view result) { results[task] += result; };
  EXPECT_EQ(RunInWorkers({4, run, collect, [](size_t) { return 60; }}, 2), absl::OkStatus());
  EXPECT_EQ(results, (std::vector<std::string>{"0/0", "1/0", "2/2", "3/0"}));
  const auto output = other.Finish();
  EXPECT_EQ(absl::StrCat(output->status, output->out), "3kept");

  const auto crash = [](size_t, int) { return absl::StrCat(std::raise(SIGKILL)); };
  EXPECT_EQ(RunInWorkers({1, crash, collect, [](size_t) { return 60; }}, 1).message(),
            "a worker failed");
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
