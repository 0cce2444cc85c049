// Turns Vulkan-Headers' vk.xml into the tables behind registry.h and creation.h.
//
// usage: generate ENUMS_OUT TABLES_OUT CREATION_OUT VK_XML SPIRV_GRAMMAR

#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "nlohmann/json.hpp"
#include "pugixml.hpp"

namespace {

using Strings = std::vector<std::string>;

std::string Attribute(pugi::xml_node node, const char* name) {
  return node.attribute(name).value();
}

bool ListHas(const std::string& list, const std::string& item) {
  return absl::StrContains(absl::StrCat(",", list, ","), absl::StrCat(",", item, ","));
}

// The vendor tag that ends a name, such as "KHR"; empty for a core name.
std::string VendorOf(const std::string& name) {
  return name.substr(name.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1);
}

int Standing(const std::string& structure) {
  const std::string vendor = VendorOf(structure);
  if (vendor.empty() || vendor == "KHR") return 2;
  return vendor == "EXT" ? 1 : 0;
}

struct Member {
  std::string structure;
  pugi::xml_node node;
  // Unique among features or among properties.
  std::string name;
};

// Core structs share their members with the extension structs that they came from. Where two
// extensions reuse a name, the more standard or else the newer one keeps it, and the other gains
// its vendor's tag, as in vk.xml's own aliases (cooperativeMatrixNV).
void NameMembers(std::vector<Member>& members) {
  std::map<std::string, std::string> owners;
  for (Member& member : members) {
    member.name = member.node.child_value("name");
    // Vulkan 1.1's own struct spells these with a prefix.
    if (member.structure == "VkPhysicalDeviceSubgroupProperties" &&
        !member.name.starts_with("subgroup")) {
      member.name[0] = absl::ascii_toupper(member.name[0]);
      member.name = "subgroup" + member.name;
    }
    std::string& owner = owners[member.name];
    if (owner.empty() || Standing(member.structure) >= Standing(owner)) owner = member.structure;
  }
  for (Member& member : members) {
    if (owners[member.name] != member.structure) member.name += VendorOf(member.structure);
  }
}

bool IsVersion(const std::string& name) { return absl::StrContains(name, "_VERSION_1_"); }
std::string MinorOf(const std::string& version) { return version.substr(version.rfind('_') + 1); }

std::set<std::string> CapabilityNames(const char* grammar) {
  std::set<std::string> names;
  const nlohmann::json json = nlohmann::json::parse(std::ifstream(grammar));
  for (const nlohmann::json& kind : json["operand_kinds"]) {
    if (kind["kind"] != "Capability") continue;
    for (const nlohmann::json& capability : kind["enumerants"]) {
      names.insert(capability["enumerant"]);
      names.merge(capability.value("aliases", std::set<std::string>()));
    }
  }
  return names;
}

// Consumes a `depends` expression, and returns the sets of names that each meet it. Its operators,
// "+" for and and "," for or, apply from left to right.
std::vector<Strings> ReadWays(std::string_view& text) {
  std::vector<Strings> ways = {{}};
  for (char joint = '+'; joint != ')';) {
    std::vector<Strings> operand;
    if (text.starts_with('(')) {
      text.remove_prefix(1);
      operand = ReadWays(text);
    } else {
      const std::string_view name = text.substr(0, text.find_first_of("+,)"));
      operand = {{std::string(name)}};
      text.remove_prefix(name.size());
    }
    if (joint == ',') {
      ways.insert(ways.end(), operand.begin(), operand.end());
    } else {
      for (const Strings& left : std::exchange(ways, {})) {
        for (const Strings& right : operand) {
          Strings& both = ways.emplace_back(left);
          both.insert(both.end(), right.begin(), right.end());
        }
      }
    }
    joint = text.empty() ? ')' : text.front();
    text.remove_prefix(text.empty() ? 0 : 1);
  }
  return ways;
}

class Generator {
 public:
  Generator(pugi::xml_node registry, const std::set<std::string>& known_capabilities)
      : registry_(registry) {
    for (const pugi::xml_node provider : Providers()) AddProvider(provider);
    for (const pugi::xml_node type : registry.child("types").children("type")) AddStruct(type);
    NameMembers(features_);
    NameMembers(properties_);
    for (const Member& member : features_) AddFeature(member);
    for (const Member& member : properties_) AddProperty(member);
    for (const auto& [name, provider] : provided_) AddStructSource(name, provider);
    for (const pugi::xml_node version : registry.children("feature")) AddMandatoryFeatures(version);
    for (const pugi::xml_node capability : registry.child("spirvcapabilities")) {
      const std::string name = Attribute(capability, "name");
      if (known_capabilities.contains(name))
        AddEnables(capability, "spv::Capability::" + name, capability_enables_);
    }
    for (const pugi::xml_node extension : registry.child("spirvextensions")) {
      AddEnables(extension, "spvfit::Extension::" + Attribute(extension, "name"),
                 extension_enables_);
    }
    for (const pugi::xml_node format : registry.child("formats")) AddFormat(format);
    // VK_AMDX_shader_enqueue's appendix requires this one, but vk.xml lists only its capability.
    extension_enables_.push_back(absl::StrCat("{spvfit::Extension::SPV_AMDX_shader_enqueue,",
                                              ConditionFor("VK_AMDX_shader_enqueue"), "}"));
  }

