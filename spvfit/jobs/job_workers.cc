#include "spvfit/jobs/job_workers.h"

#include <cstddef>
#include <optional>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "spvfit/jobs/job_codec.h"
#include "spvfit/jobs/perform.h"
#include "support/os/program.h"
#include "support/os/terminal.h"
#include "support/os/workers.h"

namespace spvfit {
namespace {

// Takes the last word, and the space before that, off the end.
std::string_view TakeLastWord(std::string_view& text) {
  const size_t space = text.rfind(' ');
  if (space == std::string_view::npos) return std::exchange(text, "");
  const std::string_view word = text.substr(space + 1);
  text = text.substr(0, space);
  return word;
}

template <typename Job>
std::string ReplyTo(std::string_view encoded_job, std::string_view input, bool has_crashed) {
  const std::optional<Job> job = JobCodec<Job>::DecodeJob(std::string(encoded_job));
  if (!job) return "";
  const auto outcome = Perform(*job, input, has_crashed);
  // A crash may come from a lack of memory or time, which need not come again.
  const bool is_repeatable = !has_crashed && !outcome.is_unreadable;
  return JobCodec<Job>::EncodeOutcome(outcome) + static_cast<char>(is_repeatable);
}

std::string Respond(std::string_view request, int crashes) {
  const std::string_view kind = TakeLastWord(request);
  size_t size = 0;
  if (!absl::SimpleAtoi(TakeLastWord(request), &size) || size > request.size()) return "";
// NOLINTBEGIN(bugprone-macro-parentheses): a type takes no parentheses
#define SPVFIT_REPLY(Job) \
  if (kind == Job::kName) \
    return ReplyTo<Job>(request.substr(size), request.substr(0, size), crashes > 0);
  // NOLINTEND(bugprone-macro-parentheses)
  SPVFIT_FOR_EACH_JOB(SPVFIT_REPLY)
  return "";
}

}  // namespace

void ServeJobs() { ServeAsWorker(Respond); }

std::shared_ptr<WorkerPool> MakeWorkerPool(WorkerStart start) {
  const bool may_fork =
      start == WorkerStart::kQuickest && EnvironmentVariable("SPVFIT_SPAWN_WORKERS").empty();
  return std::make_shared<WorkerPool>(
      WorkerProgram{{ProgramPath(), std::string(kWorkerArgument)}, may_fork ? Respond : nullptr});
}

// The input, which may be large, comes first and so need not move.
std::string RequestFor(std::string_view kind, std::string_view encoded_job, std::string input) {
  absl::StrAppend(&input, encoded_job, " ", input.size(), " ", kind);
  return input;
}

JobReply ParseReply(std::string_view reply) {
  if (reply.empty()) return {};
  return {reply.substr(0, reply.size() - 1), reply.back() != 0};
}

}  // namespace spvfit
