// Compares our verdicts on a corpus's shaders and pipelines with the Vulkan Validation Layers', on
// lavapipe and on lavapipe cut down to other profiles. It fails unless known.tsv explains each kind
// of difference, and has its count. It then tries the plans of `enable` on the same layers.
//
// usage: compare SPVFIT FOLDER KNOWN_TSV ORACLE LAVAPIPE_DUMP ON_LAVAPIPE

#include <exception>
#include <iostream>
#include <map>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "profiles/load/load.h"
#include "rules/extract/extract.h"
#include "rules/findings/rule.h"
#include "rules/infer/declared.h"
#include "rules/judge/check.h"
#include "tools/dev/oracle/pipelines.h"
#include "tools/dev/oracle/plans.h"
#include "tools/dev/testing/corpus.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using Strings = std::vector<std::string>;

std::vector<Shader> LoadShaders(const std::filesystem::path& folder, const Scratch& scratch) {
  std::vector<Shader> shaders;
  for (const CorpusEntry& entry : ReadManifest(folder)) {
    if (!entry.valid) continue;
    Module module =
        std::get<Source>(ReadSource(Contents(entry.path), {.assembly_version = entry.version}))
            .module;
    if (DeclaredBy(module).is_kernel || module.entry_points().empty()) continue;
    const std::string_view bytes(reinterpret_cast<const char*>(module.words().data()),
                                 module.words().size_bytes());
    shaders.push_back({entry.name, scratch.Write(absl::StrCat(shaders.size()), bytes),
                       *Extract({std::move(module)}, {.stages = true})});
  }
  return shaders;
}

// The oracle's options that make lavapipe pass for a weaker target.
Strings Disguise(const Target& target, const Target& lavapipe) {
  Strings enabled;
  for (const vk::StructMember<vk::Feature>& it : vk::FeatureMembers()) {
    if (target.Meets(it.value) == Offer::kYes) enabled.emplace_back(it.member);
  }
  for (const vk::Extension it : target.profile().vulkan->extensions)
    enabled.emplace_back(NameOf(it));
  Strings options = {"--api", absl::StrCat("1.", target.profile().vulkan->api_minor), "--only",
                     absl::StrJoin(enabled, ",")};
  for (const auto& [structure, member, first] : vk::PropertyMembers()) {
    const vk::PropertyInfo& info = vk::InfoOf(first);
    // The oracle can change only members of 32 bits, which the limits on shaders are.
    if (info.name != member && !info.name.starts_with("subgroup")) continue;
    for (size_t axis = 0; axis < info.axes; ++axis) {
      const auto value = target.ValueOf(vk::OnAxis(first, axis)).guaranteed;
      const bool is_flag =
          info.type != vk::PropertyType::kCount && info.type != vk::PropertyType::kSigned;
      if ((!value && !is_flag) || value == lavapipe.ValueOf(vk::OnAxis(first, axis)).guaranteed)
        continue;
      if (member.ends_with("Alignment")) continue;
      options.insert(
          options.end(),
          {"--set", absl::StrCat(member, info.axes > 1 ? absl::StrCat("[", axis, "]") : "", "=",
                                 static_cast<uint32_t>(value.value_or(0)))});
    }
  }
  return options;
}

// Lavapipe, as it is or passing for a weaker device.
struct Guise {
  std::string label;
  Target target;
  // For the oracle.
  Strings options;
};

// One kind of disagreement with the layers.
struct Difference {
  size_t excused = 0;
  // Each is a module on a device.
  std::set<std::string> examples;
};

class Comparison {
 public:
  Comparison(std::string oracle, const std::string& known_file) : oracle_(std::move(oracle)) {
    const std::string known = Contents(known_file);
    for (const std::string_view line : absl::StrSplit(known, '\n', absl::SkipEmpty())) {
      if (line.starts_with('#')) continue;
      const Strings cells = absl::StrSplit(line, '\t');
      differences_[cells.at(0)].excused = std::stoul(cells.at(1));
    }
  }

  // Adds a row to `table`, and returns the shaders that both accept.
  std::vector<const Shader*> Run(std::span<const Shader> shaders, const Guise& device,
                                 std::string& table) {
    Strings command = device.options;
    command.insert(command.begin(), oracle_);
    for (const Shader& shader : shaders) command.push_back(shader.binary_path);
    const ProcessResult result = RunProcess(command);
    const Strings answers = absl::StrSplit(result.out, '\n', absl::SkipEmpty());
    if (answers.size() != shaders.size())
      throw std::runtime_error("the oracle failed: " + result.err);

    std::map<std::string, size_t> counts;
    std::vector<const Shader*> accepted;
    for (size_t i = 0; i < shaders.size(); ++i) {
      const std::string column = Judge(shaders[i], device.target, absl::StrSplit(answers[i], '\t'));
      ++counts[column];
      if (column == "fit") accepted.push_back(&shaders[i]);
    }
    absl::StrAppend(&table, "| ", device.label);
    for (const char* column : {"fit", "reject", "only spvfit", "only layers", "unknown", "crash"})
      absl::StrAppend(&table, " | ", counts[column]);
    table += " |\n";
    return accepted;
  }

