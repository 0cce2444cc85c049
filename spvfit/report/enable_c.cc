// The plan as a header. It calls no Vulkan function, so it suits any way of loading them.

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "absl/strings/substitute.h"
#include "spvfit/report/enable_wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// A backslash, a trigraph or a mark of direction could carry a path out of its comment.
std::string Comment(std::string_view remark) {
  std::string text = Printable(remark);
  std::ranges::replace_if(
      text, [](char c) { return !absl::ascii_isprint(c) || absl::StrContains("\\?*", c); }, '_');
  return "// " + text + "\n";
}

// The name of a struct in its chain: "shader_float16_int8_features".
std::string FieldFor(const vk::StructSource& source) {
  std::string name = absl::AsciiStrToLower(
      absl::StripPrefix(source.structure_type, "VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_"));
  return absl::ascii_isdigit(name.front()) ? "with_" + name : name;
}

std::string Unmet(const std::string& member, const DevicePlan::Property& need) {
  const vk::PropertyType type = vk::InfoOf(need.property).type;
  if (type == vk::PropertyType::kBoolean) return "!" + member;
  const std::vector<std::string_view> names = NamesOfValue(need.property, need.value);
  // Compilers warn of a comparison that a 32-bit member always loses.
  const std::string_view cast = need.value > UINT32_MAX ? "(double)" : "";
  if (names.empty()) return absl::StrCat(cast, member, need.value < 0 ? " > " : " < ", need.value);
  if (type == vk::PropertyType::kIndependence) {
    return member + (names.front().ends_with("_ALL")
                         ? " != VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL"
                         : " == VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE");
  }
  return absl::StrJoin(names, " || ", [&](std::string* out, std::string_view bit) {
    absl::StrAppend(out, "!(", member, " & ", bit, ")");
  });
}

// The feature structs or the property structs, linked behind the one of Vulkan 1.0.
class Chain {
 public:
  // `kind` is "Features" or "Properties", and `core` is where the members of Vulkan 1.0 are.
  Chain(std::string_view kind, std::string_view core) : kind_(kind), core_(core) {}

  // Returns the path to the member within the chain.
  std::string Add(const vk::StructSource& source, std::string_view member) {
    if (source.structure_type.empty()) return absl::StrCat("head.", core_, ".", member);
    if (std::ranges::count(structs_, source.canonical, &vk::StructSource::canonical) == 0)
      structs_.push_back(source);
    return absl::StrCat(FieldFor(source), ".", member);
  }

  void AddCheck(std::string_view unmet, std::string_view name) {
    absl::StrAppend(&checks_, "  if (", unmet, ") return \"", name, "\";\n");
  }

  std::span<const vk::StructSource> structs() const { return structs_; }
  std::string last() const { return structs_.empty() ? "head" : FieldFor(structs_.back()); }

  std::string Links() const {
    std::string links = absl::StrCat("  chain->head.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_",
                                     absl::AsciiStrToUpper(kind_), "_2;\n");
    std::string previous = "head";
    for (const vk::StructSource& source : structs_) {
      const std::string field = FieldFor(source);
      absl::StrAppend(&links, "  chain->", std::exchange(previous, field), ".pNext = &chain->",
                      field, ";\n  chain->", field, ".sType = ", source.structure_type, ";\n");
    }
    return links;
  }

  // `type` and `name` end the names of the struct and of its functions.
  std::string Text(std::string_view type, std::string_view name,
                   std::string_view more_fields = "") const {
    std::string fields;
    for (const vk::StructSource& source : structs_)
      absl::StrAppend(&fields, "  ", source.name, " ", FieldFor(source), ";\n");
    return absl::Substitute(R"(
typedef struct Spvfit$0 {
  VkPhysicalDevice$22 head;
$3$6} Spvfit$0;

// Clears and links the structs, ready for vkGetPhysicalDevice$22(device, &chain->head).
static inline void spvfit_link_$1(Spvfit$0* chain) {
  memset(chain, 0, sizeof *chain);
$4}

// After that query: the first of the $7 that falls short, or NULL.
static inline const char* spvfit_check_$1(const Spvfit$0* chain) {
$5  return NULL;
}
)",
                            type, name, kind_, fields, Links(),
                            checks_.empty() ? "  (void)chain;\n" : checks_, more_fields,
                            absl::AsciiStrToLower(kind_));
  }

 private:
  std::string_view kind_, core_;
  std::vector<vk::StructSource> structs_;
  std::string checks_;
};

