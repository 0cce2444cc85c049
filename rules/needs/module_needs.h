#pragma once

// All that is known of a module, worked out once and with no device in mind. It owns its data, so
// it can be compared, stored and sent between processes. Every report is a view of it.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "rules/needs/declarations.h"
#include "rules/needs/device_needs.h"
#include "rules/needs/group_fault.h"
#include "rules/needs/link_graph.h"
#include "rules/needs/usages.h"
#include "rules/needs/validity.h"
#include "rules/needs/variant_scope.h"

namespace spvfit {

// How a file holds a module.
enum class Form : uint8_t { kBinary, kAssembly, kArray };

// Something that is newer than the grammar, such as "opcode 9000".
struct UnknownWord {
  std::string what;
  Site site;

  friend bool operator==(const UnknownWord&, const UnknownWord&) = default;
};

// The instructions behind a module's bounds on its version; each is empty if nothing sets it.
struct VersionBlames {
  // Behind `needed.version`, `selected.version` and `needed.max_version`.
  std::optional<Blame> needed;
  std::optional<Blame> selected;
  std::optional<Blame> ceiling;
  // Behind ModuleNeeds::required_version.
  std::optional<Blame> required;

  friend bool operator==(const VersionBlames&, const VersionBlames&) = default;
};

struct EntryPointNeeds {
  std::string name;
  spv::ExecutionModel model{};
  // Empty unless ExtractOptions asked for it.
  std::optional<Triple> triple;
  // It stands for all the stages of a pipeline, and has no name or model.
  bool is_pipeline = false;

  friend bool operator==(const EntryPointNeeds&, const EntryPointNeeds&) = default;
};

// A function or variable that the module imports or exports.
struct Symbol {
  std::string name;
  // Its OpFunction or variable.
  Site site;
  // Its type's structure, free of ids, such as "i32(ptr<CrossWorkgroup, f32>)". Symbols of two
  // modules have the same type if these are equal.
  std::string type;
  // Of an export: its linkage type is LinkOnceODR, so other modules may define it too.
  bool is_link_once = false;
  // Of an import: a function or a variable of the module refers to it, and no export defines it.
  // In a link, a kernel must reach it, and the exports are those of every member.
  bool is_unresolved = false;

  friend bool operator==(const Symbol&, const Symbol&) = default;
};

// Each list is in the module's order. Built-in variables are in neither.
struct Symbols {
  std::vector<Symbol> imports;
  std::vector<Symbol> exports;
  // Empty unless the module is a member of a link.
  LinkGraph graph;

  friend bool operator==(const Symbols&, const Symbols&) = default;
};

// A way in which the values of specialization constants make the module invalid.
struct SpecializationFault {
  Fault fault;
  // The constants and types that it comes from.
  std::vector<Id> inputs;
  // Whether the user set any of those constants.
  bool is_chosen = false;

  friend bool operator==(const SpecializationFault&, const SpecializationFault&) = default;
};

struct SpecConstant {
  uint32_t id = 0;
  // Empty without debug information.
  std::string name;
  std::string type;
  // A float is text, since JSON has no infinity.
  std::variant<bool, int64_t, uint64_t, std::string> default_value;

  friend bool operator==(const SpecConstant&, const SpecConstant&) = default;
};

// The needs under one choice of values for the specialization constants.
struct VariantNeeds {
  // Such as "TILE=64 3=1" or "large"; empty when a lone variant leaves every constant its default.
  // Variants with the same name and label are for different devices, and are shown as one row.
  std::string label;
  // Bit patterns, by SpecId.
  std::map<uint32_t, uint64_t> values;
  // One for each of ModuleNeeds::entry_points; none unless ExtractOptions asked for measures.
  std::vector<DeviceNeeds> entry_points;
  // Rules of Vulkan's that are broken outside any entry point, as by a data graph.
  std::vector<Fault> vulkan_faults;
  std::vector<SpecializationFault> specialization_faults;
  // The defaults that some amount rests on, such as "TILE = 64, its default"; empty if none does.
  std::string defaults;
  // Of the part of a kernel module that no entry point reaches: its exported functions, above all.
  DeviceNeeds library;
  // Only in the needs of a pipeline or a link.
  std::vector<GroupFault> group_faults;
  // Of the configuration's entry that it comes from; empty if that has none.
  std::string name;
  VariantScope scope;
  // In place of `entry_points`, if ExtractOptions asked only for usage.
  Usages usages;