  void Add(std::span<const Complaint> complaints) {
    for (const auto& [kind, example] : complaints)
      differences_["plan " + kind].examples.insert(example);
  }

  // Returns how many kinds of difference occur more or less often than known.tsv says.
  size_t PrintDifferences() const {
    size_t unexplained = 0;
    std::cout << '\n';
    for (const auto& [kind, difference] : differences_) {
      const std::set<std::string>& examples = difference.examples;
      if (examples.size() != difference.excused) {
        ++unexplained;
        std::cout << "UNEXPLAINED (" << difference.excused << " are known) ";
      }
      std::cout << kind << ": " << examples.size()
                << (examples.empty() ? "" : ", such as " + *examples.begin()) << '\n';
    }
    return unexplained;
  }

 private:
  const char* Judge(const Shader& shader, const Target& target, const Strings& answer) {
    if (answer.at(1) != "OK" && answer.at(1) != "FAIL") return "crash";
    const bool they_accept = answer.at(1) == "OK";
    const CheckResult ours = Check(shader.needs, {&target, 1});
    if (ours.verdicts[0] == Verdict::kUnknown) return "unknown";
    if ((ours.verdicts[0] == Verdict::kFits) == they_accept) return they_accept ? "fit" : "reject";

    const std::string example = absl::StrCat(shader.name, " on ", target.name());
    const std::string_view prefix = shader.needs.is_pipeline() ? "pipeline " : "";
    for (const std::string_view vuid : absl::StrSplit(answer.at(2), ' ', absl::SkipEmpty()))
      differences_[absl::StrCat(prefix, "layers ", vuid)].examples.insert(example);
    for (const Finding& finding : ours.findings) {
      if (!finding.is_error()) continue;
      // One excuse covers every format.
      const std::string_view kind =
          finding.rule == &rules::kUnsupportedFormat ? finding.rule->name : finding.subject;
      // A pipeline's subjects are few and broad, so its rule is named too.
      const std::string rule = prefix.empty() || finding.vuid.empty() ? "" : " " + finding.vuid;
      differences_[absl::StrCat(prefix, "spvfit ", kind, rule)].examples.insert(example);
    }
    return they_accept ? "only spvfit" : "only layers";
  }

  std::string oracle_;
  std::map<std::string, Difference> differences_;
};

Target TargetOf(absl::StatusOr<Profile> profile) {
  if (!profile.ok()) throw std::runtime_error(std::string(profile.status().message()));
  return Target(std::move(*profile));
}

int Main(std::span<char*> args) {
  const Scratch scratch;
  const std::vector<Shader> shaders = LoadShaders(args[2], scratch);
  const std::vector<Shader> case_stages = LoadCaseStages(args[2], scratch);
  Comparison comparison(args[4], args[3]);
  const Target lavapipe = TargetOf(LoadProfile(args[5]));
  std::vector<Guise> devices = {{"lavapipe", lavapipe}};
  for (const std::string name : {"vulkan-1.0", "android-2022", "vulkan-1.2", "vulkan-1.4"}) {
    const Target weaker = TargetOf(
        ParseProfile(RunProcess({args[1], "profile", "intersect", args[5], name}).out, name));
    devices.push_back(
        {absl::StrCat("lavapipe cut to `", name, "`"), weaker, Disguise(weaker, lavapipe)});
  }

  std::string shader_table =
      "| Device | Both accept | Both reject | Only spvfit rejects | Only the layers reject | "
      "Unknown | The layers crash |\n|---|--:|--:|--:|--:|--:|--:|\n";
  std::string pipeline_table = shader_table;
  std::vector<const Shader*> accepted;
  for (const Guise& device : devices) {
    // Pipelines are made of stages that both accept, so that a difference lies between stages.
    std::vector<const Shader*> stages = comparison.Run(shaders, device, shader_table);
    if (&device == &devices.front()) accepted = stages;
    for (const Shader& it : case_stages) {
      if (Fits(it.needs, device.target) == Verdict::kFits) stages.push_back(&it);
    }
    std::vector<Shader> pipelines;
    for (const Pipeline& it : ListPipelines(args[2], stages)) pipelines.push_back(AsOneShader(it));
    comparison.Run(pipelines, device, pipeline_table);
  }
  std::cout << "Shaders:\n\n" << shader_table << "\nPipelines:\n\n" << pipeline_table << std::flush;
  comparison.Add(TryPlans(accepted, {args[1], args[4], args[6]}));
  return comparison.PrintDifferences() == 0 ? 0 : 1;
}

}  // namespace
}  // namespace spvfit

int main(int argc, char** argv) try {
  return spvfit::Main(std::span(argv, argc));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