std::string ExtensionList(const EnableRun& run, std::string_view kind,
                          std::span<const DevicePlan::Extension> extensions) {
  std::string out = absl::StrCat("\nenum { SPVFIT_", absl::AsciiStrToUpper(kind),
                                 "_EXTENSION_COUNT = ", extensions.size(),
                                 " };\nstatic inline const char* const* spvfit_", kind,
                                 "_extensions(void) {\n  static const char* const names[] = {\n");
  for (const auto& [extension, origin] : extensions)
    absl::StrAppend(&out, "      \"", vk::NameOf(extension), "\",  ",
                    Comment(SomeOf(run, origin.modules)));
  return out + "      NULL};\n  return names;\n}\n";
}

// What the names of one plan start with: "RayQuery" and "ray_query_" for a tier, and nothing for
// the base.
struct Prefix {
  std::string type;
  std::string name;
};

Prefix PrefixOf(const std::string& identifier) {
  Prefix prefix = {.name = identifier + "_"};
  for (const std::string_view word : absl::StrSplit(identifier, '_'))
    absl::StrAppend(&prefix.type, absl::AsciiStrToUpper(word.substr(0, 1)), word.substr(1));
  return prefix;
}

std::string FormatCheck(std::span<const DevicePlan::Format> formats, const Prefix& prefix) {
  std::string checks;
  for (const DevicePlan::Format& it : formats) {
    if (it.guaranteed) continue;
    absl::SubstituteAndAppend(
        &checks, "  query(gpu, $0, &format);\n  if (!(format.$1 & $2)) return \"$0\";\n",
        vk::NameOf(it.use.format), vk::MemberOf(it.use.access), vk::BitOf(it.use.access).name);
  }
  return absl::Substitute(
      R"(
// The first image format that falls short, or NULL. `query` is vkGetPhysicalDeviceFormatProperties.
static inline const char* spvfit_check_$1formats(VkPhysicalDevice gpu,
                                               PFN_vkGetPhysicalDeviceFormatProperties query) {
$0  return NULL;
}
)",
      checks.empty() ? "  (void)gpu;\n  (void)query;\n" : "  VkFormatProperties format;\n" + checks,
      prefix.name);
}

constexpr std::string_view kHelpers = R"(
// More than Vulkan has.
enum { SPVFIT_MAX_EXTENSIONS = 1024 };

static inline VkBool32 spvfit_has(const char* const* names, uint32_t count, const char* name) {
  while (count != 0 && strcmp(names[count - 1], name) != 0) --count;
  return count != 0;
}

// Fills `all` with the extensions of `info` and then `ours`, each once. Returns their number, or -1.
static inline int spvfit_join(const char** all, const VkDeviceCreateInfo* info, const char* const* ours) {
  uint32_t count = 0, i;
  for (i = 0; i < info->enabledExtensionCount || *ours; ++i) {
    const char* name = i < info->enabledExtensionCount ? info->ppEnabledExtensionNames[i] : *ours++;
    if (spvfit_has(all, count, name)) continue;
    if (count == SPVFIT_MAX_EXTENSIONS) return -1;
    all[count++] = name;
  }
  return (int)count;
}

// If the chain of `info` has a struct of this type, moves its `count` features to `features`, and
// takes the struct out of the chain.
static inline void spvfit_take(VkDeviceCreateInfo* info, VkStructureType type, void* features, size_t count) {
  const char* previous = NULL;
  const char* at;
  VkBaseInStructure node;
  size_t i;
  for (at = (const char*)info->pNext; at; previous = at, at = (const char*)node.pNext) {
    memcpy(&node, at, sizeof node);
    if (node.sType != type) continue;
    for (i = 0; i < count; ++i) ((VkBool32*)features)[i] |= ((const VkBool32*)(const void*)(at + sizeof node))[i];
    if (previous) memcpy((char*)previous + offsetof(VkBaseInStructure, pNext), &node.pNext, sizeof(void*));
    else info->pNext = node.pNext;
    return;
  }
}
)";

