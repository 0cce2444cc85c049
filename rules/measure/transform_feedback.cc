// Vertex streams, and the data that transform feedback captures.

#include <map>
#include <set>

#include "absl/strings/str_cat.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using spv::Decoration;
using enum vk::Property;

void AddEmittedStreams(const Stage& stage, DeviceNeeds& needs) {
  std::set<int64_t> emitted;
  stage.ForEach({Op::OpEmitVertex, Op::OpEmitStreamVertex, Op::OpEndStreamPrimitive},
                [&](Instruction it) {
                  Amount stream;
                  if (!it.is(Op::OpEmitVertex)) {
                    stream = AmountOf(stage, it.arg(0));
                    AddLimit(needs, {.limit = maxTransformFeedbackStreams,
                                     .amount = stream + 1,
                                     .unit = "vertex streams",
                                     .vuid = "VUID-RuntimeSpirv-OpEmitStreamVertex-06310",
                                     .site = stage.SiteOf(it),
                                     .inputs = {it.arg(0)}});
                  }
                  if (it.is(Op::OpEndStreamPrimitive) || !stream.exact()) return;
                  emitted.insert(stream.value());
                  if (emitted.size() > 1 && !stage.Mode(spv::ExecutionMode::OutputPoints)) {
                    needs.Require({vk::Condition::Bits(transformFeedbackStreamsLinesTriangles)},
                                  "emitting lines or triangles to several streams",
                                  "VUID-RuntimeSpirv-transformFeedbackStreamsLinesTriangles-06311",
                                  stage.SiteOf(it));
                  }
                });
}

// Gathers the outputs' decorations, which may be on a variable or on the members of its block.
class Captures {
 public:
  Captures(const Stage& stage, DeviceNeeds& needs)
      : stage_(stage), decorations_(stage.module.decorations()), needs_(needs) {}

  void AddVariable(Instruction variable) {
    const Instruction type = DataTypeOf(stage_.module, variable);
    const Instruction block = WithoutArrays(stage_.module, type);
    const bool by_member = block.is(Op::OpTypeStruct) &&
                           !decorations_.All(Decoration::Offset, block.result_id()).empty() &&
                           IsBlock(stage_.module, block);
    AddOutput(variable, variable.result_id(), Decorations::kWhole, by_member ? Instruction() : type,
              1);
    if (!block.is(Op::OpTypeStruct)) return;
    // Each element of an array of blocks has a buffer of its own.
    for (uint32_t member = 0; member < block.args().size(); ++member) {
      AddOutput(variable, block.result_id(), member,
                by_member ? PartAt(stage_.module, block, member) : Instruction(),
                stage_.layouts[type].elements);
    }
  }

  void AddStreamTotals() {
    std::map<uint32_t, std::vector<Term>> streams;
    for (const auto& [key, buffer] : buffers_) streams[key.first].push_back(buffer);
    for (auto& [stream, buffers] : streams) {
      AddLimit(needs_,
               {.limit = maxTransformFeedbackStreamDataSize,
                .amount = SumOf(buffers),
                .unit = "bytes of captured data in one stream",
                .vuid = "VUID-RuntimeSpirv-XfbBuffer-06309",
                .site = LargestOf(buffers),
                .terms = buffers,
                .arithmetic = absl::StrCat("where each buffer of stream ", stream, " ends")});
    }
  }

 private:
  // Whether an output is a built-in that the stage writes, and that must be in the rasterized
  // stream.
  bool IsRasterized(Id target, uint32_t member) const {
    using spv::BuiltIn;
    const auto value = decorations_.Find(target, Decoration::BuiltIn, member);
    const spv::BuiltIn it = value ? static_cast<spv::BuiltIn>(*value) : spv::BuiltIn::Max;
    return (it == BuiltIn::Position || it == BuiltIn::PointSize || it == BuiltIn::ClipDistance ||
            it == BuiltIn::CullDistance) &&
           FirstAccessToOutput(stage_, it);
  }

  // `type` is null for what is not captured as one piece.
  void AddOutput(Instruction variable, Id target, uint32_t member, Instruction type,
                 Amount buffer_count) {
    const auto inherited = [&](Decoration kind) {
      const auto own = decorations_.Find(target, kind, member);
      return own ? own : decorations_.Find(variable.result_id(), kind);
    };
    const Site site = stage_.SiteOf(variable);
    const auto stream = inherited(Decoration::Stream);
    if (stream)
      AddLimit(needs_, {maxTransformFeedbackStreams, Amount(*stream) + 1, "vertex streams",
                        "VUID-RuntimeSpirv-Stream-06312", site});
    if (stream > 0U && IsRasterized(target, member)) {
      needs_.Require({vk::Condition::Bits(transformFeedbackRasterizationStreamSelect)},
                     "rasterizing a vertex stream other than 0",
                     "VUID-VkGraphicsPipelineCreateInfo-rasterizationStream-02320", site);
    }
    AddLimit(needs_,
             {maxTransformFeedbackBufferDataStride, inherited(Decoration::XfbStride).value_or(0),
              "bytes as a transform feedback stride", "VUID-RuntimeSpirv-XfbStride-06313", site});

    const auto buffer = inherited(Decoration::XfbBuffer);
    const auto offset = decorations_.Find(target, Decoration::Offset, member);
    if (!type || !buffer || !offset) return;
    AddLimit(needs_,
             {maxTransformFeedbackBuffers, buffer_count + *buffer, "transform feedback buffers",
              "VUID-vkCmdBindTransformFeedbackBuffersEXT-firstBinding-02356", site});
    const Amount size = stage_.layouts[type].decorated;
    const Amount end = size + *offset;
    AddLimit(needs_, {.limit = maxTransformFeedbackBufferDataSize,
                      .amount = end,
                      .unit = "bytes of captured data in one buffer",
                      .vuid = "VUID-RuntimeSpirv-Offset-06308",
                      .site = site,
                      .arithmetic = absl::StrCat(size.value(), " bytes at offset ", *offset,
                                                 " of buffer ", *buffer),
                      .inputs = {type.result_id()}});
    Term& last = buffers_.try_emplace({stream.value_or(0), *buffer}, Term{site}).first->second;
    const Term own = {site, end * buffer_count};
    last = {LargestOf({{last, own}}), Max(last.amount, own.amount)};
  }

  const Stage& stage_;
  const Decorations& decorations_;
  DeviceNeeds& needs_;
  // The output that ends last, by stream and buffer.
  std::map<std::pair<uint32_t, uint32_t>, Term> buffers_;
};

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (stage.Is({spv::ExecutionModel::Geometry})) AddEmittedStreams(stage, needs);
  if (const Instruction mode = stage.Mode(spv::ExecutionMode::Xfb); mode && HasWorkgroups(stage)) {
    needs.faults.push_back({"a task or mesh shader cannot use transform feedback",
                            "VUID-VkGraphicsPipelineCreateInfo-None-02322", stage.SiteOf(mode)});
  }
  const Decorations& decorations = stage.module.decorations();
  if (decorations.All(Decoration::XfbBuffer).empty() &&
      decorations.All(Decoration::XfbStride).empty() && decorations.All(Decoration::Stream).empty())
    return;
  Captures captures(stage, needs);
  for (const Instruction variable : stage.Variables(spv::StorageClass::Output))
    captures.AddVariable(variable);
  captures.AddStreamTotals();
}

}  // namespace

const DevicePass device_passes::kTransformFeedback = {.run = Run, .measures = true};

}  // namespace spvfit
