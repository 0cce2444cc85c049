#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/instruction.h"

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
  // Rests on a specialization or a run-time value: it protects a declaration but demands none.
  kPossible,
};

// A requirement and its reason, shared by all the instructions that have it.
struct Cause {
  // A token's name or a noun phrase, in static storage.
  std::string_view what;
  // The token's kind, for an enumerant.
  OperandKind kind = OperandKind::kNone;
  Basis basis = Basis::kRequired;
  Requirement requirement;

  bool binds() const { return basis != Basis::kDeclared && basis != Basis::kPossible; }
  // Such as "BuiltIn SampleId" or "a 64-bit integer type".
  std::string Describe() const;
};

struct Need {
  Instruction site;
  uint32_t cause;
};

// A cause, and the first instruction that has it in some part of the module.
struct Demand {
  const Cause* cause;
  Instruction site;
};

// What each instruction needs.
class NeedList {
 public:
  NeedList();

  void Add(Instruction site, const Cause& cause) { needs_.push_back({site, Intern(cause)}); }
  void Add(std::span<const Instruction> sites, const Cause& cause);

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

  std::span<const Cause> causes() const { return causes_; }
  // In no particular order.
  std::span<const Need> needs() const { return needs_; }

 private:
  uint32_t Intern(const Cause& cause);

  std::vector<Cause> causes_;
  std::vector<Need> needs_;
  // By the address of `what`: one more than the index of the last such cause. The grammar and the
  // passes bound how many there are.
  std::array<uint16_t, 256> latest_{};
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
