#include "spvfit/jobs/runner.h"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <type_traits>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "spvfit/jobs/job_codec.h"
#include "spvfit/sources/glsl.h"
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

// A few lines of macros can fill any amount of memory, which no module can.
template <typename Job>
constexpr size_t kBytesAllowed = std::is_same_v<Job, CompileJob> ? size_t{2} << 30 : 0;

// The tasks that have one key, and so one outcome.
struct Group {
  Digest key;
  std::vector<size_t> tasks;
};

template <typename Job>
JobOutcome<typename Job::Result> Perform(const FileSystem& files, const Task<Job>& task,
                                         int crashes) {
  if (crashes > 1) {
    return {
        .malformed = LoadFault{
            "reading this module crashed, or ran out of memory or time, even without validation"}};
  }
  const absl::StatusOr<std::string> bytes = task.module->Read(files);
  if (!bytes.ok()) {
    return {.malformed = LoadFault{std::string(bytes.status().message())},
            .is_unreadable = !absl::IsResourceExhausted(bytes.status())};
  }
  ReadOptions options = task.job.read;
  options.seek_valid_version &= crashes == 0;
  auto read = ReadSource(*bytes, options);
  if (auto* fault = std::get_if<LoadFault>(&read)) return {.malformed = std::move(*fault)};

  const Source& source = std::get<Source>(read);
  auto result = crashes == 0 ? task.job.Run(source, *bytes) : task.job.RunAfterCrash(source);
  if (!result.ok()) return {.refusal = std::string(result.status().message())};
  return {.result = *std::move(result)};
}

JobOutcome<Compiled> Perform(const FileSystem& /*files*/, const Task<CompileJob>& task,
                             int crashes) {
  if (crashes > 0)
    return {.malformed = LoadFault{"glslang crashed, or ran out of memory or time, as it does when "
                                   "a macro expands without end"}};
  const CompileJob& job = task.job;
  auto compiled = CompileGlsl(*task.module->compilation->tree, job.macros, job.stage, job.target);
  if (compiled.ok()) return {.result = *std::move(compiled)};
  return {.malformed = LoadFault{std::string(compiled.status().message())}, .is_unreadable = true};
}

// Largest first, so that no core is left alone with a big module at the end.
template <typename Job>
std::vector<Group> GroupsOf(std::span<const Task<Job>> tasks, Digest build, size_t jobs) {
  std::vector<Digest> keys(tasks.size());
  ParallelFor(tasks.size(), jobs, [&](size_t i) {
    const ModuleInput& module = *tasks[i].module;
    // A file that could not be read has no content to be known by.
    const Digest content = module.status.ok() ? module.digest : DigestOf(module.status.ToString());
    keys[i] = Combined(Combined(build, content), DigestOf(JobCodec<Job>::EncodeJob(tasks[i].job)));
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

  // Runs what is pending. With `to_store`, it lists the outcomes that would be the same next time.
  void RunHere(std::vector<Cache::Entry>* to_store) {
    std::vector<Cache::Entry> entries(to_store != nullptr ? pending_.size() : 0);
    ParallelFor(pending_.size(), options_.jobs, [&](size_t i) {
      Outcome outcome = Perform(files_, TaskOf(pending_[i]), /*crashes=*/0);
      if (to_store != nullptr && IsRepeatable(pending_[i], outcome))
        entries[i] = {groups_[pending_[i]].key, Codec::EncodeOutcome(outcome)};
      Deliver(pending_[i], std::move(outcome));
    });
    Keep(std::move(entries), to_store);
  }

  absl::Status RunIsolated(std::vector<Cache::Entry>* to_store,
                           const std::function<void(size_t)>& show_progress) {
    std::vector<Cache::Entry> entries(pending_.size());
    const auto run = [&](size_t i, int crashes) {
      const Outcome outcome = Perform(files_, TaskOf(pending_[i]), crashes);
      // A crash may come from a lack of memory or time, which need not come again.
      const bool is_repeatable = crashes == 0 && IsRepeatable(pending_[i], outcome);
      return Codec::EncodeOutcome(outcome) + static_cast<char>(is_repeatable);
    };
    const auto collect = [&](size_t i, std::string_view reply) {
      entries[i] = {groups_[pending_[i]].key, std::string(reply)};
    };
    const auto seconds = [&](size_t i) {
      return kBaseSeconds + (TaskOf(pending_[i]).module->size / kBytesPerSecond);
    };
    SPVFIT_RETURN_IF_ERROR(
        RunInWorkers({pending_.size(), run, collect, seconds, show_progress, kBytesAllowed<Job>},
                     options_.jobs));

    std::atomic<bool> all_whole = true;
    ParallelFor(entries.size(), options_.jobs, [&](size_t i) {
      std::string& reply = entries[i].value;
      const bool keep = reply.back() != 0 && to_store != nullptr;
      reply.pop_back();
      if (!Deliver(pending_[i], keep ? reply : std::exchange(reply, {}))) all_whole = false;
    });
    Keep(std::move(entries), to_store);
    return all_whole ? absl::OkStatus() : Failed("a worker's reply is damaged");
  }

  size_t pending() const { return pending_.size(); }

 private:
  const Task<Job>& TaskOf(size_t group) const { return tasks_[groups_[group].tasks.front()]; }

  bool IsRepeatable(size_t group, const Outcome& outcome) const {
    return TaskOf(group).module->status.ok() && !outcome.is_unreadable;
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
                                       absl::FunctionRef<void(size_t, const Outcome<Job>&)>)
// NOLINTEND(bugprone-macro-parentheses)
SPVFIT_RUNS(ExtractJob);
SPVFIT_RUNS(DescribeJob);
SPVFIT_RUNS(FixJob);
SPVFIT_RUNS(CompileJob);

}  // namespace spvfit
