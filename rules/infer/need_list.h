#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "analyzer/module/instruction.h"

namespace spvfit {

// How a requirement binds a module.
enum class Basis : uint8_t {
  // A module that does not meet it is invalid.
  kRequired,
  // Needed, but mainstream compilers leave the declaration out and drivers accept that.
  kOftenOmitted,
  // A version bound that compilers meet by writing the module differently for each version.
  kAsWritten,
  // The requirement of a declaration itself, which goes when the declaration does.
  kDeclared,
  // Rests on a specialization or a run-time value: it protects a declaration but asks for none.
  kPossible,
};

// A requirement and its reason, shared by all the instructions that have it.
struct Need {
  // A token's name or a noun phrase, in static storage.
  std::string_view what;
  // The token's kind, for an enumerant.
  OperandKind kind = OperandKind::kNone;
  Basis basis = Basis::kRequired;
  Requirement requirement;

  bool binds() const { return basis != Basis::kDeclared && basis != Basis::kPossible; }
  // Such as "BuiltIn SampleId" or "a 64-bit integer type".
  std::string Describe() const;

  friend bool operator==(const Need&, const Need&) = default;
};

// One instruction has one need, which is given by its index in NeedList::distinct().
struct NeedEntry {
  Instruction site;
  uint32_t need;
};

// A need, and the first instruction that has it in some part of the module.
struct SitedNeed {
  const Need* need;
  Instruction site;
};

// What each instruction needs.
class NeedList {
 public:
  NeedList();

  void Add(Instruction site, const Need& need) { entries_.push_back({site, Intern(need)}); }
  void Add(std::span<const Instruction> sites, const Need& need);

  void Add(Instruction site, std::string_view what, const Requirement& requirement,
           Basis basis = Basis::kRequired) {
    Add(site, {.what = what, .basis = basis, .requirement = requirement});
  }
  void Require(Instruction site, std::string_view what, const AnyOf<Capability>& capabilities,
               Basis basis = Basis::kRequired) {
    Add(site, what, {.capabilities = capabilities}, basis);
  }
  // Keeps any of `capabilities` that the module declares.
  void Protect(Instruction site, std::string_view what, const AnyOf<Capability>& capabilities) {
    Require(site, what, capabilities, Basis::kPossible);
  }

  std::span<const Need> distinct() const { return distinct_; }
  // In no particular order.
  std::span<const NeedEntry> entries() const { return entries_; }

 private:
  uint32_t Intern(const Need& need);

  std::vector<Need> distinct_;
  std::vector<NeedEntry> entries_;
  // By `what`: the index of the latest such need.
  absl::flat_hash_map<std::string_view, uint32_t> latest_;
};

// One of some extensions, which no version has absorbed.
inline Requirement ExtensionOnly(const AnyOf<Extension>& extensions) {
  return {.min_version = kNoVersion, .extensions = extensions};
}

// An extension, or the version that absorbed it.
inline Requirement ExtensionOrCore(const AnyOf<Extension>& extensions) {
  return {.min_version = InfoOf(extensions.front()).absorbed_in, .extensions = extensions};
}

}  // namespace spvfit