  void WriteEnums(std::ostream& out) const {
    out << "#pragma once\n#include <cstddef>\n#include <cstdint>\nnamespace spvfit::vk {\n";
    WriteEnum(out, "Property", property_rows_);
    WriteEnum(out, "Feature", feature_rows_);
    WriteEnum(out, "Extension", extension_rows_);
    WriteEnum(out, "Format", format_rows_);
    out << "}\n";
  }

  void WriteTables(std::ostream& out) const {
    WriteTable(out, "PropertyInfo", "kProperties", std::views::values(property_rows_));
    WriteTable(out, "std::string_view", "kFeatures", std::views::values(feature_rows_));
    WriteTable(out, "ExtensionInfo", "kExtensions", std::views::values(extension_rows_));
    WriteTable(out, "StructSource", "kStructSources", struct_sources_);
    WriteTable(out, "StructMember<Feature>", "kFeatureMembers", feature_members_);
    WriteTable(out, "StructMember<Property>", "kPropertyMembers", property_members_);
    WriteTable(out, "MandatoryFeature", "kMandatoryFeatures", mandatory_);
    WriteTable(out, "Enable<Capability>", "kCapabilityEnables", capability_enables_);
    WriteTable(out, "Enable<spvfit::Extension>", "kExtensionEnables", extension_enables_);
    WriteTable(out, "NamedValue", "kStages", NamedValues("VkShaderStageFlagBits"));
    WriteTable(out, "NamedValue", "kSubgroupOperations", NamedValues("VkSubgroupFeatureFlagBits"));
    WriteTable(out, "NamedValue", "kIndependence",
               NamedValues("VkShaderFloatControlsIndependence"));
    WriteTable(out, "FormatInfo", "kFormats", std::views::values(format_rows_));
    WriteTable(out, "NamedValue", "kFormatFeatureBits", NamedValues("VkFormatFeatureFlagBits"));
  }

  void WriteCreationTables(std::ostream& out) const {
    Strings dependencies;
    Strings of_instance;
    Strings provisional;
    for (const pugi::xml_node provider : Providers()) {
      const std::string name = Attribute(provider, "name");
      if (IsVersion(name)) continue;
      if (Attribute(provider, "type") == "instance") of_instance.push_back(ConditionFor(name));
      if (provider.attribute("provisional").as_bool()) provisional.push_back(ConditionFor(name));
      AddDependencies(provider, dependencies);
    }
    WriteTable(out, "Dependency", "kDependencies", dependencies);
    WriteTable(out, "Extension", "kInstanceExtensions", of_instance);
    WriteTable(out, "Extension", "kProvisionalExtensions", provisional);
    WriteTable(out, "Property", "kExtents", extents_);
  }

 private:
  // Rows by identifier.
  using Rows = std::map<std::string, std::string>;

  static void WriteEnum(std::ostream& out, const char* name, const Rows& rows) {
    out << "enum class " << name << " : uint16_t {\n";
    for (const auto& [identifier, row] : rows) out << identifier << ",\n";
    out << "};\ninline constexpr size_t k" << name << "Count = " << rows.size() << ";\n";
  }

  template <typename Range>
  static void WriteTable(std::ostream& out, const char* type, const char* name, const Range& rows) {
    out << "constexpr " << type << " " << name << "[] = {\n";
    for (const std::string& row : rows) out << row << ",\n";
    out << "};\n";
  }

  // The versions and extensions of Vulkan itself, as opposed to Vulkan SC.
  std::vector<pugi::xml_node> Providers() const {
    std::vector<pugi::xml_node> providers;
    for (const pugi::xpath_node it : registry_.select_nodes("feature | extensions/extension")) {
      if (ListHas(Attribute(it.node(), "api") + Attribute(it.node(), "supported"), "vulkan"))
        providers.push_back(it.node());
    }
    return providers;
  }

  void AddProvider(pugi::xml_node provider) {
    const std::string name = Attribute(provider, "name");
    for (const pugi::xpath_node type : provider.select_nodes("require/type")) {
      provided_.emplace(Attribute(type.node(), "name"), name);
    }
    if (IsVersion(name)) return;
    const std::string promoted = Attribute(provider, "promotedto");
    extension_rows_[name.substr(3)] =
        absl::StrCat("{\"", name, "\",", IsVersion(promoted) ? MinorOf(promoted) : "{}", "}");
  }

