// Text in parts, so that a large report is written without ever being copied into one string.
#pragma once

#include <forward_list>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace spvfit {

class Rope {
 public:
  Rope() = default;
  // NOLINTNEXTLINE(*-explicit-*): a string is a rope of one part
  Rope(std::string text) { Keep(std::move(text)); }

  // A copy's parts would point into the original.
  Rope(const Rope&) = delete;
  Rope& operator=(const Rope&) = delete;
  Rope(Rope&&) = default;
  Rope& operator=(Rope&&) = default;
  ~Rope() = default;

  // The text must outlive the rope.
  void Refer(std::string_view text) {
    if (!text.empty()) parts_.push_back(text);
  }
  void Keep(std::string text) { Refer(kept_.emplace_front(std::move(text))); }

  std::span<const std::string_view> parts() const { return parts_; }

  // Writes the parts in order.
  void operator()(std::ostream& out) const {
    for (const std::string_view part : parts_) out << part;
  }

 private:
  std::forward_list<std::string> kept_;
  std::vector<std::string_view> parts_;
};

}  // namespace spvfit
