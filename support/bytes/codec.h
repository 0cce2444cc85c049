// Turns values into bytes and back, for a worker's replies and the cache. A struct needs no code of
// its own: its members are found by reflection, so none can be forgotten. The bytes are only for
// the same build of the program.

#pragma once

#include <array>
#include <exception>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>

#include "boost/pfr/core.hpp"
#include "cereal/archives/binary.hpp"
#include "cereal/types/array.hpp"
#include "cereal/types/map.hpp"
#include "cereal/types/optional.hpp"
#include "cereal/types/string.hpp"
#include "cereal/types/utility.hpp"
#include "cereal/types/variant.hpp"
#include "cereal/types/vector.hpp"

namespace spvfit {

// Set this for a type that reflection cannot take apart, to have its bytes copied as they are.
template <typename T>
inline constexpr bool kIsCodedAsBytes = false;

template <typename T>
inline constexpr bool kIsArray = false;
template <typename T, size_t kSize>
inline constexpr bool kIsArray<std::array<T, kSize>> = true;

// cereal finds this by its name.
template <typename Archive, typename T>
  requires(kIsCodedAsBytes<T> || (std::is_aggregate_v<T> && !kIsArray<T>))
void serialize(Archive& archive, T& value) {
  if constexpr (kIsCodedAsBytes<T>) {
    static_assert(std::is_trivially_copyable_v<T>);
    archive(cereal::binary_data(&value, sizeof value));
  } else {
    boost::pfr::for_each_field(value, [&](auto& field) { archive(field); });
  }
}

template <typename T>
std::string Encode(const T& value) {
  std::ostringstream stream;
  cereal::BinaryOutputArchive archive(stream);
  archive(value);
  return std::move(stream).str();
}

// Empty if the bytes end too soon or too late. Other damage is for a checksum to find.
template <typename T>
std::optional<T> Decode(std::string bytes) try {
  std::istringstream stream(std::move(bytes));
  std::optional<T> value(std::in_place);
  cereal::BinaryInputArchive archive(stream);
  archive(*value);
  if (stream.rdbuf()->in_avail() > 0) value.reset();
  return value;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace spvfit
