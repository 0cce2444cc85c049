#include "tools/dev/bench/in_process.h"

#include <array>
#include <map>
#include <stdexcept>
#include <vector>

#include "analyzer/module/loader.h"
#include "benchmark/benchmark.h"
#include "rules/solve/analysis.h"
#include "spirv-tools/libspirv.hpp"

namespace spvfit {
namespace {

class MedianReporter : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.aggregate_name == "median")
        seconds[run.run_name.function_name] = run.GetAdjustedRealTime();
    }
  }

  std::map<std::string, double> seconds;
};

void LoadAndInfer(const std::string& bytes) {
  const LoadResult loaded = Load(bytes);
  Analysis analysis(std::get<Module>(loaded));
  benchmark::DoNotOptimize(analysis);
}

void Parse(const spvtools::Context& context, const std::string& bytes) {
  const spv_result_t result = spvBinaryParse(
      context.CContext(), nullptr, reinterpret_cast<const uint32_t*>(bytes.data()),
      bytes.size() / sizeof(uint32_t), nullptr,
      [](void*, const spv_parsed_instruction_t*) { return SPV_SUCCESS; }, nullptr);
  if (result != SPV_SUCCESS) throw std::runtime_error("spvBinaryParse failed");
}

}  // namespace

std::pair<double, double> RaceParsers(std::span<const std::string> modules) {
  const auto add = [&](const char* name, auto job) {
    constexpr int kRepetitions = 31;
    constexpr double kSecondsEach = 0.1;
    benchmark::RegisterBenchmark(name,
                                 [modules, job](benchmark::State& state) {
                                   while (state.KeepRunning()) {
                                     for (const std::string& bytes : modules) job(bytes);
                                   }
                                 })
        ->Unit(benchmark::kSecond)
        ->Repetitions(kRepetitions)
        ->MinTime(kSecondsEach);
  };
  // The sides take turns, so that both meet the same load on the machine.
  std::array<std::string, 2> flags = {"bench", "--benchmark_enable_random_interleaving"};
  std::array arguments = {flags[0].data(), flags[1].data()};
  int count = arguments.size();
  benchmark::Initialize(&count, arguments.data());
  const spvtools::Context context(SPV_ENV_UNIVERSAL_1_6);
  add("ours", LoadAndInfer);
  add("peer", [&](const std::string& bytes) { Parse(context, bytes); });
  MedianReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  benchmark::ClearRegisteredBenchmarks();
  return {reporter.seconds.at("ours"), reporter.seconds.at("peer")};
}

}  // namespace spvfit
