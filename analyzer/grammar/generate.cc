// Turns SPIRV-Headers' grammar files into the tables behind grammar.h.
//
// usage: generate ENUMS_OUT TABLES_OUT EXTENSIONS_JSONC VK_XML CORE_GRAMMAR EXTENDED_GRAMMAR...

#include <algorithm>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "nlohmann/json.hpp"
#include "pugixml.hpp"

namespace {

using Json = nlohmann::json;
using Strings = std::vector<std::string>;

Json ReadJson(const std::string& path) {
  return Json::parse(std::ifstream(path), nullptr, true, /*ignore_comments=*/true);
}

Json ListAt(const Json& object, const char* key) { return object.value(key, Json::array()); }

// Bit masks are written as hexadecimal strings.
uint32_t ValueOf(const Json& token) {
  const Json& value = token.contains("opcode") ? token["opcode"] : token["value"];
  return value.is_string() ? std::stoul(value.get<std::string>(), nullptr, 0)
                           : value.get<uint32_t>();
}

std::string NameOf(const Json& token) {
  return token.contains("opname") ? token["opname"] : token["enumerant"];
}

Json SortedByValue(Json tokens) {
  std::stable_sort(tokens.begin(), tokens.end(),
                   [](const Json& a, const Json& b) { return ValueOf(a) < ValueOf(b); });
  return tokens;
}

std::string VersionLiteral(const std::string& version) {
  return version == "None" ? "kNoVersion" : absl::StrCat("Version{", version.substr(2), "}");
}

std::string Identifier(const std::string& name) {
  return absl::StrCat("k", absl::StrReplaceAll(name, {{"-", ""}, {"_", ""}, {"@e", "E"}}));
}

std::string Qualified(const std::string& scope, const Strings& names) {
  return absl::StrJoin(names, ",", [&](std::string* out, const std::string& name) {
    absl::StrAppend(out, scope, "::", name);
  });
}

// The enumeration whose value an id operand holds. The grammar marks scopes and memory semantics;
// the others are known only by the operand's name.
std::string ConstantKind(const Json& operand) {
  const std::string name = absl::StrReplaceAll(operand.value("name", ""), {{" ", ""}});
  if (operand["kind"] == "IdScope") return "Scope";
  if (operand["kind"] == "IdMemorySemantics") return "MemorySemantics";
  if (operand["kind"] == "IdRef" && name == "RayFlags") return "RayFlags";
  if (operand["kind"] == "IdRef" && name == "MemoryLayout") return "CooperativeMatrixLayout";
  return "None";
}

// The fields of an opcode's PlainShape.
std::string PlainShape(const Json& operands) {
  constexpr size_t kUnbounded = 0xFFFF;
  size_t min_words = 1;
  size_t max_words = 1;
  size_t ids_end = 1;
  bool plain = true;
  bool ends_in_string = false;
  for (const Json& operand : operands) {
    const std::string kind = operand["kind"];
    const std::string quantifier = operand.value("quantifier", "");
    const bool is_id = kind.starts_with("Id") && ConstantKind(operand) == "None";
    const bool is_string =
        kind == "LiteralString" && quantifier.empty() && &operand == &operands.back();
    const bool any_length =
        quantifier == "*" || is_string || kind == "LiteralContextDependentNumber";
    min_words += quantifier.empty() ? 1 : 0;
    plain &= is_id
                 ? ids_end == max_words
                 : is_string || kind == "LiteralInteger" || kind == "LiteralContextDependentNumber";
    if (!plain) continue;
    max_words = any_length ? kUnbounded : max_words + 1;
    if (is_id) ids_end = max_words;
    ends_in_string = is_string;
  }
  return absl::StrCat("{", min_words, ",", max_words, ",", ids_end, ",", ends_in_string, "}");
}

class Generator {
 public:
  Generator(const Json& core, const Json& facts) : facts_(facts) {
    for (const Json& kind : core["operand_kinds"]) {
      if (kind["kind"] != "Capability") continue;
      for (const Json& capability : SortedByValue(kind["enumerants"])) {
        capability_values_.push_back(ValueOf(capability));
        capabilities_[NameOf(capability)] = capability;
        for (const Json& alias : ListAt(capability, "aliases")) {
          capabilities_[alias] = capability;
          aliases_.push_back(
              absl::StrCat("{", alias.dump(), ",spv::Capability::", NameOf(capability), "}"));
        }
      }
    }
    AddRequirement(Json::object());
    AddKinds(core, "");
    for (const Json& instruction : SortedByValue(core["instructions"])) AddOpcode(instruction);
    for (const char* table : {"absorbed", "minimum"}) {
      for (const Json& names : facts[table]) extensions_.insert(names.begin(), names.end());
    }
    extensions_.insert(facts["tokenless"].begin(), facts["tokenless"].end());
    modelled_.insert(facts["modelled"].begin(), facts["modelled"].end());
  }

