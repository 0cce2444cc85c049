#include "spvfit/jobs/runner.h"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <numeric>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "spvfit/jobs/job_codec.h"
#include "spvfit/jobs/perform.h"
#include "spvfit/version/version.h"
#include "support/os/program.h"
#include "support/os/threads.h"
#include "support/os/workers.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

constexpr size_t kTasksInBatch = 4096;

// Processor time for one job, past which its worker is taken to hang. Validation is a hundred
// times faster than this, unless one huge function makes it quadratic.
constexpr size_t kBaseSeconds = 10;
constexpr size_t kBytesPerSecond = 50'000;

// A module below this size is done within a millisecond or two.
constexpr size_t kQuickBytes = size_t{32} << 10;

// What sets one kind of job apart when it runs.
template <typename Job>
struct Handling {
  static absl::StatusOr<std::string> InputOf(const ModuleInput& module, const FileSystem& files) {
    return module.Read(files);
  }
  static constexpr bool kCanBeQuick = true;
  static constexpr uint64_t kBytesAllowed = 0;
  static constexpr int kAttempts = 2;
  static constexpr std::string_view kCrashed =
      "reading this module crashed, or ran out of memory or time, even without validation";
};

template <>
struct Handling<CompileJob> {
  static absl::StatusOr<std::string> InputOf(const ModuleInput& module,
                                             const FileSystem& /*files*/) {
    return EncodeTree(*module.compilation->tree);
  }
  static constexpr bool kCanBeQuick = false;
  // A few lines of macros can fill any amount of memory, which no module can.
  static constexpr uint64_t kBytesAllowed = uint64_t{2} << 30;
  static constexpr int kAttempts = 1;
  static constexpr std::string_view kCrashed =
      "glslang crashed, or ran out of memory or time, as it does when a macro expands without end";
};

// The tasks that have one key, and so one outcome.
struct Group {
  Digest key;
  std::vector<size_t> tasks;
};

// Largest first, so that no core is left alone with a big module at the end.
template <typename Job>
std::vector<Group> GroupsOf(std::span<const Task<Job>> tasks, Digest build, size_t jobs) {
  const Digest kind = Combined(build, DigestOf(Job::kName));
  std::vector<Digest> keys(tasks.size());
  ParallelFor(tasks.size(), jobs, [&](size_t i) {
    const ModuleInput& module = *tasks[i].module;
    // A file that could not be read has no content to be known by.
    const Digest content = module.status.ok() ? module.digest : DigestOf(module.status.ToString());
    keys[i] = Combined(Combined(kind, content), DigestOf(JobCodec<Job>::EncodeJob(tasks[i].job)));
  });
  std::vector<Group> groups;
  absl::flat_hash_map<Digest, size_t> positions(tasks.size());
  for (size_t i = 0; i < tasks.size(); ++i) {
    const auto [known, added] = positions.try_emplace(keys[i], groups.size());
    if (added) groups.push_back({keys[i]});
    groups[known->second].tasks.push_back(i);
  }
  std::ranges::stable_sort(groups, std::greater(),
                           [&](const Group& it) { return tasks[it.tasks.front()].module->size; });
  return groups;
}

// Finds or makes the outcomes of some groups, and hands each to its tasks.
template <typename Job>
class Batch {
 public:
  using Codec = JobCodec<Job>;
  using Outcome = Codec::Outcome;
  using Take = absl::FunctionRef<void(size_t, const JobRunner::Outcome<Job>&)>;

  Batch(const FileSystem& files, const RunnerOptions& options, std::span<const Task<Job>> tasks,
        std::span<const Group> groups, Take take)
      : files_(files),
        options_(options),
        tasks_(tasks),
        groups_(groups),
        take_(take),
        pending_(groups.size()) {
    std::iota(pending_.begin(), pending_.end(), 0);
  }

  void TakeFrom(Cache& cache) {
    std::vector<Digest> keys;
    for (const Group& group : groups_) keys.push_back(group.key);
    std::vector<std::optional<std::string>> stored = cache.Find(keys);
    ParallelFor(groups_.size(), options_.jobs, [&](size_t i) {
      if (stored[i] && !Deliver(i, *std::move(stored[i]))) stored[i].reset();
    });
    std::erase_if(pending_, [&](size_t i) { return stored[i].has_value(); });
  }

  // These run what is pending. With `to_store`, they list the outcomes that would be the same next
  // time.

  void RunHere(std::vector<Cache::Entry>* to_store) {
    std::vector<Cache::Entry> entries(to_store != nullptr ? pending_.size() : 0);
    ParallelFor(pending_.size(), options_.jobs, [&](size_t i) {
      const std::optional<std::string> input = InputOf(pending_[i]);
      if (!input) return;
      Outcome outcome = Perform(TaskOf(pending_[i]).job, *input, /*has_crashed=*/false);
      if (to_store != nullptr && !outcome.is_unreadable)
        entries[i] = {groups_[pending_[i]].key, Codec::EncodeOutcome(outcome)};
      Deliver(pending_[i], std::move(outcome));
    });
    Keep(std::move(entries), to_store);
  }

