// The C interface: a thin front end on the engine, through which no exception passes.

#include "spvfit/spvfit_c.h"

#include <algorithm>
#include <array>
#include <exception>
#include <map>
#include <memory>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "spvfit/c_options.h"
#include "spvfit/c_result.h"
#include "spvfit/report/fix_report.h"
#include "spvfit/report/format.h"
#include "spvfit/report/needs_report.h"
#include "spvfit/report/reach_report.h"
#include "support/files/memory_file_system.h"
#include "support/text/errors.h"

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it
struct spvfit_options : spvfit::LibraryOptions {
  std::string error;
};

namespace spvfit {
namespace {

using Result = absl::StatusOr<std::unique_ptr<LibraryResult>>;
using Command = Result (*)(const Engine&, const LibraryOptions&, Selection);

constexpr const char* kNoMemory = "out of memory";
constexpr std::array<const spvfit_finding*, 1> kNoFindings = {};
constexpr std::array<const spvfit_module*, 1> kNoModules = {};
// Reporting a failure must not itself fail.
constexpr spvfit_result kOutOfMemory = {SPVFIT_FAILED, SPVFIT_UNKNOWN,     "",
                                        kNoMemory,     kNoFindings.data(), kNoModules.data()};

template <typename Request>
Request With(Request request, Selection selection) {
  request.selection = std::move(selection);
  return request;
}

Result CheckModules(const Engine& engine, const LibraryOptions& options, Selection selection) {
  SPVFIT_ASSIGN_OR_RETURN(CheckRun run, engine.Check(With(options.check, std::move(selection))));
  std::ostringstream json;
  formats::kJson.write(run, {}, json);
  if (run.configuration) run.modules.push_back(*std::move(run.configuration));
  const std::vector<Target> targets = std::move(run.targets);
  return std::make_unique<LibraryResult>(std::move(run), targets, std::move(json).str());
}

Result FindNeeds(const Engine& engine, const LibraryOptions& options, Selection selection) {
  SPVFIT_ASSIGN_OR_RETURN(NeedsRun run, engine.Needs(With(options.needs, std::move(selection))));
  std::ostringstream json;
  std::ostringstream aside;
  WriteNeeds(run, "json", json, aside);
  return std::make_unique<LibraryResult>(std::move(run), std::span<const Target>(),
                                         std::move(json).str());
}

Result FixModules(const Engine& engine, const LibraryOptions& options, Selection selection) {
  FixRequest request = With(options.fix, std::move(selection));
  request.targets = options.check.targets;
  request.returns_modules = true;
  SPVFIT_ASSIGN_OR_RETURN(FixRun run, engine.Fix(request));
  std::ostringstream json;
  WriteFixJson(run, json);
  auto returned = std::move(run.returned);
  auto result =
      std::make_unique<LibraryResult>(std::move(run), request.targets, std::move(json).str());
  for (auto& [name, bytes] : returned) result->AddModule(name, std::move(bytes));
  return result;
}

Result MeasureReach(const Engine& engine, const LibraryOptions& options, Selection selection) {
  SPVFIT_ASSIGN_OR_RETURN(ReachRun run, engine.Reach(With(options.reach, std::move(selection))));
  std::ostringstream json;
  WriteReachJson(run, {.verbose = options.verbose}, json);
  const bool falls_short = std::ranges::any_of(run.fleets, &FleetReach::FallsShort);
  return std::make_unique<LibraryResult>(std::move(run), std::span<const Target>(),
                                         std::move(json).str(), falls_short);
}

absl::StatusOr<std::string> BytesOf(const spvfit_module& file) {
  // On its own, "-" would be taken for standard input.
  if (file.name == nullptr || *file.name == '\0' || file.name == std::string_view("-"))
    return Invalid("every module and file needs a name, other than -");
  if (file.bytes == nullptr && file.size != 0)
    return Invalid(file.name, " has a size but no bytes");
  return file.size == 0 ? "" : std::string(static_cast<const char*>(file.bytes), file.size);
}

Result Run(Command command, const LibraryOptions& options, const spvfit_module* modules,
           size_t count) {
  if (modules == nullptr || count == 0) return Invalid("there is no module");
  // By resolved path, since two spellings may name one file.
  std::map<std::string, std::string> files;
  Selection selection = options.check.selection;
  for (const spvfit_module& module : std::span(modules, count)) {
    SPVFIT_ASSIGN_OR_RETURN(std::string bytes, BytesOf(module));
    if (!files.emplace(Disk().Resolve(module.name).value_or(module.name), std::move(bytes)).second)
      return Invalid("two modules are named ", module.name);
    selection.paths.emplace_back(module.name);
  }
  for (const auto& [name, bytes] : options.files)
    files.emplace(Disk().Resolve(name).value_or(name), bytes);
  const MemoryFileSystem memory(std::move(files), Disk());
  return command({memory, {.jobs = options.jobs}}, options, std::move(selection));
}

// Gives what `body` does, with an exception as a status.
template <typename Body>
auto Caught(const Body& body) -> decltype(body()) {
  try {
    return body();
  } catch (const std::exception& error) {
    return Failed(error.what());
  }
}

const spvfit_result* Call(Command command, const spvfit_options* options,
                          const spvfit_module* modules, size_t count) noexcept try {
  static const spvfit_options kDefaults;
  Result result = Caught(
      [&] { return Run(command, options != nullptr ? *options : kDefaults, modules, count); });
  if (!result.ok())
    result = std::make_unique<LibraryResult>(std::string(result.status().message()));
  return result->release();
} catch (...) {
  return &kOutOfMemory;
}

template <typename Body>
const char* Change(spvfit_options* options, const Body& body) noexcept try {
  if (options == nullptr) return "the options are null";
  const absl::Status status = Caught(body);
  options->error = status.message();
  return status.ok() ? nullptr : options->error.c_str();
} catch (...) {
  return kNoMemory;
}

}  // namespace
}  // namespace spvfit

