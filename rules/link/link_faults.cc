#include "rules/link/link_faults.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "analyzer/grammar/grammar.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using LinkSymbol = Program::LinkSymbol;

GroupFault LinkFault(std::string message, std::vector<Side> sides, std::string help) {
  return {.kind = GroupFault::kImport,
          .message = std::move(message),
          .sides = std::move(sides),
          .help = std::move(help)};
}

class SymbolChecker {
 public:
  explicit SymbolChecker(const Program& program)
      : program_(program), first_kernel_(program.nodes().size()) {
    std::vector<bool> reached(program.nodes().size());
    for (const Program::Kernel& kernel : program.kernels()) {
      for (const Program::NodeId node : program.Reach(kernel.root.uses, reached))
        first_kernel_[node] = kernel.entry_point;
    }
  }

  std::vector<GroupFault> Check() && {
    CheckEntryPoints();
    for (const LinkSymbol& it : program_.imports()) CheckImport(it);
    for (const auto& [name, definitions] : program_.exports()) CheckDefinitions(name, definitions);
    AddIdleFaults();
    return std::move(faults_);
  }

 private:
  // SPIR-V, OpEntryPoint: no two in the linked module may have the same model and name.
  void CheckEntryPoints() {
    std::map<std::pair<spv::ExecutionModel, std::string_view>, Site> seen;
    for (const Program::Kernel& it : program_.kernels()) {
      const std::string& name = it.entry_point->name;
      const Site first =
          seen.try_emplace({it.entry_point->model, name}, it.root.site).first->second;
      if (first.member == it.root.site.member) continue;
      faults_.push_back(LinkFault(absl::StrCat("two modules have an entry point named ", name),
                                  {{it.root.site, "entry point"}, {first, "earlier entry point"}},
                                  "rename one, or link the modules apart"));
    }
  }

  void CheckImport(const LinkSymbol& import) {
    const Symbol& wanted = *import.symbol;
    const EntryPointNeeds* kernel = first_kernel_[import.node];
    if (kernel != nullptr) wanted_names_.insert(wanted.name);
    const LinkSymbol* definition = program_.DefinitionOf(wanted.name);
    if (definition == nullptr && kernel != nullptr) {
      faults_.push_back(
          LinkFault(absl::StrCat(kernel->name, " reaches the import ", wanted.name,
                                 ", which no module of the link exports"),
                    {{import.site(), "import"}},
                    absl::StrCat("add the library that defines ", wanted.name, ": ", wanted.type)));
    } else if (definition != nullptr && definition->symbol->type != wanted.type) {
      Add(LinkFault(absl::StrCat(wanted.name, " is imported as ", wanted.type, ", but exported as ",
                                 definition->symbol->type),
                    {{import.site(), "import"}, {definition->site(), "export"}},
                    "declare it in one header, and compile both modules with that"),
          kernel != nullptr, kMismatch);
    }
  }

  // SPV_KHR_linkonce_odr: such a definition merges with an equivalent one of the same name.
  void CheckDefinitions(std::string_view name, std::span<const LinkSymbol> definitions) {
    const LinkSymbol& first = definitions.front();
    const auto clash = std::ranges::find_if(definitions.subspan(1), [&](const LinkSymbol& it) {
      return !it.symbol->is_link_once || it.symbol->type != first.symbol->type;
    });
    if (clash == definitions.end()) return;
    const std::string types =
        clash->symbol->type == first.symbol->type
            ? ""
            : absl::StrCat(", as ", first.symbol->type, " and as ", clash->symbol->type);
    Add(LinkFault(absl::StrCat(name, " is defined twice", types),
                  {{clash->site(), "export"}, {first.site(), "other export"}},
                  "keep one definition, or make each `static`"),
        wanted_names_.contains(name), kRepeat);
  }

  enum Kind : uint8_t { kMismatch, kRepeat };

  void Add(GroupFault fault, bool is_reached, Kind kind) {
    (is_reached ? faults_ : idle_[kind]).push_back(std::move(fault));
  }

