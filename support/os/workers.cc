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
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <fstream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "support/os/descriptor.h"
#include "support/os/threads.h"

namespace spvfit {
namespace {

constexpr int kMostCrashes = 2;
constexpr std::chrono::milliseconds kProgressDelay{500};
constexpr std::chrono::milliseconds kProgressPeriod{100};
// Waking for each result would take time from the workers, so the parent empties large pipes at
// intervals.
constexpr int kPipeBytes = 1 << 20;
constexpr int kIntervalMilliseconds = 4;

// What the parent knows of a worker, even once the worker has died.
struct Slot {
  std::optional<size_t> task;
  int crashes = 0;
};

struct SharedState {
  std::atomic<size_t> next_task;
  std::array<Slot, kMostJobs> slots;
};

// Precedes each result in a pipe.
struct ResultHeader {
  size_t task;
  size_t size;
};

struct Worker {
  pid_t pid = 0;
  // It closes when the worker ends. wait() would also take the caller's other children.
  Descriptor results;
  // The start of a result that has not all arrived.
  std::string partial;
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
    while (std::ranges::any_of(workers_, [](const Worker& it) { return it.pid != 0; })) {
      Wait();
      for (size_t i = 0; i < workers_.size(); ++i) {
        if (workers_[i].pid != 0 && !Collect(workers_[i])) status.Update(Reap(i));
      }
      ShowProgress();
    }
    return status;
  }

 private:
  absl::Status Start(size_t index) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return SystemError(errno, "cannot start a worker");
    Worker worker = {.results = Descriptor(ends[0])};
    const Descriptor workers_end(ends[1]);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETPIPE_SZ, kPipeBytes);
    worker.pid = fork();
    if (worker.pid < 0) return SystemError(errno, "cannot start a worker");
    if (worker.pid == 0) Work(shared_.slots[index], workers_end.number());
    workers_[index] = std::move(worker);
    return {};
  }

  [[noreturn]] void Work(Slot& slot, int results) const noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Whatever a library prints must stay out of the report. The pipe may have taken the place of a
    // standard stream that the caller closed.
    results = fcntl(results, F_DUPFD, STDERR_FILENO + 1);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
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
      slot = {};
    }
  }

  // Until a worker ends, more of a partial result arrives, or the interval is over.
  void Wait() const {
    std::vector<pollfd> pipes;
    pipes.reserve(workers_.size());
    for (const Worker& worker : workers_)
      pipes.push_back(
          {worker.results.number(), static_cast<int16_t>(worker.partial.empty() ? 0 : POLLIN)});
    poll(pipes.data(), pipes.size(), kIntervalMilliseconds);
  }

  // Hands over the results that have arrived. False if the worker has ended.
  bool Collect(Worker& worker) {
    ssize_t count = 0;
    while ((count = read(worker.results.number(), buffer_.data(), buffer_.size())) > 0) {
      std::string_view rest = worker.partial.append(buffer_.data(), count);
      for (ResultHeader header{}; rest.size() >= sizeof header; ++done_) {
        std::memcpy(&header, rest.data(), sizeof header);
        if (rest.size() - sizeof header < header.size) break;
        tasks_.collect(header.task, rest.substr(sizeof header, header.size));
        rest.remove_prefix(sizeof header + header.size);
      }
      worker.partial.erase(0, worker.partial.size() - rest.size());
    }
    return count < 0 && (errno == EAGAIN || errno == EINTR);
  }

  void ShowProgress() {
    const auto now = std::chrono::steady_clock::now();
    if (!tasks_.show_progress || now < next_progress_) return;
    tasks_.show_progress(done_);
    next_progress_ = now + kProgressPeriod;
  }

  absl::Status Reap(size_t index) {
    const Worker worker = std::exchange(workers_[index], {});
    int exit_status = 0;
    while (waitpid(worker.pid, &exit_status, 0) < 0) {
      if (errno != EINTR) return SystemError(errno, "cannot wait for a worker");
    }
    Slot& slot = shared_.slots[index];
    if (exit_status == 0 && !slot.task) return {};
    if (!WIFSIGNALED(exit_status) || !slot.task || ++slot.crashes > kMostCrashes)
      return Failed("a worker failed");
    return Start(index);
  }

  const Tasks& tasks_;
  SharedState& shared_;
  std::vector<Worker> workers_;
  std::string buffer_ = std::string(size_t{64} << 10, '\0');
  size_t done_ = 0;
  std::chrono::steady_clock::time_point next_progress_ =
      std::chrono::steady_clock::now() + kProgressDelay;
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