  void AddExtendedSet(const std::string& name, const Json& grammar) {
    const std::string prefix = absl::StrCat("Set", sets_.size());
    AddKinds(grammar, prefix);
    const Json instructions = SortedByValue(grammar["instructions"]);
    sets_.push_back(
        absl::StrCat("{\"", name, "\",", tokens_.size(), ",", instructions.size(), "}"));
    for (const Json& instruction : instructions) tokens_.push_back(TokenRow(instruction, prefix));
  }

  void AddVulkanExtensionName(const std::string& name) { extensions_.insert(name); }

  void WriteEnums(std::ostream& out) const {
    out << "#pragma once\n#include <cstddef>\n#include <cstdint>\nnamespace spvfit {\n"
        << "enum class OperandKind : uint8_t {" << absl::StrJoin(kind_names_, ",\n") << "};\n"
        << "enum class OpcodeClass : uint8_t {" << absl::StrJoin(classes_, ",\n") << "};\n"
        << "enum class Extension : uint16_t {" << absl::StrJoin(extensions_, ",\n") << "};\n"
        << "inline constexpr size_t kExtensionCount = " << extensions_.size() << ";\n"
        << "inline constexpr size_t kCapabilityCount = " << capability_values_.size() << ";\n"
        << "inline constexpr size_t kOpcodeCount = " << opcode_values_.size() << ";\n"
        << "inline constexpr size_t kOpcodeLimit = " << opcode_values_.back() + 1 << ";\n"
        << "inline constexpr size_t kCapabilityLimit = " << capability_values_.back() + 1 << ";\n"
        << "inline constexpr size_t kMostAlternatives = " << most_alternatives_ << ";\n}\n";
  }

  void WriteTables(std::ostream& out) const {
    const auto table = [&](const char* type, const char* name, const auto& rows) {
      out << "constinit const " << type << " " << name << "[] = {" << absl::StrJoin(rows, ",\n")
          << "};\n";
    };
    Strings extension_rows;
    for (const std::string& name : extensions_) extension_rows.push_back(ExtensionRow(name));
    out << "constinit const char kNames[] = \"" << names_ << "\";\n";
    table("Requirement", "kRequirements", requirements_);
    table("OperandSpec", "kOperands", operands_);
    table("Token", "kTokens", tokens_);
    table("KindInfo", "kKinds", kinds_);
    table("OpcodeInfo", "kOpcodes", opcodes_);
    table("uint16_t", "kOpcodeIndex", IndexByValue(opcode_values_));
    table("uint16_t", "kCapabilityIndex", IndexByValue(capability_values_));
    table("ExtendedSet", "kExtendedSets", sets_);
    table("ExtensionInfo", "kExtensions", extension_rows);
    table("CapabilityAlias", "kCapabilityAliases", aliases_);
  }

 private:
  // Maps each value to its position, and the gaps to the position past the last.
  static std::vector<size_t> IndexByValue(const std::vector<uint32_t>& values) {
    std::vector<size_t> index(values.back() + 1, values.size());
    for (size_t i = 0; i < values.size(); ++i) index[values[i]] = i;
    return index;
  }

  std::string VersionIn(const char* table, const std::string& name, const char* fallback) const {
    for (const auto& [version, names] : facts_[table].items()) {
      if (std::find(names.begin(), names.end(), name) != names.end())
        return VersionLiteral(version);
    }
    return VersionLiteral(fallback);
  }

  std::string ExtensionRow(const std::string& name) const {
    Strings dependencies;
    for (const Json& list : facts_["dependencies"].value(name, Json::array())) {
      dependencies.push_back(absl::StrCat("{", Qualified("Extension", list), "}"));
    }
    return absl::StrCat("{\"", name, "\",", VersionIn("absorbed", name, "None"), ",",
                        VersionIn("minimum", name, "1.0"), ",", !modelled_.contains(name), ",{",
                        absl::StrJoin(dependencies, ","), "}}");
  }

  size_t AddRequirement(const Json& token) {
    Strings capabilities = ListAt(token, "capabilities");
    if (token.contains("capability")) capabilities.push_back(token["capability"]);
    for (std::string& name : capabilities) name = NameOf(capabilities_.at(name));
    Strings extensions = ListAt(token, "extensions");
    std::string version = token.value("version", extensions.empty() ? "1.0" : "None");
    if (extensions.empty() && version == "None") {
      version = "1.0";  // The enabling capability brings the extension.
    } else if (extensions.empty() && capabilities.size() == 1) {
      // A token that entered the core with its capability came from that capability's extension.
      const Json& capability = capabilities_.at(capabilities[0]);
      if (capability["version"] == version) extensions = ListAt(capability, "extensions");
    }
    extensions_.insert(extensions.begin(), extensions.end());
    if (version == "1.0") extensions.clear();
    most_alternatives_ = std::max({most_alternatives_, capabilities.size(), extensions.size()});

    const std::string row = absl::StrCat("{", VersionLiteral(version), ",",
                                         VersionLiteral(token.value("lastVersion", "None")), ",{",
                                         Qualified("Extension", extensions), "},{",
                                         Qualified("spv::Capability", capabilities), "}}");
    const size_t index = std::ranges::find(requirements_, row) - requirements_.begin();
    if (index == requirements_.size()) requirements_.push_back(row);
    return index;
  }

