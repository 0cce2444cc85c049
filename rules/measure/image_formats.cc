// Storage images that state no format, and writes to those that do.

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "rules/measure/pass.h"

namespace spvfit {
namespace {

struct FormatlessRule {
  spv::Decoration exemption;
  vk::Feature feature;
  const char* what;
  std::string_view vuid;
  std::string_view help;
};

constexpr auto kFormatlessRules = std::to_array<FormatlessRule>({
    {spv::Decoration::NonWritable, vk::Feature::shaderStorageImageWriteWithoutFormat,
     "a writable storage image with no format", "VUID-RuntimeSpirv-apiVersion-07954",
     "state the image's format or, if nothing writes it, mark it read-only"},
    {spv::Decoration::NonReadable, vk::Feature::shaderStorageImageReadWithoutFormat,
     "a readable storage image with no format", "VUID-RuntimeSpirv-apiVersion-07955",
     "state the image's format or, if nothing reads it, mark it write-only"},
});

bool IsFormatless(ImageType image) {
  return image && image.is_storage() && image.format() == spv::ImageFormat::Unknown;
}

void AddFormatless(const Stage& stage, DeviceNeeds& needs) {
  const Module& module = stage.module;
  if (std::ranges::none_of(module.All(Op::OpTypeImage),
                           [](Instruction it) { return IsFormatless({it}); }))
    return;
  for (const FormatlessRule& rule : kFormatlessRules) {
    std::vector<Instruction> variables;
    stage.ForEachCandidate({Op::OpVariable, Op::OpUntypedVariableKHR}, [&](Instruction it) {
      if (VariableClass(it) == spv::StorageClass::UniformConstant &&
          IsFormatless(ImageType::Of(module, WithoutArrays(module, DataTypeOf(module, it)))) &&
          !module.decorations().Has(it.result_id(), rule.exemption) && stage.AnswersFor(it))
        variables.push_back(it);
    });
    if (variables.empty()) continue;
    needs.features.push_back(
        {.any_of = {rule.feature, vk::Extension::KHR_format_feature_flags2, vk::Condition::Api(3)},
         .what = rule.what,
         .vuid = std::string(rule.vuid),
         .site = stage.SiteOf(variables.front()),
         .variables = stage.SitesOf(variables),
         .help = std::string(rule.help)});
  }
}

// A format's name spells its channels, as in Rg16f and R11fG11fB10f.
uint32_t ChannelCount(std::string_view format) {
  const std::string name = absl::AsciiStrToLower(format);
  return std::ranges::count_if(std::string_view("rgba"), [&](char channel) {
    return name.find(channel) != std::string::npos;
  });
}

void AddShortWrites(const Stage& stage, DeviceNeeds& needs) {
  const Module& module = stage.module;
  stage.ForEachCandidate({Op::OpImageWrite}, [&](Instruction it) {
    const uint32_t components = ComponentCount(module.TypeOf(it.arg(2)));
    const ImageType image = ImageType::Of(module, module.TypeOf(it.arg(0)));
    if (components >= 4 || image.format() == spv::ImageFormat::Unknown) return;
    const std::string_view format = NameOf(OperandKind::kImageFormat, image.format());
    const uint32_t channels = ChannelCount(format);
    if (components >= channels || !stage.AnswersFor(it)) return;
    needs.faults.push_back({absl::StrCat("OpImageWrite gives ", components, " of the ", channels,
                                         " components of an ", format, " image"),
                            "VUID-RuntimeSpirv-OpImageWrite-07112", stage.SiteOf(it)});
  });
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  AddFormatless(stage, needs);
  AddShortWrites(stage, needs);
}

}  // namespace

const DevicePass device_passes::kImageFormats = {Run};

}  // namespace spvfit
