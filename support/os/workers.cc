#include "support/os/workers.h"

#include <algorithm>
#include <chrono>
#include <deque>
#include <utility>

#include "support/os/threads.h"
#include "support/os/worker.h"
#include "support/os/worker_protocol.h"

namespace spvfit {
namespace {

constexpr std::chrono::milliseconds kProgressDelay{500};
constexpr std::chrono::milliseconds kProgressPeriod{100};
// Waking two processes for each quick task would take a tenth of the time.
constexpr size_t kMostAtOnce = 32;
// A death does not say which of a bundle's tasks was to blame, so each is then tried alone. The
// short limit keeps a hang from being waited out twice.
constexpr uint64_t kSecondsInBundle = 1;

struct Try {
  size_t task;
  int crashes = 0;
};

// What is sent to a worker at once.
using Bundle = std::vector<Try>;

// Which tasks are still to be done. Any thread may call.
class Schedule {
 public:
  Schedule(const Tasks& tasks, size_t workers) : tasks_(tasks), workers_(workers) {}

  // Empty if nothing is left, or the round is over.
  Bundle Take() {
    const std::scoped_lock lock(mutex_);
    Bundle bundle;
    if (is_round_over_) return bundle;
    if (!again_.empty()) {
      bundle.push_back(again_.front());
      again_.pop_front();
      return bundle;
    }
    // Bundles shrink towards the end, so that the workers finish together.
    const size_t share = (tasks_.count - next_) / (2 * workers_);
    const size_t size = next_ < tasks_.first_quick ? 1 : std::clamp<size_t>(share, 1, kMostAtOnce);
    while (bundle.size() < size && next_ < tasks_.count) bundle.push_back({next_++});
    return bundle;
  }

  void CountDone(size_t count) {
    const std::scoped_lock lock(mutex_);
    done_ += count;
    const auto now = std::chrono::steady_clock::now();
    if (!tasks_.show_progress || now < next_progress_) return;
    tasks_.show_progress(done_);
    next_progress_ = now + kProgressPeriod;
  }

  // A worker has died. Forking is safe only with no other thread at work, so its successor starts
  // in the next round.
  void EndRound(const Bundle& again) {
    const std::scoped_lock lock(mutex_);
    again_.insert(again_.end(), again.begin(), again.end());
    is_round_over_ = true;
  }

  // Gives how many tasks are left.
  size_t StartRound() {
    const std::scoped_lock lock(mutex_);
    is_round_over_ = false;
    return tasks_.count - done_;
  }

 private:
  const Tasks& tasks_;
  size_t workers_;
  std::mutex mutex_;
  size_t next_ = 0;
  size_t done_ = 0;
  std::deque<Try> again_;
  bool is_round_over_ = false;
  std::chrono::steady_clock::time_point next_progress_ =
      std::chrono::steady_clock::now() + kProgressDelay;
};

// Drops from the bundle the tasks that have no request.
MessageWriter RequestsFor(const Tasks& tasks, Bundle& bundle) {
  MessageWriter message;
  Bundle asked;
  std::vector<std::string> requests;
  for (const Try& it : bundle) {
    std::optional<std::string> request = tasks.request(it.task);
    if (!request) continue;
    asked.push_back(it);
    requests.push_back(*std::move(request));
  }
  bundle = std::move(asked);
  for (size_t i = 0; i < bundle.size(); ++i) {
    TaskLimits limits = tasks.limits(bundle[i].task);
    if (bundle.size() > 1) limits.seconds = std::min(limits.seconds, kSecondsInBundle);
    message.Add(Attempt{limits, static_cast<uint64_t>(bundle[i].crashes)});
    message.Add(requests[i]);
  }
  return message;
}

// Gives a worker tasks until the round is over. A worker that is in any doubt is ended.
absl::Status Feed(std::unique_ptr<Worker>& slot, const Tasks& tasks, Schedule& schedule) {
  std::unique_ptr<Worker> worker = std::move(slot);
  for (Bundle bundle = schedule.Take(); !bundle.empty(); bundle = schedule.Take()) {
    const size_t taken = bundle.size();
    MessageWriter requests = RequestsFor(tasks, bundle);
    if (bundle.size() < taken) schedule.CountDone(taken - bundle.size());
    if (bundle.empty()) continue;
    SPVFIT_ASSIGN_OR_RETURN(Worker::Answer answer, worker->Ask(requests));
    if (!answer.replies) {
      if (bundle.size() == 1 && !answer.was_dead && ++bundle[0].crashes == tasks.attempts) {
        tasks.collect(std::exchange(bundle, {})[0].task, std::nullopt);
        schedule.CountDone(1);
      }
      schedule.EndRound(bundle);
      return {};
    }
    for (const Try& it : bundle) tasks.collect(it.task, answer.replies->Next());
    schedule.CountDone(bundle.size());
  }
  slot = std::move(worker);
  return {};
}

}  // namespace

WorkerPool::WorkerPool(WorkerProgram program) : program_(std::move(program)) {}

WorkerPool::~WorkerPool() = default;

absl::Status WorkerPool::Run(const Tasks& tasks, size_t jobs) {
  const std::scoped_lock lock(turn_);
  Schedule schedule(tasks, JobsFor(tasks.count, jobs));
  while (const size_t count = JobsFor(schedule.StartRound(), jobs)) {
    workers_.resize(std::max(workers_.size(), count));
    for (size_t i = 0; i < count; ++i) {
      if (workers_[i] != nullptr) continue;
      SPVFIT_ASSIGN_OR_RETURN(workers_[i], Worker::Start(program_));
    }
    std::vector<absl::Status> statuses(count);
    ParallelFor(count, count, [&](size_t i) { statuses[i] = Feed(workers_[i], tasks, schedule); });
    for (const absl::Status& status : statuses) SPVFIT_RETURN_IF_ERROR(status);
  }
  return {};
}

}  // namespace spvfit