  friend bool operator==(const VariantNeeds&, const VariantNeeds&) = default;
};

// The triple of one instruction. Each list of alternatives must be met; an extension in a list
// stands in for `min_version`.
struct InstructionTriple {
  // The version at which it needs no extension that has become core.
  Version min_version;
  Version max_version = kNoVersion;
  std::vector<AnyOf<Extension>> extensions;
  std::vector<AnyOf<Capability>> capabilities;
  // What the alternatives that the module's triple chose bring with them.
  CapabilitySet implied;

  friend bool operator==(const InstructionTriple&, const InstructionTriple&) = default;
};

// The triple of every instruction. Few are distinct, so each of those is kept once.
struct InstructionTriples {
  struct Row {
    Site site;
    // An index into `distinct`.
    uint32_t triple = 0;

    friend bool operator==(const Row&, const Row&) = default;
  };

  // In the module's order.
  std::vector<Row> rows;
  std::vector<InstructionTriple> distinct;

  friend bool operator==(const InstructionTriples&, const InstructionTriples&) = default;
};

struct ModuleNeeds {
  Form form = Form::kBinary;
  // Nothing stated a version, so the module has the lowest that suits it.
  bool version_assumed = false;
  // After the last instruction of a binary file that holds nothing else.
  size_t trailing_bytes = 0;
  std::vector<UnknownWord> unknown_words;
  // The number by which the header names the compiler, from SPIRV-Headers' spir-v.xml.
  uint16_t generator = 0;
  // Its debug information may name a source file.
  bool has_debug_strings = false;

  // Of a library in a link: less the declarations that only its unused part needs.
  Declared declared;
  // In the module's order, duplicates included.
  std::vector<Declaration> declarations;

  // Of the whole module.
  Triple needed;
  Lowest lowest;
  Comparison comparison;
  // The needed names that would not be if debug information were stripped.
  Names debug_only;
  // The version below which the module is invalid, if it is; otherwise the declared one.
  Version required_version;

  // Of the entry points that were asked for by name, or the part of a library that its links use;
  // otherwise, those of the whole module.
  Triple selected;
  Lowest selected_lowest;
  // Lists of alternatives that `selected` must meet, and of which none is declared outright.
  std::vector<AnyOf<Capability>> undeclared;

  // By the name of each declared or needed capability and extension that an instruction needs.
  std::map<std::string, Blame, std::less<>> blames;
  VersionBlames version_blames;

  Validity validity;
  Symbols symbols;

  // All of them, or those that were asked for by name.
  std::vector<EntryPointNeeds> entry_points;
  bool has_named_entry_point = false;
  // At least one.
  std::vector<VariantNeeds> variants;
  // The positions of the specialization settings that name a constant of the module.
  std::vector<size_t> matched_settings;

  // Both are empty unless ExtractOptions asked for them. The constants are in the order of their
  // ids.
  InstructionTriples instructions;
  std::vector<SpecConstant> constants;

  bool is_pipeline() const { return !entry_points.empty() && entry_points.front().is_pipeline; }

  // Null if no instruction is known to need the capability or extension.
  const Blame* BlameFor(std::string_view name) const;
  // No site if the module does not declare the capability or extension outright.
  Site DeclarationOf(std::string_view name) const;
  // A needed extension, and those that would do in its place.
  AnyOf<Extension> AlternativesTo(Extension extension) const;
  // Each of the module's private extensions.
  std::vector<Declaration> PrivateExtensions() const;

  friend bool operator==(const ModuleNeeds&, const ModuleNeeds&) = default;
};

}  // namespace spvfit