using Members = std::span<const vk::StructMember<vk::Feature>>;

Members MembersOf(std::string_view structure) {
  const Members all = vk::FeatureMembers();
  const auto is_own = [&](const auto& it) { return it.structure == structure; };
  const auto first = std::ranges::find_if(all, is_own);
  return {first, std::find_if_not(first, all.end(), is_own)};
}

// Vulkan forbids a chain to have a struct twice, or a version's catch-all beside a struct that it
// replaces. The members of such a struct lie together, in the same order, within the catch-all.
std::string TakeOverlapping(const vk::StructSource& ours) {
  const Members own = MembersOf(ours.canonical);
  const auto feature_of = &vk::StructMember<vk::Feature>::value;
  std::string out;
  for (const vk::StructSource& other : vk::StructSources()) {
    if (other.name != other.canonical || other.structure_type.empty()) continue;
    const Members theirs = MembersOf(other.name);
    const auto found = std::ranges::search(own, theirs, {}, feature_of, feature_of);
    if (found.empty()) continue;
    const std::string line =
        absl::StrCat("  spvfit_take(info, ", other.structure_type, ", &all.", FieldFor(ours), ".",
                     found.front().member, ", ", found.size(), ");\n");
    if (!absl::StrContains(out, line)) out += line;
  }
  return out;
}

// What an extension of the application's calls for, once the chain has this catch-all struct.
std::string CompanionsIn(const vk::StructSource& ours) {
  std::string out;
  if (!ours.name.starts_with("VkPhysicalDeviceVulkan1")) return out;
  for (const auto& [structure, member, feature] : MembersOf(ours.canonical)) {
    for (const vk::Companion& it : vk::Companions()) {
      if (it.feature != feature || it.since_api_minor == 0) continue;
      absl::StrAppend(&out, "  if (spvfit_has(all.extensions, (uint32_t)count, \"",
                      vk::Describe(it.of), "\")) all.", FieldFor(ours), ".", member,
                      " = VK_TRUE;\n");
    }
  }
  return out;
}

// The names of one set of features and extensions in the header.
struct Names {
  std::string type;
  std::string features;
  std::string extensions;
  std::string enable;
};

std::string Enabling(const EnableRun& run, std::span<const DevicePlan::Feature> features,
                     const Names& names) {
  Chain chain("Features", "features");
  std::string assignments;
  for (const DevicePlan::Feature& it : features) {
    const std::string member = chain.Add(it.slot.source, it.slot.member);
    chain.AddCheck("!chain->" + member, vk::NameOf(it.feature));
    absl::StrAppend(&assignments, "  all.", member, " = VK_TRUE;  ",
                    Comment(SomeOf(run, it.origin.modules)));
  }
  std::string merges;
  for (const vk::StructSource& it : chain.structs())
    merges += TakeOverlapping(it) + CompanionsIn(it);
  return chain.Text(names.type, names.features,
                    "  const char* extensions[SPVFIT_MAX_EXTENSIONS];\n") +
         absl::Substitute(R"(
// Adds to the extensions and features that `info` has. A feature struct of the application's that
// overlaps one of these is merged into it, and unlinked: the pNext of the struct before it changes.
// `chain` must stay where it is until vkCreateDevice returns. Fails only on too many extensions.
static inline VkBool32 spvfit_$1(Spvfit$0* chain, VkDeviceCreateInfo* info) {
  Spvfit$0 all;
  int count;
  memset(&all, 0, sizeof all);
  count = spvfit_join(all.extensions, info, spvfit_$2_extensions());
  if (count < 0) return VK_FALSE;
  if (info->pEnabledFeatures) all.head.features = *info->pEnabledFeatures;
  spvfit_take(info, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &all.head.features, sizeof all.head.features / sizeof(VkBool32));
$3$4  *chain = all;
$5  chain->$6.pNext = (void*)info->pNext;
  info->pNext = chain->head.pNext;
  info->pEnabledFeatures = &chain->head.features;
  info->enabledExtensionCount = (uint32_t)count;
  info->ppEnabledExtensionNames = chain->extensions;
  return VK_TRUE;
}
)",
                          names.type, names.enable, names.extensions, merges, assignments,
                          chain.Links(), chain.last());
}

