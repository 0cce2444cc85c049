#include "tools/dev/bench/interfaces.h"

#include <filesystem>
#include <iostream>
#include <stdexcept>

#include "absl/strings/str_format.h"
#include "tools/dev/bench/race.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

struct Job {
  std::string command;
  // "NAME=VALUE", which the command line and the library both take.
  std::string option;
  bool is_in_library = true;
};

std::string LibraryCell(const std::string& timer, const Job& job,
                        std::span<const std::string> files) {
  if (!job.is_in_library) return "";
  Command command = {timer, job.command, job.option};
  command.insert(command.end(), files.begin(), files.end());
  const ProcessResult result = RunProcess(command);
  if (result.status != 0) throw std::runtime_error(result.err);
  return absl::StrFormat("%.2f ms", std::stod(result.out) * 1e3);
}

}  // namespace

void BenchInterfaces(const std::string& program, const std::string& library_timer,
                     std::span<const std::string> files) {
  constexpr size_t kRounds = 5;
  const Scratch scratch;
  const std::span one = files.subspan(files.size() / 2, 1);
  const std::string directory = std::filesystem::path(files.front()).parent_path().string();
  std::cout << absl::StrFormat(
      "\n| With no cache | Command line, one module | %d modules | Library, one module | %d "
      "modules |\n|---|--:|--:|--:|--:|\n",
      files.size(), files.size());
  for (const Job& job : {Job{"check", "profile=android-2022"}, Job{"needs", "spirv-version=1.3"},
                         Job{"fix", "to-version=1.3"}, Job{"reach", "fleet=android"},
                         Job{"enable", "api=1.3", false},
                         Job{"lock", "lock-file=" + (scratch.path() / "lock").string(), false}}) {
    const auto on = [&](const std::string& path) {
      Command command = {program, job.command, "--no-cache", "--" + job.option, path};
      if (job.command == "fix") command.emplace_back("--dry-run");
      return Contender{{command}, 1, [&] { std::filesystem::remove(scratch.path() / "lock"); }};
    };
    const auto [small, large] = Race(on(one.front()), on(directory), kRounds);
    std::cout << absl::StrFormat("| `%s` | %.1f ms | %.0f ms | %s | %s |\n", job.command,
                                 small * 1e3, large * 1e3, LibraryCell(library_timer, job, one),
                                 LibraryCell(library_timer, job, files))
              << std::flush;
  }
}

}  // namespace spvfit
