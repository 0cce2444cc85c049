// The engine, in process and on files in memory.

#include "spvfit/engine/engine.h"

#include <atomic>
#include <filesystem>
#include <map>
#include <random>
#include <sstream>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"
#include "spvfit/engine/fix_advice.h"
#include "spvfit/jobs/job_codec.h"
#include "spvfit/report/format.h"
#include "support/files/memory_file_system.h"
#include "tools/dev/fixtures/source.h"
#include "tools/dev/testing/scratch.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

// Every case of every lint fixture, as a file.
std::map<std::string, std::string> FixtureFiles() {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator("testdata/lint")) {
    if (entry.path().extension() != ".spvasm") continue;
    size_t count = 0;
    for (const Fixture& fixture : ReadFixtures(entry.path()))
      files[absl::StrCat("in/", entry.path().stem().string(), ++count, ".spvasm")] =
          Snippet(fixture.text);
  }
  return files;
}

std::string Report(const Engine& engine, CheckRequest request) {
  request.selection.paths = {"in"};
  request.selection.isolated = true;
  const absl::StatusOr<CheckRun> run = engine.Check(request);
  if (!run.ok()) return run.status().ToString();
  std::ostringstream out;
  FindFormat("json")->write(*run, {}, out);
  return out.str();
}

TEST(Engine, FixKeepsEveryPromiseThatCheckMakes) {
  const MemoryFileSystem files(FixtureFiles());
  const Engine engine = {files};
  const Selection selection = {.paths = {"in"}, .isolated = true};
  for (const std::string profile : {"vulkan-1.0", "android-2022"}) {
    const CheckRun checked = engine.Check({selection, {profile}}).value();
    const FixRun fixed = engine.Fix({selection, {profile}}).value();
    size_t promises = 0;
    for (size_t i = 0; i < checked.modules.size(); ++i) {
      if (checked.modules[i].fits_once_fixed_for.empty()) continue;
      ++promises;
      EXPECT_EQ(fixed.modules[i].verdicts, std::vector{Verdict::kFits}) << fixed.modules[i].path;
    }
    EXPECT_NE(promises, 0U) << profile;
  }
}

TEST(Engine, NeedsAreTheSameOnceStoredAndRead) {
  using Codec = JobCodec<ExtractJob>;
  for (const auto& [name, text] : FixtureFiles()) {
    const ModuleNeeds needs =
        *Extract(SourceOf(text),
                 {.entry_point_triples = true, .instruction_triples = true, .subgroup_size = 32});
    const std::string bytes = Codec::EncodeOutcome({needs});
    EXPECT_TRUE(Codec::DecodeOutcome(bytes).value().result == needs) << name;
    EXPECT_FALSE(Codec::DecodeOutcome(bytes.substr(0, bytes.size() - 1))) << name;
    EXPECT_FALSE(Codec::DecodeOutcome(bytes + '\0')) << name;
  }
}

TEST(Engine, NeitherWorkersNorTheCacheChangeAReport) {
  std::map<std::string, std::string> some = FixtureFiles();
  std::erase_if(some,
                [random = std::mt19937(1)](const auto&) mutable { return random() % 4 != 0; });
  const MemoryFileSystem files(std::move(some));
  const CheckRequest request = {.profiles = {"android-2022", "geforce-rtx-5090", "opencl-3.0"}};
  const std::string expected = Report({files}, request);
  ASSERT_TRUE(expected.starts_with("{\"schema\"")) << expected;

  const Scratch cache;
  const Engine cached = {files, {.isolate = true, .cache_directory = cache.path()}};
  EXPECT_EQ(Report(cached, request), expected);
  EXPECT_EQ(Report(cached, request), expected);
}

// Jobs read a module by its range, so those reads count the work that is done.
class CountingFiles : public MemoryFileSystem {
 public:
  using MemoryFileSystem::MemoryFileSystem;

  absl::StatusOr<std::string> ReadRange(const std::string& path, size_t offset,
                                        size_t size) const override {
    ++jobs;
    return MemoryFileSystem::ReadRange(path, offset, size);
  }

  mutable std::atomic<size_t> jobs = 0;
};

TEST(Engine, WorksOnceForEachContentAndEachChoiceOfOptions) {
  const std::string tile = Contents("testdata/examples/tile.spvasm");
  const Scratch cache;
  const auto jobs = [&](const std::string& second, const CheckRequest& request) {
    const CountingFiles files({{"in/a.spvasm", tile}, {"in/b.spvasm", second}});
    const std::string report = Report({files, {.cache_directory = cache.path()}}, request);
    const size_t count = files.jobs;
    EXPECT_EQ(report, Report({files}, request));
    return count;
  };
  EXPECT_EQ(jobs(tile, {}), 1);
  EXPECT_EQ(jobs(tile, {}), 0);
  EXPECT_EQ(jobs(tile + "; changed\n", {}), 1);
  EXPECT_EQ(jobs(tile, {.profiles = {"android-2022"}}), 1);
  EXPECT_EQ(jobs(tile, {.profiles = {"vulkan-1.3", "mali-g78"}}), 0);
  // The second job describes the finding.
  EXPECT_EQ(jobs(tile, {.selection = {.specs = {"TILE=128"}}, .profiles = {"android-2022"}}), 2);
  EXPECT_EQ(jobs(tile, {.selection = {.specs = {"TILE=128"}}, .profiles = {"android-2022"}}), 0);
}

// As if another program rewrote each file after it was first read.
class ChangingFiles : public MemoryFileSystem {
 public:
  using MemoryFileSystem::MemoryFileSystem;

  absl::StatusOr<std::string> ReadRange(const std::string& /*path*/, size_t /*offset*/,
                                        size_t size) const override {
    return std::string(size, ' ');
  }
};

TEST(Engine, AFileThatChangesDuringARunFailsItAndIsNotStored) {
  const std::map<std::string, std::string> content = {{"in/a.spvasm", Snippet("")}};
  const Scratch cache;
  const ChangingFiles changing(content);
  const auto run = Engine{changing, {.cache_directory = cache.path()}}.Check(
      {.selection = {.paths = {"in"}, .isolated = true}});
  EXPECT_EQ(run->failures, std::vector<std::string>{"in/a.spvasm changed while it was being read"});
  const MemoryFileSystem steady(content);
  EXPECT_EQ(Report({steady, {.cache_directory = cache.path()}}, {}), Report({steady}, {}));
}

}  // namespace

}  // namespace spvfit
