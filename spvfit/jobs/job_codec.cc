#include "spvfit/jobs/job_codec.h"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "support/bytes/codec.h"
#include "support/text/errors.h"

namespace spvfit {

template <typename T, size_t kCount>
inline constexpr bool kIsCodedAsBytes<EnumSet<T, kCount>> = true;
template <typename T>
inline constexpr bool kIsCodedAsBytes<AnyOf<T>> = true;
template <>
inline constexpr bool kIsCodedAsBytes<Amount> = true;
template <>
inline constexpr bool kIsCodedAsBytes<Site> = true;
template <>
inline constexpr bool kIsCodedAsBytes<Declared> = true;
template <>
inline constexpr bool kIsCodedAsBytes<Triple> = true;
template <>
inline constexpr bool kIsCodedAsBytes<Comparison> = true;
template <>
inline constexpr bool kIsCodedAsBytes<vk::Condition> = true;
template <>
inline constexpr bool kIsCodedAsBytes<StageVariable> = true;
template <>
inline constexpr bool kIsCodedAsBytes<StageBuiltIn> = true;
template <>
inline constexpr bool kIsCodedAsBytes<StageBinding> = true;
template <>
inline constexpr bool kIsCodedAsBytes<PushConstant> = true;

// cereal seeks the function in the namespace of each type.
namespace vk {
using spvfit::serialize;  // NOLINT(misc-unused-using-decls)
}

// Jobs hold these, and padding would give equal jobs unequal keys.
static_assert(std::has_unique_object_representations_v<Amount> &&
              std::has_unique_object_representations_v<Site>);

template <typename Job>
std::string JobCodec<Job>::EncodeJob(const Job& job) {
  return Encode(job);
}

template <typename Job>
std::optional<Job> JobCodec<Job>::DecodeJob(std::string bytes) {
  return Decode<Job>(std::move(bytes));
}

template <typename Job>
std::string JobCodec<Job>::EncodeOutcome(const Outcome& outcome) {
  return Encode(outcome);
}

template <typename Job>
auto JobCodec<Job>::DecodeOutcome(std::string bytes) -> std::optional<Outcome> {
  return Decode<Outcome>(std::move(bytes));
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): a type takes no parentheses
#define SPVFIT_DEFINE_CODEC(Job) template struct JobCodec<Job>;
SPVFIT_FOR_EACH_JOB(SPVFIT_DEFINE_CODEC)

// A SourceFile with no pointer in it.
struct PlainSourceFile {
  std::string text;
  // Empty if the file could be read.
  std::string error;
  // Positions in the tree.
  std::map<std::string, std::optional<size_t>> includes;
};

std::string EncodeTree(const SourceTree& tree) {
  absl::flat_hash_map<const SourceFile*, size_t> positions;
  for (size_t i = 0; i < tree.files.size(); ++i) positions[tree.files[i].get()] = i;
  std::vector<PlainSourceFile> files;
  files.reserve(tree.files.size());
  for (const auto& file : tree.files) {
    files.push_back({file->text, std::string(file->status.message())});
    for (const auto& [name, found] : file->includes)
      files.back().includes[name] =
          found != nullptr ? std::optional(positions.at(found)) : std::nullopt;
  }
  return Encode(files);
}

std::optional<SourceTree> DecodeTree(std::string bytes) {
  auto plain = Decode<std::vector<PlainSourceFile>>(std::move(bytes));
  if (!plain) return std::nullopt;
  std::vector<std::shared_ptr<SourceFile>> files(plain->size());
  std::ranges::generate(files, [] { return std::make_shared<SourceFile>(); });
  for (size_t i = 0; i < files.size(); ++i) {
    PlainSourceFile& from = (*plain)[i];
    files[i]->text = std::move(from.text);
    if (!from.error.empty()) files[i]->status = Failed(from.error);
    for (const auto& [name, position] : from.includes)
      files[i]->includes[name] = position ? files.at(*position).get() : nullptr;
  }
  return SourceTree{{files.begin(), files.end()}};
}

}  // namespace spvfit