  // A way that names what Vulkan itself lacks is left out.
  void AddDependencies(pugi::xml_node extension, Strings& rows) const {
    std::string_view depends = extension.attribute("depends").as_string("VK_VERSION_1_0");
    int number = 0;
    for (Strings& way : ReadWays(depends)) {
      for (std::string& name : way) name = ConditionFor(name);
      if (std::ranges::count(way, "") != 0) continue;
      for (const std::string& condition : way) {
        rows.push_back(absl::StrCat("{", ConditionFor(Attribute(extension, "name")), ",", number,
                                    ",", condition, "}"));
      }
      ++number;
    }
  }

  // A version, an extension, or "Struct::feature"; empty for what Vulkan itself lacks.
  std::string ConditionFor(const std::string& name) const {
    if (IsVersion(name)) return absl::StrCat("Condition::Api(", MinorOf(name), ")");
    const std::pair<std::string, std::string> member = absl::StrSplit(name, "::");
    if (member.second.empty())
      return extension_rows_.contains(name.substr(3)) ? "Extension::" + name.substr(3) : "";
    const auto feature = feature_names_.find({Canonical(member.first), member.second});
    return feature != feature_names_.end() ? "Feature::" + feature->second : "";
  }

  std::string Canonical(const std::string& structure) const {
    const auto alias = aliases_.find(structure);
    return alias != aliases_.end() ? alias->second : structure;
  }

  void AddFeature(const Member& member) {
    feature_rows_[member.name] = absl::StrCat("\"", member.name, "\"");
    feature_names_[{member.structure, member.node.child_value("name")}] = member.name;
    feature_members_.push_back(MemberRow(member, "Feature::" + member.name));
  }

  static std::string MemberRow(const Member& member, const std::string& value) {
    return absl::StrCat("{\"", member.structure, "\",\"", member.node.child_value("name"), "\",",
                        value, "}");
  }

  void AddStructSource(const std::string& name, const std::string& provider) {
    const auto type = structure_types_.find(Canonical(name));
    if (type == structure_types_.end()) return;
    struct_sources_.insert(absl::StrCat("{\"", name, "\",\"", type->first, "\",\"", type->second,
                                        "\",", ConditionFor(provider), "}"));
  }

  // Where vk.xml promises one of several features, or its condition is unknown to us, nothing is
  // promised.
  void AddMandatoryFeatures(pugi::xml_node version) {
    if (!ListHas(Attribute(version, "api"), "vulkan")) return;
    const std::string api = ConditionFor(Attribute(version, "name"));
    for (const pugi::xpath_node it : version.select_nodes("require/feature")) {
      const std::string feature =
          ConditionFor(Attribute(it.node(), "struct") + "::" + Attribute(it.node(), "name"));
      for (const std::string& depends :
           Strings(absl::StrSplit(Attribute(it.node().parent(), "depends"), ','))) {
        const std::string condition = depends.empty() ? api : ConditionFor(depends);
        if (!feature.empty() && !condition.empty())
          mandatory_.insert(absl::StrCat("{", feature, ",", api, ",", condition, "}"));
      }
    }
  }

  void AddEnables(pugi::xml_node node, const std::string& enabled, Strings& rows) const {
    for (const pugi::xml_node enable : node.children("enable")) {
      std::string condition;
      if (const std::string value = Attribute(enable, "value"); !value.empty()) {
        condition = absl::StrCat("Condition::Bits(Property::", Attribute(enable, "member"), ",",
                                 ValueOf(value), ")");
      } else if (const std::string structure = Attribute(enable, "struct"); !structure.empty()) {
        condition = ConditionFor(structure + "::" + Attribute(enable, "feature"));
      } else {
        condition = ConditionFor(Attribute(enable, "version") + Attribute(enable, "extension"));
      }
      const std::string row = absl::StrCat("{", enabled, ",", condition, "}");
      if (!condition.empty() && std::ranges::count(rows, row) == 0) rows.push_back(row);
    }
  }

  std::string ValueOf(const std::string& name) const {
    const pugi::xml_node node = enums_.at(name);
    if (!node.attribute("alias").empty()) return ValueOf(Attribute(node, "alias"));
    return node.attribute("bitpos").empty() ? Attribute(node, "value")
                                            : "1LL<<" + Attribute(node, "bitpos");
  }

  // Aliases come last.
  Strings NamedValues(const std::string& type) const {
    Strings rows;
    for (const bool aliases : {false, true}) {
      for (const auto& [name, node] : enums_) {
        const bool of_type =
            Attribute(node, "extends") == type || Attribute(node.parent(), "name") == type;
        if (of_type && node.attribute("alias").empty() != aliases)
          rows.push_back(absl::StrCat("{\"", name, "\",", ValueOf(name), "}"));
      }
    }
    return rows;
  }