  // Kinds that an extended set defines are prefixed, since several sets reuse the same names.
  std::string KindName(const std::string& kind, const std::string& prefix) const {
    return Identifier(own_kinds_.contains(prefix + kind) ? prefix + kind : kind);
  }

  std::string TokenRow(const Json& token, const std::string& prefix) {
    const size_t first_operand = operands_.size();
    for (const Json& operand : token.value("operands", ListAt(token, "parameters"))) {
      const std::string quantifier = operand.value("quantifier", "");
      const std::string repeated = quantifier == "?" ? "kOptional" : "kAny";
      operands_.push_back(absl::StrCat("{OperandKind::", KindName(operand["kind"], prefix),
                                       ",Quantifier::", quantifier.empty() ? "kOne" : repeated,
                                       ",OperandKind::k", ConstantKind(operand), "}"));
    }
    const std::string name = NameOf(token);
    const std::string row = absl::StrCat("{", ValueOf(token), "u,", names_.size(), ",", name.size(),
                                         ",", operands_.size() - first_operand, ",", first_operand,
                                         ",", AddRequirement(token), "}");
    names_ += name;
    return row;
  }

  void AddKinds(const Json& grammar, const std::string& prefix) {
    const Json kinds = ListAt(grammar, "operand_kinds");
    for (const Json& kind : kinds) own_kinds_.insert(prefix + kind["kind"].get<std::string>());
    for (const Json& kind : kinds) {
      const Json enumerants = SortedByValue(ListAt(kind, "enumerants"));
      Strings bases = kind.value("bases", Strings{"None", "None"});
      for (std::string& base : bases) base = Identifier(base);
      kind_names_.push_back(KindName(kind["kind"], prefix));
      kinds_.push_back(absl::StrCat(
          "{", kind["kind"].dump(), ",Category::", Identifier(kind["category"]), ",{",
          Qualified("OperandKind", bases), "},", tokens_.size(), ",", enumerants.size(), "}"));
      for (const Json& enumerant : enumerants) tokens_.push_back(TokenRow(enumerant, prefix));
    }
  }

  void AddOpcode(const Json& instruction) {
    const Json operands = ListAt(instruction, "operands");
    const auto has = [&](const char* kind) {
      return std::ranges::any_of(operands, [&](const Json& it) { return it["kind"] == kind; });
    };
    const bool has_type = has("IdResultType");
    const bool has_result = has("IdResult");
    const std::string name = NameOf(instruction);
    const bool is_type = has_result && name.starts_with("OpType");
    const bool is_constant =
        has_result && (name.starts_with("OpConstant") || name.starts_with("OpSpecConstant"));
    const bool shapes_module = is_type || is_constant || name == "OpFunction" ||
                               name == "OpFunctionEnd" || name == "OpExtInstImport";
    classes_.insert(Identifier(instruction["class"]));
    opcode_values_.push_back(ValueOf(instruction));
    opcodes_.push_back(absl::StrCat("{", TokenRow(instruction, ""),
                                    ",OpcodeClass::", Identifier(instruction["class"]), ",",
                                    has_type, ",", has_result, ",", is_type, ",", is_constant, ",",
                                    shapes_module, ",", PlainShape(operands), "}"));
  }

  Json facts_;
  std::map<std::string, Json> capabilities_;
  std::vector<uint32_t> capability_values_, opcode_values_;
  std::set<std::string> extensions_, modelled_, classes_, own_kinds_;
  size_t most_alternatives_ = 0;
  std::string names_;
  Strings requirements_, operands_, tokens_, opcodes_, sets_, aliases_;
  Strings kind_names_ = {"kNone"};
  Strings kinds_ = {"{}"};
};

void Generate(std::span<char*> args) {
  Generator generator(ReadJson(args[5]), ReadJson(args[3]));
  for (const std::filesystem::path path : args.subspan(6)) {
    std::string name =
        absl::StrReplaceAll(path.filename().string(), {{"extinst.", ""}, {".grammar.json", ""}});
    std::erase_if(name, [](char c) { return !absl::ascii_isalnum(c); });
    generator.AddExtendedSet(name, ReadJson(path));
  }
  pugi::xml_document registry;
  if (!registry.load_file(args[4])) throw std::runtime_error("cannot read vk.xml");
  for (const pugi::xml_node extension : registry.child("registry").child("spirvextensions")) {
    generator.AddVulkanExtensionName(extension.attribute("name").value());
  }
  std::ofstream enums(args[1]);
  generator.WriteEnums(enums);
  std::ofstream tables(args[2]);
  generator.WriteTables(tables);
}

}  // namespace

int main(int argc, char** argv) try {
  Generate(std::span(argv, argc));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
