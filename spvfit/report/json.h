// What the JSON reports share.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nlohmann/json.hpp"
#include "spvfit/report/format.h"

namespace spvfit {

using Json = nlohmann::ordered_json;

// On one line. Bytes that are not UTF-8 become U+FFFD, and all but ASCII is escaped.
std::string Dump(const Json& json);

// The same for one string, and quicker.
std::string Quoted(std::string_view text);

template <typename T>
Json OrNull(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

// Adds the keys that say where.
void AddLocation(std::string_view path, const Location& location, Json& json);

Json FindingsJson(const ReportContext& context, std::string_view path, const Findings& findings);

// Appends a dumped object with one more member: a list of dumped items, one to a line.
void AppendWithList(std::string object, std::string_view key,
                    std::span<const std::string_view> items, Rope& rope);

std::vector<std::string_view> PiecesOf(std::span<const Outcome> outcomes, size_t piece);

// `head`, with the pieces of the outcomes as its "modules".
Rope JsonDocument(const Json& head, std::span<const Outcome> outcomes, size_t piece);

}  // namespace spvfit
