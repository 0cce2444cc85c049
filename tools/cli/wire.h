// Passes values between processes of this same program, as bytes.
#pragma once

#include <cstring>
#include <ranges>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace spvfit {

// Takes plain values, strings, vectors, and structs whose Fields() ties their members.
template <typename T>
void Encode(T& value, std::string& out) {
  if constexpr (std::is_same_v<T, std::string>) {
    size_t size = value.size();
    Encode(size, out);
    out += value;
  } else if constexpr (std::ranges::range<T>) {
    size_t size = value.size();
    Encode(size, out);
    for (auto& item : value) Encode(item, out);
  } else if constexpr (std::is_scalar_v<T>) {
    out.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else {
    std::apply([&](auto&... fields) { (Encode(fields, out), ...); }, value.Fields());
  }
}

// Consumes what Encode() wrote.
template <typename T>
T Decode(std::string_view& in) {
  T value{};
  if constexpr (std::is_same_v<T, std::string>) {
    const auto size = Decode<size_t>(in);
    value = in.substr(0, size);
    in.remove_prefix(size);
  } else if constexpr (std::ranges::range<T>) {
    value.resize(Decode<size_t>(in));
    for (auto& item : value) item = Decode<typename T::value_type>(in);
  } else if constexpr (std::is_scalar_v<T>) {
    std::memcpy(&value, in.data(), sizeof value);
    in.remove_prefix(sizeof value);
  } else {
    std::apply([&]<typename... Fields>(Fields&... fields) { ((fields = Decode<Fields>(in)), ...); },
               value.Fields());
  }
  return value;
}

}  // namespace spvfit