std::string Querying(const DevicePlan& plan, const Prefix& prefix) {
  Chain chain("Properties", "properties.limits");
  std::vector<std::string> short_of_usual;
  for (const DevicePlan::Property& it : plan.properties) {
    if (it.guaranteed) continue;
    std::string unmet = Unmet("chain->" + chain.Add(it.slot.source, MemberOf(it)), it);
    if (it.after_bind) {
      short_of_usual.push_back(unmet);
      const vk::Slot& larger = it.after_bind->slot;
      absl::StrAppend(&unmet, " && ",
                      Unmet("chain->" + chain.Add(larger.source, larger.member), it));
    }
    chain.AddCheck(unmet, vk::NameOf(it.property));
  }
  std::string out = chain.Text(prefix.type + "Properties", prefix.name + "properties");
  if (short_of_usual.empty()) return out;
  return out + absl::Substitute(R"(
// Whether the device reaches a limit only in set layouts that are created with
// VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT. If so, check and enable
// Spvfit$1AfterBindFeatures too.
static inline VkBool32 spvfit_$2needs_after_bind(const Spvfit$1Properties* chain) {
  return $0;
}
)",
                                absl::StrJoin(short_of_usual, " ||\n         "), prefix.type,
                                prefix.name);
}

std::string CaveatComments(const EnableRun& run, const DevicePlan& plan) {
  std::string out;
  for (const auto& [subject, message, modules] : plan.caveats)
    out += Comment(
        absl::StrCat("Look into ", subject, " for ", SomeOf(run, modules), ": ", message, "."));
  return out;
}

// All that tests and enables one plan, but its list of device extensions.
std::string Functions(const EnableRun& run, const DevicePlan& plan, const Prefix& prefix) {
  const auto& [type, name] = prefix;
  const std::string enable(absl::StripSuffix("enable_" + name, "_"));
  std::string out = absl::StrCat(
      Enabling(run, plan.features, {type + "Features", name + "features", name + "device", enable}),
      Querying(plan, prefix), FormatCheck(plan.formats, prefix));
  if (plan.after_bind_features.empty()) return out;
  return absl::StrCat(out, ExtensionList(run, name + "after_bind", plan.after_bind_extensions),
                      Enabling(run, plan.after_bind_features,
                               {type + "AfterBindFeatures", name + "after_bind_features",
                                name + "after_bind", enable + "_after_bind"}));
}

bool HasProvisionalExtension(const DevicePlan& plan) {
  return std::ranges::any_of(plan.device_extensions, vk::IsProvisional,
                             &DevicePlan::Extension::extension);
}

}  // namespace

std::string EnableC(const EnableRun& run) {
  const DevicePlan& plan = run.plan;
  std::string out = Comment(absl::StrCat("Written by spvfit for ", ScopeOf(run), "."));
  out += CaveatComments(run, plan);
  out += "#ifndef SPVFIT_ENABLE_H\n#define SPVFIT_ENABLE_H\n\n";
  if (HasProvisionalExtension(plan) ||
      std::ranges::any_of(run.tiers, HasProvisionalExtension, &TierPlan::plan))
    out += "#ifndef VK_ENABLE_BETA_EXTENSIONS\n#define VK_ENABLE_BETA_EXTENSIONS\n#endif\n";
  absl::StrAppend(&out, "#include <stddef.h>\n#include <string.h>\n#include <vulkan/vulkan.h>\n",
                  ExtensionList(run, "instance", plan.instance_extensions),
                  ExtensionList(run, "device", plan.device_extensions), kHelpers,
                  Functions(run, plan, {}));
  const std::vector<std::string> identifiers = IdentifiersOf(run.tiers);
  for (size_t i = 0; i < identifiers.size(); ++i) {
    const TierPlan& tier = run.tiers[i];
    const Prefix prefix = PrefixOf(identifiers[i]);
    absl::StrAppend(&out, "\n",
                    Comment(absl::StrCat("What ", TitleOf(tier),
                                         " adds. Test it, and enable it, after the base.")),
                    CaveatComments(run, tier.plan),
                    ExtensionList(run, prefix.name + "device", tier.plan.device_extensions),
                    Functions(run, tier.plan, prefix));
  }
  return out + "\n#endif\n";
}

}  // namespace spvfit
