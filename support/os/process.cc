#include "support/os/process.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <string_view>
#include <tuple>

#include "support/os/children.h"

namespace spvfit {
namespace {

// Ends with a null pointer.
std::vector<const char*> VariablesWithout(const std::vector<std::string>& variables,
                                          const std::vector<std::string>& names) {
  std::vector<const char*> kept;
  for (const std::string& variable : variables) {
    if (std::ranges::count(names, variable.substr(0, variable.find('='))) == 0)
      kept.push_back(variable.c_str());
  }
  kept.push_back(nullptr);
  return kept;
}

absl::StatusOr<std::string> ReadFromStart(const Descriptor& file) {
  SeekTo(file.number(), 0);
  return ReadAll(file.number(), "a program's output", INT64_MAX);
}

}  // namespace

Process::Process(const std::vector<std::string>& command, const ProcessOptions& options)
    : started_(Start(command, options)) {}

absl::Status Process::Start(const std::vector<std::string>& command,
                            const ProcessOptions& options) {
  const Descriptor in = MakeMemoryFile();
  if (!in.is_open() || !out_.is_open() || !err_.is_open())
    return SystemError(errno, "cannot run ", command.front());
  SPVFIT_RETURN_IF_ERROR(WriteAll(in.number(), "a program's input", options.input));
  SeekTo(in.number(), 0);
  const std::vector<std::string> variables = WholeEnvironment();
  const std::vector<const char*> environment =
      VariablesWithout(variables, options.withheld_variables);
  reproc::options how;
  how.env.behavior = reproc::env::empty;
  how.env.extra = environment.data();
  how.working_directory = options.directory.c_str();
  how.redirect.in.handle = HandleForChild(in);
  how.redirect.out.handle = HandleForChild(out_);
  how.redirect.err.handle = HandleForChild(err_);
  KeepExitStatuses();
  const std::error_code error = process_.start(command, how);
  return error ? SystemError(ErrnoOf(error), "cannot run ", command.front()) : absl::OkStatus();
}

absl::StatusOr<ProcessOutput> Process::Finish(reproc::milliseconds time_limit) {
  SPVFIT_RETURN_IF_ERROR(started_);
  auto [status, error] = process_.wait(time_limit);
  const bool is_late = error == std::errc::timed_out;
  if (is_late) std::tie(status, error) = process_.stop({{reproc::stop::kill, reproc::infinite}});
  if (error) return SystemError(ErrnoOf(error), "cannot wait for a program");
  ProcessOutput output = {.status = status, .was_stopped = is_late};
  SPVFIT_ASSIGN_OR_RETURN(output.out, ReadFromStart(out_));
  SPVFIT_ASSIGN_OR_RETURN(output.err, ReadFromStart(err_));
  return output;
}

}  // namespace spvfit
