#include "profiles/compare/diff.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "profiles/model/opencl_environment.h"
#include "profiles/yaml/writer.h"

namespace spvfit {
namespace {

std::string Word(Offer offer) {
  if (offer == Offer::kUnknown) return "unknown";
  return offer == Offer::kYes ? "yes" : "no";
}

std::string Word(bool offered) { return Word(offered ? Offer::kYes : Offer::kNo); }

std::string LimitOf(const Target& target, vk::Property property) {
  const auto [value, exact] = target.ValueOf(property);
  if (value) return absl::StrCat(ToYaml(property, *value), exact ? "" : " or better");
  if (!exact) return "unknown";
  return vk::InfoOf(property).type == vk::PropertyType::kBoolean ? "false" : "none";
}

std::string SpirvOf(const Target& target) {
  const auto& device = target.profile().opencl;
  const Offer takes = device ? cl::TakesSpirv(target.profile()) : Offer::kYes;
  if (takes != Offer::kYes) return takes == Offer::kNo ? "none" : "unknown";
  return absl::StrCat(ToString(target.version()),
                      device && device->unknown.contains(cl::kIlVersions) ? " or better" : "");
}

// Most properties are in no profile and matter to no module.
bool Mentions(const Target& target, vk::Property property) {
  const auto& vulkan = target.profile().vulkan;
  return target.ValueOf(property).guaranteed ||
         (vulkan && vulkan->unknown_properties.contains(property));
}

class Comparison {
 public:
  Comparison(const Target& left, const Target& right) : left_(left), right_(right) {}

  std::vector<Difference> Run() && {
    Compare("version", "API", DescribeApi);
    Compare("version", "SPIR-V", SpirvOf);
    CompareSpirv();
    if (left_.api() == Api::kVulkan && right_.api() == Api::kVulkan) CompareVulkan();
    if (left_.api() == Api::kOpenCl && right_.api() == Api::kOpenCl) CompareOpenCl();
    for (const vk::Property property : vk::PropertySet::All()) {
      if (Mentions(left_, property) || Mentions(right_, property))
        Compare("limit", vk::NameOf(property),
                [&](const Target& it) { return LimitOf(it, property); });
    }
    return std::move(differences_);
  }

 private:
  template <typename Ask>
  void Compare(std::string_view kind, std::string_view name, const Ask& ask) {
    Difference difference = {kind, std::string(name), ask(left_), ask(right_)};
    if (difference.left != difference.right) differences_.push_back(std::move(difference));
  }

  template <typename Set, typename Ask>
  void CompareEach(std::string_view kind, const Ask& ask) {
    for (const auto thing : Set::All()) {
      Compare(kind, NameOf(thing), [&](const Target& it) { return Word(ask(it, thing)); });
    }
  }

  void CompareSpirv() {
    const auto offers = [](const Target& it, auto thing) { return it.Offers(thing); };
    CompareEach<CapabilitySet>("capability", offers);
    CompareEach<ExtensionSet>("extension", offers);
    auto names = left_.profile().private_extensions;
    names.insert(right_.profile().private_extensions.begin(),
                 right_.profile().private_extensions.end());
    for (const std::string& name : names)
      Compare("extension", name, [&](const Target& it) {
        return Word(it.profile().private_extensions.contains(name));
      });
  }

  void CompareVulkan() {
    const auto meets = [](const Target& it, vk::Condition condition) {
      return it.Meets(condition);
    };
    CompareEach<vk::ExtensionSet>("extension", meets);
    CompareEach<vk::FeatureSet>("feature", meets);
    CompareEach<vk::FormatUseSet>(
        "format", [](const Target& it, vk::FormatUse use) { return it.Offers(use); });
    CompareTable("matrix", &VulkanProfile::cooperative_matrices);
    CompareTable("vector", &VulkanProfile::cooperative_vectors);
  }

  void CompareOpenCl() {
    const auto compare = [&](std::string_view kind, std::string_view name, const auto& ask) {
      Compare(kind, name,
              [&](const Target& it) -> std::string { return ask(it.profile().opencl.value()); });
    };
    for (const cl::Option& option : cl::AllOptions()) {
      compare(cl::IsFeature(option.name) ? "feature" : "extension", option.name,
              [&](const OpenClProfile& it) { return Word(cl::Has(it, option.name)); });
    }
    compare("limit", "CL_DEVICE_ADDRESS_BITS", [](const OpenClProfile& it) -> std::string {
      if (const auto bits = cl::AddressBits(it)) return absl::StrCat(*bits);
      return it.unknown.contains(cl::kAddressBits) ? "unknown" : "either";
    });
    for (const cl::LimitQuery& query : cl::kLimitQueries) {
      for (size_t axis = 0; axis < query.axes; ++axis) {
        compare("limit", cl::NameOf(query.OnAxis(axis)), [&](const OpenClProfile& it) {
          const auto [value, exact] = cl::ValueOf(it, query.OnAxis(axis));
          return value ? absl::StrCat(*value, exact ? "" : " or better") : "none";
        });
      }
    }
    compare("limit", cl::kSubGroupSizes, [](const OpenClProfile& it) {
      return it.sub_group_sizes ? absl::StrCat("[", absl::StrJoin(*it.sub_group_sizes, ", "), "]")
                                : "unknown";
    });
  }

  template <typename Row>
  void CompareTable(std::string_view kind, std::optional<std::set<Row>> VulkanProfile::* table) {
    const auto rows_of = [&](const Target& it) -> const auto& {
      return (*it.profile().vulkan).*table;
    };
    Compare(kind, "shapes",
            [&](const Target& it) -> std::string { return rows_of(it) ? "listed" : "unknown"; });
    std::set<Row> rows = rows_of(left_).value_or(std::set<Row>());
    rows.merge(rows_of(right_).value_or(std::set<Row>()));
    for (const Row& row : rows) {
      Compare(kind, ToYaml(row), [&](const Target& it) {
        return rows_of(it) ? Word(rows_of(it)->contains(row)) : Word(Offer::kUnknown);
      });
    }
  }

  const Target& left_;
  const Target& right_;
  std::vector<Difference> differences_;
};

}  // namespace

std::string DescribeApi(const Target& target) {
  if (const auto& vulkan = target.profile().vulkan)
    return vk::Describe(vk::Condition::Api(vulkan->api_minor));
  const auto& device = target.profile().opencl;
  if (!device) return "plain SPIR-V";
  if (device->api == cl::Api::kLevelZero) return "Level Zero";
  return absl::StrCat("OpenCL ", cl::kApiNames[static_cast<size_t>(device->api)]);
}

std::vector<Difference> Diff(const Target& left, const Target& right) {
  return Comparison(left, right).Run();
}

}  // namespace spvfit
