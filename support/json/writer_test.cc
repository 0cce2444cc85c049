#include "support/json/writer.h"

#include <random>
#include <sstream>
#include <vector>

#include "gtest/gtest.h"
#include "nlohmann/json.hpp"

namespace spvfit {
namespace {

std::string Written(std::string_view text, JsonStyle style = {}) {
  std::ostringstream out;
  JsonWriter(out, style).Value(text);
  return out.str();
}

std::string Sample(JsonStyle style) {
  std::ostringstream out;
  JsonWriter json(out, style);
  json.Object([&] {
    json.Member("numbers", std::vector{-1, 2});
    json.Member("none", std::optional<int>());
    json.MemberUnlessEmpty("absent", std::string());
    json.Key("empty").Object([] {});
    json.Key("lines").Lines([&] {
      json.Value(true);
      json.Value("text");
    });
  });
  return out.str();
}

TEST(JsonWriterTest, LaysOutADocument) {
  EXPECT_EQ(Sample({}),
            "{\"numbers\":[-1,2],\"none\":null,\"empty\":{},\"lines\":[\ntrue,\n\"text\"\n]}");
  EXPECT_EQ(Sample({.indented = true}), nlohmann::ordered_json::parse(Sample({})).dump(2));
}

TEST(JsonWriterTest, EscapesAnyBytesAsNlohmannDoes) {
  constexpr std::string_view kBytes = "a <\"\\\n\t\x01\x7f\x80\x8f\xa9\xc3\xe2\xed\xf0\x9f\xff";
  std::mt19937 random(1);
  for (int i = 0; i < 2000; ++i) {
    std::string text(random() % 10, ' ');
    for (char& c : text) c = kBytes[random() % kBytes.size()];
    ASSERT_EQ(Written(text), nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/true,
                                                       nlohmann::json::error_handler_t::replace));
  }
}

TEST(JsonWriterTest, EscapesWhatALogOrAPageWouldObey) {
  EXPECT_EQ(Written("a#1 ##[error] ###["), R"("a#1 \u0023\u0023[error] \u0023\u0023#[")");
  EXPECT_EQ(Written("</script>", {.in_html = true}), R"("\u003c/script>")");
}

TEST(JsonWriterTest, KeepsLittleOfALongDocument) {
  std::ostringstream out;
  JsonWriter json(out);
  json.Array([&] {
    for (int i = 0; i < 1000; ++i) json.Value(std::string(1000, 'x'));
    EXPECT_GT(out.view().size(), 900'000U);
  });
  EXPECT_EQ(nlohmann::json::parse(out.str()).size(), 1000U);
}

}  // namespace
}  // namespace spvfit
