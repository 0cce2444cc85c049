#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "rules/needs/module_needs.h"

namespace spvfit {

// The members of a link as one graph, in which an import leads to its definition. This refers to
// the members.
class Program {
 public:
  // The nodes of all members are numbered in one sequence.
  using NodeId = uint32_t;

  struct LinkSymbol {
    const Symbol* symbol;
    uint32_t member;
    NodeId node;

    Site site() const { return InMember(symbol->site, member); }
  };
  struct Node {
    // With its member.
    Site site;
    std::vector<NodeId> uses;
    std::vector<NodeId> calls;
    // By the variant of its member; empty unless the node defines a variable in local memory.
    std::span<const Amount> local_bytes;
    bool is_import = false;
  };
  struct Kernel {
    const EntryPointNeeds* entry_point;
    // Among the entry points of its member.
    size_t position;
    Node root;
  };

  explicit Program(std::span<const ModuleNeeds* const> members);

  static Site InMember(Site site, uint32_t member) { return {site.offset, site.opcode, member}; }

  std::span<const Node> nodes() const { return nodes_; }
  std::span<const Kernel> kernels() const { return kernels_; }
  std::span<const LinkSymbol> imports() const { return imports_; }
  // By name. An import is bound to the first, which is a plain export if there is one.
  const std::map<std::string_view, std::vector<LinkSymbol>>& exports() const { return exports_; }
  // Null if no member exports the name.
  const LinkSymbol* DefinitionOf(std::string_view name) const;

  enum Extent : uint8_t { kEverything, kUpToImports };
  // Adds what some nodes reach to `reached`, which is by node, and returns the nodes that are new.
  std::vector<NodeId> Reach(std::span<const NodeId> roots, std::vector<bool>& reached,
                            Extent extent = kEverything) const;

 private:
  void AddMember(const ModuleNeeds& needs, uint32_t member);

  std::vector<Node> nodes_;
  std::vector<Kernel> kernels_;
  std::vector<LinkSymbol> imports_;
  std::map<std::string_view, std::vector<LinkSymbol>> exports_;
};

}  // namespace spvfit
