#include "tools/dev/oracle/pipelines.h"

#include <map>
#include <random>
#include <string>

#include "absl/strings/str_cat.h"
#include "rules/extract/extract.h"
#include "rules/measure/pipeline_kinds.h"
#include "rules/pipeline/pipeline.h"
#include "tools/dev/testing/pipelines.h"

namespace spvfit {
namespace {

spv::ExecutionModel ModelOf(const Shader& shader) {
  return shader.needs.entry_points.front().model;
}

bool IsGraphicsStage(const Shader& shader) {
  return shader.needs.entry_points.size() == 1 && !IsRayTracing(ModelOf(shader)) &&
         ModelOf(shader) != spv::ExecutionModel::GLCompute;
}

}  // namespace

std::vector<Shader> LoadCaseStages(const std::filesystem::path& folder, const Scratch& scratch) {
  std::vector<Shader> stages;
  for (const PipelineCase& item : CompilePipelineCases(folder, scratch)) {
    for (const std::string& path : item.stages) {
      stages.push_back(
          {absl::StrCat("pipelines/", item.path.filename().string(), ".", stages.size(), ".spv"),
           path, *Extract(std::get<Source>(ReadSource(Contents(path))), {.stages = true})});
    }
  }
  return stages;
}

std::vector<Pipeline> ListPipelines(const std::filesystem::path& folder,
                                    std::span<const Shader* const> shaders) {
  std::map<std::string, const Shader*> by_name;
  std::map<std::string, Pipeline> by_stem;
  std::map<spv::ExecutionModel, Pipeline> by_model;
  for (const Shader* it : shaders) {
    // Other shaders' names say nothing of what they go with.
    if (!IsGraphicsStage(*it) || !it->name.ends_with(".spv")) continue;
    by_name[it->name] = it;
    by_stem[PipelineStemOf(it->name)].push_back(it);
    by_model[ModelOf(*it)].push_back(it);
  }

  std::vector<Pipeline> pipelines;
  for (const StagePair& it : ReadStagePairs(folder)) {
    if (by_name.contains(it.vertex) && by_name.contains(it.fragment) &&
        PipelineStemOf(it.vertex) != PipelineStemOf(it.fragment))
      pipelines.push_back({by_name[it.vertex], by_name[it.fragment]});
  }
  std::mt19937 random(1);
  for (const auto& [stem, stages] : by_stem) {
    if (stages.size() < 2) continue;
    pipelines.push_back(stages);
    // The pairs already cross vertex and fragment stages.
    for (size_t i = 0; stages.size() > 2 && i < stages.size(); ++i) {
      const Pipeline& strangers = by_model[ModelOf(*stages[i])];
      pipelines.emplace_back(stages)[i] = strangers[random() % strangers.size()];
    }
  }
  return pipelines;
}

Shader AsOneShader(const Pipeline& pipeline) {
  Shader whole;
  std::vector<PipelineStage> stages;
  for (const Shader* it : pipeline) {
    absl::StrAppend(&whole.name, stages.empty() ? "" : " + ", it->name);
    absl::StrAppend(&whole.binary_path, stages.empty() ? "" : ",", it->binary_path);
    stages.push_back({&it->needs});
  }
  whole.needs = PipelineNeeds(stages);
  return whole;
}

}  // namespace spvfit
