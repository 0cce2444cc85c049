// Turns Vulkan-Headers' vk.xml into the tables behind registry.h.
//
// usage: generate ENUMS_OUT TABLES_OUT VK_XML

#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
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

class Generator {
 public:
  explicit Generator(pugi::xml_node registry) : registry_(registry) {
    for (const pugi::xml_node provider : Providers()) {
      for (const pugi::xpath_node type : provider.select_nodes("require/type"))
        provided_.insert(Attribute(type.node(), "name"));
    }
    for (const pugi::xml_node type : registry.child("types").children("type")) AddStruct(type);
    NameMembers(features_);
    NameMembers(properties_);
    for (const Member& member : properties_) AddProperty(member);
  }

  void WriteEnums(std::ostream& out) const {
    out << "#pragma once\n#include <cstddef>\n#include <cstdint>\nnamespace spvfit::vk {\n";
    WriteEnum(out, "Property", property_rows_);
    out << "}\n";
  }

  void WriteTables(std::ostream& out) const {
    WriteTable(out, "PropertyInfo", "kProperties", property_rows_);
  }

 private:
  // Rows by identifier.
  using Rows = std::map<std::string, std::string>;

  static void WriteEnum(std::ostream& out, const char* name, const Rows& rows) {
    out << "enum class " << name << " : uint16_t {\n";
    for (const auto& [identifier, row] : rows) out << identifier << ",\n";
    out << "};\ninline constexpr size_t k" << name << "Count = " << rows.size() << ";\n";
  }

  static void WriteTable(std::ostream& out, const char* type, const char* name, const Rows& rows) {
    out << "constexpr " << type << " " << name << "[] = {\n";
    for (const auto& [identifier, row] : rows) out << row << ",\n";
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

  void AddStruct(pugi::xml_node type) {
    const std::string name = Attribute(type, "name");
    if (!provided_.contains(name)) return;
    const std::string extends = Attribute(type, "structextends");
    const bool has_features =
        ListHas(extends, "VkPhysicalDeviceFeatures2") || name == "VkPhysicalDeviceFeatures";
    const bool has_properties =
        ListHas(extends, "VkPhysicalDeviceProperties2") || name == "VkPhysicalDeviceLimits";
    for (const pugi::xml_node member : type.children("member")) {
      if (has_features && member.child_value("type") == std::string("VkBool32"))
        features_.push_back({name, member});
      if (has_properties) properties_.push_back({name, member});
    }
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
    if (type->first == "VkExtent2D") axes = 2;
    for (int axis = 0; axis < axes; ++axis) {
      property_rows_[axes == 1 ? member.name : absl::StrCat(member.name, "_", axis)] =
          absl::StrCat("{\"", member.name, "\",PropertyType::", type->second, ",Better::", better,
                       ",", axis, ",", axes, "}");
    }
  }

  pugi::xml_node registry_;
  std::set<std::string> provided_;
  std::vector<Member> features_, properties_;
  Rows property_rows_;
};

}  // namespace

int main(int argc, char** argv) {
  const std::span args(argv, argc);
  pugi::xml_document document;
  if (!document.load_file(args[3])) {
    std::cerr << "cannot read " << args[3] << '\n';
    return 1;
  }
  const Generator generator(document.child("registry"));
  std::ofstream enums(args[1]);
  generator.WriteEnums(enums);
  std::ofstream tables(args[2]);
  generator.WriteTables(tables);
}
