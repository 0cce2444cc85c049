#include "support/os/workers.h"

#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"
#include "support/os/files.h"
#include "support/os/process.h"
#include "support/os/program.h"
#include "support/os/terminal.h"

namespace spvfit {
namespace {

using Texts = std::vector<std::string>;

constexpr size_t kBytesAllowed = size_t{64} << 20;

// Holds the memory for long enough to be seen.
std::string Occupy(size_t bytes) {
  usleep(100'000);
  std::string block(bytes, 'x');
  usleep(200'000);
  return block;
}

std::string Respond(std::string_view request, int crashes) {
  if (request == "pid") return absl::StrCat(getpid());
  if (request == "always" || (request == "once" && crashes == 0)) std::raise(SIGKILL);
  if (request == "throw") throw std::runtime_error("stopped");
  if (request == "print" && std::puts("noise") >= 0) std::fflush(stdout);
  for (std::atomic<bool> spins = request == "hang" && crashes == 0; spins;) {
  }
  if (request == "grow") Occupy(2 * kBytesAllowed);
  if (request == "fit") Occupy(kBytesAllowed / 2);
  return absl::StrCat(request, "/", crashes);
}

// With this variable set, the test program is a worker.
[[maybe_unused]] const bool kIsTest = [] {
  if (!EnvironmentVariable("SPVFIT_TEST_WORKER").empty()) ServeAsWorker(Respond);
  return true;
}();

absl::StatusOr<Texts> RunAll(WorkerPool& pool, const Texts& requests, size_t jobs = 2) {
  Texts replies(requests.size());
  SPVFIT_RETURN_IF_ERROR(
      pool.Run({.count = requests.size(),
                .request =
                    [&](size_t i) {
                      return requests[i].empty() ? std::nullopt : std::optional(requests[i]);
                    },
                .collect = [&](size_t i, auto reply) { replies[i] += reply.value_or("lost"); },
                .limits = [](size_t) { return TaskLimits{1, kBytesAllowed}; },
                .first_quick = 0,
                .attempts = 2},
               jobs));
  return replies;
}

class WorkersTest : public testing::TestWithParam<Responder> {
 protected:
  WorkerPool pool{{{"env", "SPVFIT_TEST_WORKER=1", *RealPath(ProgramPath())}, GetParam()}};
};

INSTANTIATE_TEST_SUITE_P(, WorkersTest, testing::Values(Respond, nullptr),
                         [](const auto& it) { return it.param != nullptr ? "Forked" : "Spawned"; });

TEST_P(WorkersTest, ADeathCostsOnlyTheTaskThatCausedIt) {
  Process other({"sh", "-c", "cat; exit 3"}, {.input = "kept"});
  Texts requests = {"a", "once", "", "always", "throw", "print", "hang", "grow", "fit"};
  Texts expected = {"a/0", "once/1", "", "lost", "lost", "print/0", "hang/1", "lost", "fit/0"};
  // Enough that those share a bundle.
  requests.resize(200, "b");
  expected.resize(200, "b/0");
  EXPECT_EQ(*RunAll(pool, requests), expected);
  const auto output = other.Finish();
  EXPECT_EQ(absl::StrCat(output->status, output->out), "3kept");
}

TEST_P(WorkersTest, CarriesMoreThanAPipeHolds) {
  const std::string large(size_t{3} << 20, '\n');
  EXPECT_TRUE(*RunAll(pool, {large, large}) == Texts(2, large + "/0"));
}

TEST_P(WorkersTest, KeepsAWorkerAndBlamesNoTaskForItsDeathBetweenRuns) {
  const Texts first = *RunAll(pool, {"pid"});
  EXPECT_EQ(*RunAll(pool, {"pid"}), first);
  const pid_t worker = std::stoi(first[0]);
  ASSERT_NE(worker, getpid());
  kill(worker, SIGKILL);
  siginfo_t ending{};
  waitid(P_PID, worker, &ending, WEXITED | WNOWAIT);
  EXPECT_EQ(*RunAll(pool, {"a"}), Texts{"a/0"});
}

TEST(Workers, AProgramThatIsNoWorkerFailsTheRun) {
  const auto failure = [](const Texts& command) {
    WorkerPool pool({command});
    return std::string(RunAll(pool, {"a"}).status().message());
  };
  EXPECT_EQ(failure({"./absent"}),
            "cannot start a worker from ./absent: No such file or directory");
  EXPECT_EQ(failure({"true"}), "a worker did not start");
  EXPECT_EQ(failure({"echo", "usage: another program"}), "a worker did not start");
  EXPECT_EQ(failure({"cat"}), "a worker is of another build: was spvfit replaced while it ran?");
}

}  // namespace
}  // namespace spvfit