spvfit_options* spvfit_options_new(const spvfit_options* base) try {
  return base != nullptr ? new spvfit_options(*base) : new spvfit_options();
} catch (...) {
  return nullptr;
}

void spvfit_options_free(spvfit_options* options) { delete options; }

const char* spvfit_options_add(spvfit_options* options, const char* name, const char* value) {
  return spvfit::Change(options, [&] { return options->Add(name != nullptr ? name : "", value); });
}

const char* spvfit_options_add_file(spvfit_options* options, const char* name, const void* bytes,
                                    size_t size) {
  return spvfit::Change(options, [&] {
    absl::StatusOr<std::string> copy = spvfit::BytesOf({name, bytes, size});
    if (!copy.ok()) return copy.status();
    options->files[name] = *std::move(copy);
    return absl::OkStatus();
  });
}

const spvfit_result* spvfit_check(const spvfit_options* options, const spvfit_module* modules,
                                  size_t count) {
  return spvfit::Call(spvfit::CheckModules, options, modules, count);
}

const spvfit_result* spvfit_needs(const spvfit_options* options, const spvfit_module* modules,
                                  size_t count) {
  return spvfit::Call(spvfit::FindNeeds, options, modules, count);
}

const spvfit_result* spvfit_fix(const spvfit_options* options, const spvfit_module* modules,
                                size_t count) {
  return spvfit::Call(spvfit::FixModules, options, modules, count);
}

const spvfit_result* spvfit_reach(const spvfit_options* options, const spvfit_module* modules,
                                  size_t count) {
  return spvfit::Call(spvfit::MeasureReach, options, modules, count);
}

void spvfit_result_free(const spvfit_result* result) {
  if (result != &spvfit::kOutOfMemory) delete static_cast<const spvfit::LibraryResult*>(result);
}
