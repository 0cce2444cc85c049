#include "support/os/workers.h"

#include <fcntl.h>
#include <poll.h>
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
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <fstream>
#include <optional>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "support/os/descriptor.h"
#include "support/os/threads.h"

namespace spvfit {
namespace {

constexpr int kMostCrashes = 2;
constexpr std::chrono::milliseconds kProgressDelay{500};
constexpr int kProgressPeriodMilliseconds = 100;

// What the parent knows of a worker, even once the worker has died.
struct Slot {
  std::optional<size_t> task;
  int crashes = 0;
  // How much of the worker's results file holds whole results.
  size_t written = 0;
};

struct SharedState {
  std::atomic<size_t> next_task;
  std::atomic<size_t> done;
  std::array<Slot, kMostJobs> slots;
};

// Precedes each result in a results file.
struct ResultHeader {
  size_t task;
  size_t size;
};

struct Worker {
  pid_t pid = 0;
  // A file and not a pipe, so that the parent sleeps until a worker ends.
  Descriptor results;
  // A pipe that closes when the worker ends. wait() would also take the caller's other children.
  Descriptor lifeline;
};

void LimitGrowth(size_t bytes) {
  // proc_pid_statm(5): the first number is the size in pages.
  size_t pages = 0;
  if (!(std::ifstream("/proc/self/statm") >> pages)) return;
  const rlim_t most = (pages * sysconf(_SC_PAGESIZE)) + bytes;
  const rlimit limit = {most, most};
  setrlimit(RLIMIT_AS, &limit);
  // The caller reports the crash, so the runtime's words on an exception would be noise.
  std::set_terminate(std::abort);
}

class Pool {
 public:
  Pool(const Tasks& tasks, SharedState& shared) : tasks_(tasks), shared_(shared) {}

  absl::Status Run(size_t jobs) {
    workers_.resize(jobs);
    absl::Status status;
    for (size_t i = 0; i < jobs && status.ok(); ++i) status = Start(i);
    while (const std::optional<size_t> ended = AwaitAnyWorker()) status.Update(Reap(*ended));
    return status;
  }

 private:
  absl::Status Start(size_t index) {
    shared_.slots[index].written = 0;
    Worker worker = {.results = MakeMemoryFile()};
    std::array<int, 2> ends{};
    if (!worker.results.is_open() || pipe2(ends.data(), O_CLOEXEC) != 0)
      return SystemError(errno, "cannot start a worker");
    worker.lifeline = Descriptor(ends[0]);
    const Descriptor workers_end(ends[1]);
    worker.pid = fork();
    if (worker.pid < 0) return SystemError(errno, "cannot start a worker");
    if (worker.pid == 0) Work(shared_.slots[index], worker.results.number());
    workers_[index] = std::move(worker);
    return {};
  }

  [[noreturn]] void Work(Slot& slot, int results) const noexcept {
    // A signal that can wait, so that a file in the writing is finished first.
    std::signal(SIGTERM, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const rlimit no_core = {};
    setrlimit(RLIMIT_CORE, &no_core);
    if (tasks_.bytes_allowed != 0) LimitGrowth(tasks_.bytes_allowed);
    while (true) {
      const size_t task = slot.task ? *slot.task : shared_.next_task++;
      if (task >= tasks_.count) _exit(0);
      slot.task = task;
      const itimerval deadline = {
          .it_value = {.tv_sec = static_cast<time_t>(tasks_.seconds_allowed(task))}};
      setitimer(ITIMER_PROF, &deadline, nullptr);
      std::string record = tasks_.run(task, slot.crashes);
      const ResultHeader header = {task, record.size()};
      record.insert(0, reinterpret_cast<const char*>(&header), sizeof header);
      if (!WriteAll(results, "results", record).ok()) _exit(1);
      slot = {.written = slot.written + record.size()};
      ++shared_.done;
    }
  }

  // The position of a worker that has ended; empty if none is running.
  std::optional<size_t> AwaitAnyWorker() const {
    if (std::ranges::all_of(workers_, [](const Worker& worker) { return worker.pid == 0; }))
      return std::nullopt;
    std::vector<pollfd> lifelines;
    lifelines.reserve(workers_.size());
    for (const Worker& worker : workers_) lifelines.push_back({worker.lifeline.number(), POLLIN});
    while (poll(lifelines.data(), lifelines.size(), kProgressPeriodMilliseconds) <= 0) {
      if (tasks_.show_progress && std::chrono::steady_clock::now() - start_ >= kProgressDelay)
        tasks_.show_progress(shared_.done);
    }
    return std::ranges::find_if(lifelines, [](const pollfd& it) { return it.revents != 0; }) -
           lifelines.begin();
  }

  absl::Status Collect(int results, size_t size) const {
    if (size == 0) return {};
    void* bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, results, 0);
    if (bytes == MAP_FAILED) return SystemError(errno, "cannot read a worker's results");
    const absl::Cleanup unmap = [&] { munmap(bytes, size); };
    for (std::string_view rest(static_cast<char*>(bytes), size); !rest.empty();) {
      ResultHeader header{};
      std::memcpy(&header, rest.data(), sizeof header);
      tasks_.collect(header.task, rest.substr(sizeof header, header.size));
      rest.remove_prefix(sizeof header + header.size);
    }
    return {};
  }

  absl::Status Reap(size_t index) {
    const Worker worker = std::exchange(workers_[index], {});
    int exit_status = 0;
    while (waitpid(worker.pid, &exit_status, 0) < 0) {
      if (errno != EINTR) return SystemError(errno, "cannot wait for a worker");
    }
    Slot& slot = shared_.slots[index];
    SPVFIT_RETURN_IF_ERROR(Collect(worker.results.number(), slot.written));
    if (exit_status == 0 && !slot.task) return {};
    if (!WIFSIGNALED(exit_status) || !slot.task || ++slot.crashes > kMostCrashes)
      return Failed("a worker failed");
    return Start(index);
  }

  const Tasks& tasks_;
  SharedState& shared_;
  std::vector<Worker> workers_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

absl::Status RunInWorkers(const Tasks& tasks, size_t jobs) {
  if (tasks.count == 0) return {};
  KeepExitStatuses();
  void* memory =
      mmap(nullptr, sizeof(SharedState), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return SystemError(errno, "cannot start workers");
  const absl::Cleanup unmap = [&] { munmap(memory, sizeof(SharedState)); };
  return Pool(tasks, *new (memory) SharedState()).Run(JobsFor(tasks.count, jobs));
}

}  // namespace spvfit
