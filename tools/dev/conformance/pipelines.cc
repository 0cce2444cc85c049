// Pipelines, run through the command line: the cases that hold their right answers, and pairs of
// the corpus's shaders on which the Validation Layers have ruled.

#include "tools/dev/testing/pipelines.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "nlohmann/json.hpp"
#include "tools/dev/conformance/suite.h"
#include "tools/dev/conformance/verdicts.h"

namespace spvfit {
namespace {

using Json = nlohmann::json;

void RunCase(Suite& suite, const PipelineCase& item) {
  const Json report = CheckCase(suite, item, {"--pipeline", absl::StrJoin(item.stages, ",")});
  for (const Json& stage : report.at("modules")) {
    suite.ExpectEqual(stage.at("path").get<std::string>(),
                      stage.at("verdicts").at("target").get<std::string>(), "fits");
  }
  ExpectStatedVerdict(suite, item, report.at("pipelines").at(0));
}

// Shaders of two stems were never meant for each other, so the specification may well reject a
// pair of those that the layers accept.
void RunPairs(Suite& suite) {
  const std::vector<StagePair> pairs = ReadStagePairs(suite.folder());
  const auto paths_of = [&](const StagePair& it) {
    return std::vector{(suite.folder() / "corpus" / it.vertex).string(),
                       (suite.folder() / "corpus" / it.fragment).string()};
  };
  std::vector<std::string> command = {"check", "--profile", "vulkan-1.4"};
  for (const StagePair& it : pairs)
    command.insert(command.end(), {"--pipeline", absl::StrJoin(paths_of(it), ",")});
  const Json report = suite.Report(command);
  std::map<std::vector<std::string>, std::vector<Json>> errors;
  for (const Json& it : report.at("pipelines")) errors[it.at("modules")] = ErrorsOf(it);

  size_t stricter = 0;
  for (const StagePair& it : pairs) {
    const std::string name = absl::StrCat(it.vertex, " + ", it.fragment);
    const std::vector<Json>& found = errors.at(paths_of(it));
    if (!it.layers_accept) {
      suite.Expect(std::ranges::any_of(
                       found, [](const Json& error) { return error["subject"] == "interface"; }),
                   name, "the layers reject its interface, yet it got no such error");
    } else if (PipelineStemOf(it.vertex) == PipelineStemOf(it.fragment)) {
      suite.Expect(found.empty(), name, "the layers accept it, yet it got " + Json(found).dump());
    } else {
      stricter += found.empty() ? 0 : 1;
    }
  }
  suite.Record(absl::StrCat("\nOf ", pairs.size(), " pairs of stages, ", stricter,
                            " of two stems get an error although the layers accept them."));
}

}  // namespace

void RunPipelines(Suite& suite) {
  const Scratch scratch;
  for (const PipelineCase& item : CompilePipelineCases(suite.folder(), scratch))
    RunCase(suite, item);
  RunPairs(suite);
}

}  // namespace spvfit
