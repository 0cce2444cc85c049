// Runs each compute shader of testdata/rewrite/ before and after its fix, and compares the bytes.
//
// usage: compare DISPATCH

#include <exception>
#include <iostream>
#include <set>
#include <span>
#include <stdexcept>
#include <string>

#include "rules/fix/fix.h"
#include "rules/rewrite/rewrite.h"
#include "tools/dev/fixtures/rewrite_case.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

// No compute shader has a layer or a viewport, and only kernels have the removed instructions.
bool CanRun(const Rewrite* rewrite) {
  return rewrite != &rewrites::kViewportLayer && rewrite != &rewrites::kRemovedOpcodes;
}

bool CanRun(const Fixture& fixture) {
  return fixture.Values("Stage").empty() &&
         (UsesBuffer(fixture) || !fixture.Values("runs").empty());
}

// A line for each word that the shader changes.
std::string Dispatch(const std::string& program, const std::string& module) {
  const Scratch scratch;
  const ProcessResult result = RunProcess({program, scratch.Write("shader.spv", module)});
  if (result.status != 0) throw std::runtime_error("the dispatch failed: " + result.err);
  return result.out;
}

int Main(const std::string& program) {
  size_t failures = 0;
  std::set<std::string, std::less<>> tried;
  for (const std::string stem : {"lower", "raise", "devices"}) {
    for (const Fixture& fixture : ReadFixtures("testdata/rewrite/" + stem + ".spvasm")) {
      if (!CanRun(fixture)) continue;
      const std::string bytes = BytesOf(LoadText(ModuleTextOf(fixture)));
      const Source source = SourceOf(bytes);
      const Fixed fixed = Fix(source, bytes, GoalOfCase(fixture, source));
      if (fixed.is_refused) continue;
      std::cout << fixture.name << ": " << std::flush;
      const std::string before = Dispatch(program, bytes);
      const std::string after = Dispatch(program, fixed.bytes);
      if (before.empty() || before != after) {
        ++failures;
        std::cout << "FAILED; before:\n" << before << "after:\n" << after;
        continue;
      }
      std::cout << "same\n";
      tried.insert(fixed.change.rewritten.begin(), fixed.change.rewritten.end());
      tried.insert(fixed.change.dropped.begin(), fixed.change.dropped.end());
    }
  }
  for (const Rewrite* rewrite : AllRewrites()) {
    if (rewrite->what.empty() || !CanRun(rewrite) || tried.contains(rewrite->what)) continue;
    ++failures;
    std::cout << "FAILED: no shader ran with " << rewrite->what << '\n';
  }
  std::cout << tried.size() << " kinds of rewrite gave the same bytes; " << failures << " failed\n";
  return failures == 0 ? 0 : 1;
}

}  // namespace
}  // namespace spvfit

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: compare DISPATCH");
  return spvfit::Main(std::span(argv, argc)[1]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
