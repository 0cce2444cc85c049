#include "tools/cli/workers.h"

#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <optional>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "support/os/files.h"
#include "tools/cli/progress.h"
#include "tools/cli/wire.h"

namespace spvfit {
namespace {

constexpr size_t kMostJobs = 256;
constexpr int kMostCrashes = 2;

// What the parent knows of a worker, even once it has died.
struct Slot {
  std::optional<size_t> task;
  int crashes = 0;
  // How much of its results file holds whole results.
  size_t written = 0;
};

struct SharedState {
  std::atomic<size_t> next_task;
  std::array<Slot, kMostJobs> slots;
};

// Results go to a file in memory and not a pipe, so the parent sleeps until a worker ends.
struct Worker {
  pid_t pid = 0;
  int results = -1;
};

size_t UsableCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

class Pool {
 public:
  Pool(const Tasks& tasks, SharedState& shared) : tasks_(tasks), shared_(shared) {}

  absl::Status Run(size_t jobs) {
    workers_.resize(jobs);
    absl::Status status;
    for (size_t i = 0; i < jobs && status.ok(); ++i) status = Start(i);
    int exit_status = 0;
    Progress progress(tasks_.count);
    for (pid_t pid = 0; (pid = wait(&exit_status)) > 0 || errno == EINTR;) {
      if (pid < 0) {
        progress.Show(std::clamp<size_t>(shared_.next_task, jobs, tasks_.count + jobs) - jobs);
        continue;
      }
      const size_t index = std::ranges::find(workers_, pid, &Worker::pid) - workers_.begin();
      if (index < workers_.size()) status.Update(Reap(index, exit_status));
    }
    return status;
  }

 private:
  absl::Status Start(size_t index) {
    Worker& worker = workers_[index];
    shared_.slots[index].written = 0;
    worker.results = memfd_create("results", MFD_CLOEXEC);
    worker.pid = worker.results >= 0 ? fork() : -1;
    if (worker.pid < 0) return SystemError(errno, "cannot start a worker");
    if (worker.pid == 0) Work(shared_.slots[index], worker.results);
    return {};
  }

  [[noreturn]] void Work(Slot& slot, int results) const noexcept {
    // A signal that can wait, so that a file in the writing is finished first.
    std::signal(SIGTERM, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const rlimit no_core = {};
    setrlimit(RLIMIT_CORE, &no_core);
    while (true) {
      const size_t task = slot.task ? *slot.task : shared_.next_task++;
      if (task >= tasks_.count) _exit(0);
      slot.task = task;
      const itimerval deadline = {
          .it_value = {.tv_sec = static_cast<time_t>(tasks_.patience(task))}};
      setitimer(ITIMER_PROF, &deadline, nullptr);
      std::string result = tasks_.run(task, slot.crashes);
      std::string record;
      Encode(result, record);
      if (!WriteAll(results, "results", record).ok()) _exit(1);
      slot = {.written = slot.written + record.size()};
    }
  }

  absl::Status Reap(size_t index, int exit_status) {
    Slot& slot = shared_.slots[index];
    const int results = workers_[index].results;
    const absl::Cleanup closer = [&] { close(results); };
    if (slot.written != 0) {
      void* bytes = mmap(nullptr, slot.written, PROT_READ, MAP_PRIVATE, results, 0);
      if (bytes == MAP_FAILED) return SystemError(errno, "cannot read a worker's results");
      for (std::string_view rest(static_cast<char*>(bytes), slot.written); !rest.empty();)
        tasks_.collect(Decode<std::string>(rest));
      munmap(bytes, slot.written);
    }
    if (exit_status == 0) return {};
    if (!WIFSIGNALED(exit_status) || !slot.task || ++slot.crashes > kMostCrashes)
      return Failed("a worker failed");
    return Start(index);
  }

  const Tasks& tasks_;
  SharedState& shared_;
  std::vector<Worker> workers_;
};

}  // namespace

absl::Status RunInWorkers(const Tasks& tasks, size_t jobs) {
  if (tasks.count == 0) return {};
  // A parent that ignores SIGCHLD passes that on, and wait() would then see no worker end.
  std::signal(SIGCHLD, SIG_DFL);
  void* memory =
      mmap(nullptr, sizeof(SharedState), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return SystemError(errno, "cannot start workers");
  const absl::Cleanup unmap = [&] { munmap(memory, sizeof(SharedState)); };
  return Pool(tasks, *new (memory) SharedState())
      .Run(std::min({jobs != 0 ? jobs : UsableCores(), tasks.count, kMostJobs}));
}

}  // namespace spvfit
