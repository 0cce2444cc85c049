// Prints the median time, in seconds, of one of the library's calls. It is a program of its own, so
// that it has the system's allocator, as the library's users do.
//
// usage: library_timer check|needs|fix|reach NAME=VALUE FILE...

#include <algorithm>
#include <chrono>
#include <exception>
#include <iostream>
#include <map>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/str_split.h"
#include "spvfit/spvfit_c.h"
#include "tools/dev/testing/scratch.h"

int main(int argc, char** argv) try {
  const std::span args(argv, argc);
  if (args.size() < 4) throw std::runtime_error("give a command, an option and files");
  const std::map<std::string, decltype(&spvfit_check)> calls = {{"check", spvfit_check},
                                                                {"needs", spvfit_needs},
                                                                {"fix", spvfit_fix},
                                                                {"reach", spvfit_reach}};
  const std::unique_ptr<spvfit_options, decltype(&spvfit_options_free)> options(
      spvfit_options_new(nullptr), spvfit_options_free);
  const std::pair<std::string, std::string> option = absl::StrSplit(args[2], '=');
  for (const auto& [name, value] :
       {option, {"jobs", std::to_string(std::thread::hardware_concurrency())}}) {
    if (const char* error = spvfit_options_add(options.get(), name.c_str(), value.c_str()))
      throw std::runtime_error(error);
  }
  const std::span files = args.subspan(3);
  std::vector<std::string> contents(files.size());
  std::vector<spvfit_module> modules(files.size());
  for (size_t i = 0; i < files.size(); ++i) {
    contents[i] = spvfit::Contents(files[i]);
    modules[i] = {files[i], contents[i].data(), contents[i].size()};
  }

  std::vector<double> seconds(files.size() == 1 ? 101 : 5);
  for (double& time : seconds) {
    const auto start = std::chrono::steady_clock::now();
    const spvfit_result* result = calls.at(args[1])(options.get(), modules.data(), modules.size());
    const std::string error = result->error;
    spvfit_result_free(result);
    time = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (!error.empty()) throw std::runtime_error(error);
  }
  std::ranges::sort(seconds);
  std::cout << seconds[seconds.size() / 2] << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
