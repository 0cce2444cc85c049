// The plan as a header. It calls no Vulkan function, so it suits any way of loading them.

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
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

  // Returns the expression for the member.
  std::string Add(const vk::StructSource& source, std::string_view member) {
    if (source.structure_type.empty()) return absl::StrCat("chain->head.", core_, ".", member);
    const std::string field = FieldFor(source);
    if (field != last_) {
      absl::StrAppend(&fields_, "  ", source.name, " ", field, ";\n");
      absl::StrAppend(&links_, "  chain->", last_, ".pNext = &chain->", field, ";\n  chain->",
                      field, ".sType = ", source.structure_type, ";\n");
      last_ = field;
    }
    return absl::StrCat("chain->", field, ".", member);
  }

  void AddCheck(std::string_view unmet, std::string_view name) {
    absl::StrAppend(&checks_, "  if (", unmet, ") return \"", name, "\";\n");
  }

  const std::string& last() const { return last_; }

  std::string Text() const {
    return absl::Substitute(R"(
typedef struct Spvfit$0 {
  VkPhysicalDevice$02 head;
$3} Spvfit$0;

// Clears and links the structs, ready for vkGetPhysicalDevice$02(device, &chain->head).
static inline void spvfit_link_$1(Spvfit$0* chain) {
  memset(chain, 0, sizeof *chain);
  chain->head.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_$2_2;
$4}

// After that query: the first of the $1 that falls short, or NULL.
static inline const char* spvfit_check_$1(const Spvfit$0* chain) {
$5  return NULL;
}
)",
                            kind_, absl::AsciiStrToLower(kind_), absl::AsciiStrToUpper(kind_),
                            fields_, links_, checks_.empty() ? "  (void)chain;\n" : checks_);
  }

 private:
  std::string_view kind_, core_;
  std::string last_ = "head";
  std::string fields_, links_, checks_;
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

std::string FormatCheck(std::span<const DevicePlan::Format> formats) {
  std::string checks;
  for (const DevicePlan::Format& it : formats) {
    if (it.guaranteed) continue;
    absl::SubstituteAndAppend(
        &checks, "  query(gpu, $0, &format);\n  if (!(format.$1 & $2)) return \"$0\";\n",
        vk::NameOf(it.use.format), vk::MemberOf(it.use.access), vk::BitOf(it.use.access).name);
  }
  return absl::Substitute(R"(
// The first image format that falls short, or NULL. `query` is vkGetPhysicalDeviceFormatProperties.
static inline const char* spvfit_check_formats(VkPhysicalDevice gpu,
                                               PFN_vkGetPhysicalDeviceFormatProperties query) {
$0  return NULL;
}
)",
                          checks.empty() ? "  (void)gpu;\n  (void)query;\n"
                                         : "  VkFormatProperties format;\n" + checks);
}

}  // namespace

std::string EnableC(const EnableRun& run) {
  const DevicePlan& plan = run.plan;
  std::string out = Comment(absl::StrCat("Written by spvfit for ", ScopeOf(run), "."));
  for (const auto& [subject, message, modules] : plan.caveats) {
    out += Comment(
        absl::StrCat("Look into ", subject, " for ", SomeOf(run, modules), ": ", message, "."));
  }
  out += "#ifndef SPVFIT_ENABLE_H\n#define SPVFIT_ENABLE_H\n\n";
  if (std::ranges::any_of(plan.device_extensions, vk::IsProvisional,
                          &DevicePlan::Extension::extension))
    out += "#ifndef VK_ENABLE_BETA_EXTENSIONS\n#define VK_ENABLE_BETA_EXTENSIONS\n#endif\n";
  absl::StrAppend(&out, "#include <string.h>\n#include <vulkan/vulkan.h>\n",
                  ExtensionList(run, "instance", plan.instance_extensions),
                  ExtensionList(run, "device", plan.device_extensions));

  Chain features("Features", "features");
  std::string assignments;
  for (const DevicePlan::Feature& it : plan.features) {
    const std::string member = features.Add(it.slot.source, it.slot.member);
    features.AddCheck("!" + member, vk::NameOf(it.feature));
    absl::StrAppend(&assignments, "  ", member, " = VK_TRUE;  ",
                    Comment(SomeOf(run, it.origin.modules)));
  }
  Chain properties("Properties", "properties.limits");
  for (const DevicePlan::Property& it : plan.properties) {
    if (it.guaranteed) continue;
    properties.AddCheck(Unmet(properties.Add(it.slot.source, MemberOf(it)), it),
                        vk::NameOf(it.property));
  }

  return out + features.Text() + properties.Text() + FormatCheck(plan.formats) +
         absl::Substitute(R"(
// Sets the extensions and features of `info`, and puts the structs before those of its pNext.
// `chain` must stay where it is until vkCreateDevice returns.
static inline void spvfit_enable(SpvfitFeatures* chain, VkDeviceCreateInfo* info) {
  spvfit_link_features(chain);
$0  chain->$1.pNext = (void*)info->pNext;
  info->pNext = chain->head.pNext;
  info->pEnabledFeatures = &chain->head.features;
  info->enabledExtensionCount = SPVFIT_DEVICE_EXTENSION_COUNT;
  info->ppEnabledExtensionNames = spvfit_device_extensions();
}

#endif
)",
                          assignments, features.last());
}

}  // namespace spvfit