  absl::Status RunIsolated(std::vector<Cache::Entry>* to_store,
                           const std::function<void(size_t)>& show_progress) {
    std::vector<Cache::Entry> entries(to_store != nullptr ? pending_.size() : 0);
    std::atomic<bool> all_whole = true;
    const auto request = [&](size_t i) -> std::optional<std::string> {
      std::optional<std::string> input = InputOf(pending_[i]);
      if (!input) return std::nullopt;
      return RequestFor(Job::kName, Codec::EncodeJob(TaskOf(pending_[i]).job), *std::move(input));
    };
    const auto collect = [&](size_t i, std::optional<std::string_view> bytes) {
      if (!bytes) {
        Deliver(pending_[i], Outcome{.malformed = LoadFault{std::string(Handling<Job>::kCrashed)}});
        return;
      }
      const JobReply reply = ParseReply(*bytes);
      if (!Deliver(pending_[i], std::string(reply.encoded_outcome))) all_whole = false;
      if (to_store != nullptr && reply.is_repeatable)
        entries[i] = {groups_[pending_[i]].key, std::string(reply.encoded_outcome)};
    };
    const auto limits = [&](size_t i) {
      return TaskLimits{kBaseSeconds + (TaskOf(pending_[i]).module->size / kBytesPerSecond),
                        Handling<Job>::kBytesAllowed};
    };
    const auto first_quick = std::ranges::partition_point(pending_, [&](size_t group) {
      return !Handling<Job>::kCanBeQuick || TaskOf(group).module->size >= kQuickBytes;
    });
    SPVFIT_RETURN_IF_ERROR(
        options_.workers->Run({pending_.size(), request, collect, limits,
                               static_cast<size_t>(first_quick - pending_.begin()),
                               Handling<Job>::kAttempts, show_progress},
                              options_.jobs));
    Keep(std::move(entries), to_store);
    return all_whole ? absl::OkStatus() : Failed("a worker's reply is damaged");
  }

  size_t pending() const { return pending_.size(); }

 private:
  const Task<Job>& TaskOf(size_t group) const { return tasks_[groups_[group].tasks.front()]; }

  // If the input cannot be read, that is the group's outcome.
  std::optional<std::string> InputOf(size_t group) const {
    absl::StatusOr<std::string> input = Handling<Job>::InputOf(*TaskOf(group).module, files_);
    if (input.ok()) return *std::move(input);
    Deliver(group, Outcome{.malformed = LoadFault{std::string(input.status().message())},
                           .is_unreadable = !absl::IsResourceExhausted(input.status())});
    return std::nullopt;
  }

  static void Keep(std::vector<Cache::Entry> entries, std::vector<Cache::Entry>* to_store) {
    std::erase_if(entries, [](const Cache::Entry& it) { return it.value.empty(); });
    if (to_store != nullptr) *to_store = std::move(entries);
  }

  void Deliver(size_t group, Outcome outcome) const {
    const JobRunner::Outcome<Job> shared = std::make_shared<const Outcome>(std::move(outcome));
    for (const size_t task : groups_[group].tasks) take_(task, shared);
  }

  bool Deliver(size_t group, std::string bytes) const {
    std::optional<Outcome> outcome = Codec::DecodeOutcome(std::move(bytes));
    if (!outcome) return false;
    Deliver(group, *std::move(outcome));
    return true;
  }

  const FileSystem& files_;
  const RunnerOptions& options_;
  std::span<const Task<Job>> tasks_;
  std::span<const Group> groups_;
  Take take_;
  // Positions among the groups.
  std::vector<size_t> pending_;
};

}  // namespace

JobRunner::JobRunner(const FileSystem& files, RunnerOptions options)
    : files_(files), options_(std::move(options)) {
  if (options_.isolate && options_.workers == nullptr) options_.workers = MakeWorkerPool();
  // Without an id, another build's results could not be told from this one's.
  const std::string id = options_.cache_directory ? BuildId() : "";
  if (id.empty()) return;
  build_ = DigestOf(id + VersionText());
  cache_.emplace(*options_.cache_directory);
}

template <typename Job>
absl::Status JobRunner::Run(std::span<const Task<Job>> tasks,
                            absl::FunctionRef<void(size_t, const Outcome<Job>&)> take) {
  const std::vector<Group> groups = GroupsOf(tasks, build_, options_.jobs);
  for (size_t first = 0; first < groups.size(); first += kTasksInBatch) {
    const size_t count = std::min(kTasksInBatch, groups.size() - first);
    Batch<Job> batch(files_, options_, tasks, std::span(groups).subspan(first, count), take);
    if (cache_) batch.TakeFrom(*cache_);

    std::vector<Cache::Entry> entries;
    std::vector<Cache::Entry>* to_store = cache_ ? &entries : nullptr;
    const auto show_progress = [&](size_t done) {
      if (options_.show_progress)
        options_.show_progress(first + count - batch.pending() + done, groups.size());
    };
    if (options_.isolate) {
      SPVFIT_RETURN_IF_ERROR(batch.RunIsolated(to_store, show_progress));
    } else {
      batch.RunHere(to_store);
    }
    if (cache_) cache_->Store(entries);
  }
  if (options_.show_progress) options_.show_progress(groups.size(), groups.size());
  return absl::OkStatus();
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type takes no parentheses
#define SPVFIT_RUNS(Job)                                           \
  template absl::Status JobRunner::Run(std::span<const Task<Job>>, \
                                       absl::FunctionRef<void(size_t, const Outcome<Job>&)>);
// NOLINTEND(bugprone-macro-parentheses)
SPVFIT_FOR_EACH_JOB(SPVFIT_RUNS)

}  // namespace spvfit