  std::map<std::string, pugi::xml_node> FindEnums() const {
    std::map<std::string, pugi::xml_node> enums;
    for (const pugi::xpath_node it :
         registry_.select_nodes("enums/enum | .//require/enum[@extends]")) {
      enums.emplace(Attribute(it.node(), "name"), it.node());
    }
    return enums;
  }

  void AddStruct(pugi::xml_node type) {
    const std::string name = Attribute(type, "name");
    if (!provided_.contains(name)) return;
    if (!type.attribute("alias").empty()) aliases_[name] = Attribute(type, "alias");
    const std::string extends = Attribute(type, "structextends");
    const bool has_features =
        ListHas(extends, "VkPhysicalDeviceFeatures2") || name == "VkPhysicalDeviceFeatures";
    const bool has_properties =
        ListHas(extends, "VkPhysicalDeviceProperties2") || name == "VkPhysicalDeviceLimits";
    if (has_features || has_properties)
      structure_types_[name] = Attribute(type.child("member"), "values");
    for (const pugi::xml_node member : type.children("member")) {
      if (has_features && member.child_value("type") == std::string("VkBool32"))
        features_.push_back({name, member});
      if (has_properties) properties_.push_back({name, member});
    }
  }

  void AddFormat(pugi::xml_node format) {
    const std::string name = Attribute(format, "name");
    const std::string spirv = Attribute(format.child("spirvimageformat"), "name");
    if (spirv.empty()) return;
    format_rows_[std::string(absl::StripPrefix(name, "VK_FORMAT_"))] =
        absl::StrCat("{\"", name, "\",", ValueOf(name), ",spv::ImageFormat::", spirv, "}");
  }

  void AddProperty(const Member& member) {
    static const std::map<std::string, std::string> kTypes = {
        {"uint32_t", "kCount"},
        {"uint64_t", "kCount"},
        {"size_t", "kCount"},
        {"VkDeviceSize", "kCount"},
        {"VkExtent2D", "kCount"},
        {"int32_t", "kSigned"},
        {"int64_t", "kSigned"},
        {"VkBool32", "kBoolean"},
        {"VkShaderStageFlags", "kStages"},
        {"VkSubgroupFeatureFlags", "kSubgroupOperations"},
        {"VkShaderFloatControlsIndependence", "kIndependence"}};
    const auto type = kTypes.find(member.node.child_value("type"));
    if (type == kTypes.end()) return;
    const std::string limit_type = Attribute(member.node, "limittype");
    std::string better = "kNeither";
    if (ListHas(limit_type, "max") || ListHas(limit_type, "bits") || ListHas(limit_type, "bitmask"))
      better = "kMore";
    if (ListHas(limit_type, "min")) better = "kLess";

    const std::string suffix = member.node.child("name").next_sibling().value();
    int axes = suffix.size() == 3 && suffix[0] == '[' ? suffix[1] - '0' : 1;
    if (type->first == "VkExtent2D") {
      axes = 2;
      extents_.insert(absl::StrCat("Property::", member.name, "_0"));
    }
    property_members_.push_back(
        MemberRow(member, absl::StrCat("Property::", member.name, axes == 1 ? "" : "_0")));
    for (int axis = 0; axis < axes; ++axis) {
      property_rows_[axes == 1 ? member.name : absl::StrCat(member.name, "_", axis)] =
          absl::StrCat("{\"", member.name, "\",PropertyType::", type->second, ",Better::", better,
                       ",", axis, ",", axes, "}");
    }
  }

  pugi::xml_node registry_;
  std::map<std::string, pugi::xml_node> enums_ = FindEnums();
  // Each type, and a version or extension that provides it.
  std::multimap<std::string, std::string> provided_;
  std::map<std::string, std::string> aliases_, structure_types_;
  std::map<std::pair<std::string, std::string>, std::string> feature_names_;
  std::set<std::string> struct_sources_, mandatory_, extents_;
  Strings feature_members_, property_members_, capability_enables_, extension_enables_;
  std::vector<Member> features_, properties_;
  Rows property_rows_, feature_rows_, extension_rows_, format_rows_;
};

}  // namespace

int main(int argc, char** argv) {
  const std::span args(argv, argc);
  pugi::xml_document document;
  if (!document.load_file(args[4])) {
    std::cerr << "cannot read " << args[4] << '\n';
    return 1;
  }
  const Generator generator(document.child("registry"), CapabilityNames(args[5]));
  std::ofstream enums(args[1]);
  generator.WriteEnums(enums);
  std::ofstream tables(args[2]);
  generator.WriteTables(tables);
  std::ofstream creation(args[3]);
  generator.WriteCreationTables(creation);
}
