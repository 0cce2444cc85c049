#include "spvfit/jobs/job_codec.h"

#include "support/bytes/codec.h"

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

// cereal seeks the function in the namespace of each type.
namespace vk {
using spvfit::serialize;  // NOLINT(misc-unused-using-decls)
}

// Jobs hold these, and padding would give equal jobs unequal keys.
static_assert(std::has_unique_object_representations_v<Amount> &&
              std::has_unique_object_representations_v<Site>);

template <typename Job>
std::string JobCodec<Job>::EncodeJob(const Job& job) {
  return Encode(job).append(Job::kName);
}

template <typename Job>
std::string JobCodec<Job>::EncodeOutcome(const Outcome& outcome) {
  return Encode(outcome);
}

template <typename Job>
auto JobCodec<Job>::DecodeOutcome(std::string bytes) -> std::optional<Outcome> {
  return Decode<Outcome>(std::move(bytes));
}

template struct JobCodec<ExtractJob>;
template struct JobCodec<DescribeJob>;
template struct JobCodec<FixJob>;
template struct JobCodec<CompileJob>;

}  // namespace spvfit