  // Two libraries may share thousands of names, so each kind gets one warning.
  void AddIdleFaults() {
    for (auto& [kind, faults] : idle_) {
      GroupFault& first = faults.front();
      absl::StrAppend(&first.message, "; no kernel reaches an import of it");
      if (faults.size() > 1)
        absl::StrAppend(&first.message, ", and the same holds for ",
                        Counted(std::ssize(faults) - 1, "other symbol"));
      first.advisory = true;
      faults_.push_back(std::move(first));
    }
  }

  const Program& program_;
  // By node; null if no kernel reaches the node.
  std::vector<const EntryPointNeeds*> first_kernel_;
  // Of the imports that a kernel reaches.
  absl::flat_hash_set<std::string_view> wanted_names_;
  std::vector<GroupFault> faults_;
  // What would be a fault if a kernel reached it. Some linkers refuse that too.
  std::map<Kind, std::vector<GroupFault>> idle_;
};

}  // namespace

// A module has one OpMemoryModel (SPIR-V 2.4), and so has the result of a link.
std::vector<GroupFault> FindModelFaults(std::span<const ModuleNeeds* const> members) {
  std::vector<GroupFault> faults;
  const Declared& first = members.front()->declared;
  for (uint32_t member = 1; member < members.size(); ++member) {
    const Declared& other = members[member]->declared;
    const auto compare = [&](OperandKind kind, std::string_view noun, auto field) {
      if (first.*field == other.*field) return;
      const std::string its(NameOf(kind, static_cast<uint32_t>(other.*field)));
      const std::string firsts(NameOf(kind, static_cast<uint32_t>(first.*field)));
      faults.push_back(LinkFault(
          absl::StrCat("the modules have different ", noun, " models: ", firsts, " and ", its),
          {{Program::InMember(other.memory_model_site, member), its},
           {first.memory_model_site, firsts}},
          "compile every module of the link for one target"));
    };
    compare(OperandKind::kAddressingModel, "addressing", &Declared::addressing_model);
    compare(OperandKind::kMemoryModel, "memory", &Declared::memory_model);
  }
  return faults;
}

std::vector<GroupFault> FindSymbolFaults(const Program& program) {
  return SymbolChecker(program).Check();
}

// The OpenCL SPIR-V Environment Specification, "Validation Rules". A cycle within one module is
// that module's own fault.
std::optional<OpenClFault> FindRecursion(const Program& program) {
  const std::span<const Program::Node> nodes = program.nodes();
  struct Step {
    Program::NodeId node;
    // The position on the path of the last import so far, from 1.
    size_t last_import;
  };
  std::vector<Step> path;
  // By node: how many of its calls were followed, and its position on the path, from 1.
  std::vector<size_t> followed(nodes.size());
  std::vector<size_t> depth(nodes.size());
  const auto enter = [&](Program::NodeId node) {
    depth[node] = path.size() + 1;
    const size_t earlier = path.empty() ? 0 : path.back().last_import;
    path.push_back({node, nodes[node].is_import ? depth[node] : earlier});
  };
  std::vector<bool> reached(nodes.size());
  for (const Program::Kernel& kernel : program.kernels()) program.Reach(kernel.root.uses, reached);
  for (Program::NodeId root = 0; root < nodes.size(); ++root) {
    if (reached[root]) enter(root);
    while (!path.empty()) {
      const auto [caller, last_import] = path.back();
      if (followed[caller] == nodes[caller].calls.size()) {
        depth[caller] = 0;
        path.pop_back();
      } else if (const Program::NodeId callee = nodes[caller].calls[followed[caller]++];
                 depth[callee] == 0) {
        enter(callee);
      } else if (last_import >= depth[callee]) {
        return OpenClFault{
            .fault = {.message =
                          "a kernel must not recurse, and this import leads back to its caller",
                      .site = nodes[path[last_import - 1].node].site},
            .subject = "import"};
      }
    }
  }
  return std::nullopt;
}

}  // namespace spvfit
