#include "support/yaml/document.h"

#include <random>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "gtest/gtest.h"

namespace spvfit {
namespace {

using namespace std::string_literals;

std::string Outline(const YamlNode& node) {
  if (node.kind == YamlNode::kNull) return "~";
  if (node.kind == YamlNode::kScalar) return node.text;
  const std::string children = absl::StrJoin(
      node.children, "|", [](std::string* out, const YamlNode* child) { *out += Outline(*child); });
  return node.kind == YamlNode::kList ? "[" + children + "]" : "{" + children + "}";
}

std::string Parsed(std::string_view text, size_t max_values = kMaxYamlValues) {
  const auto document = ParseYaml(text, "f", max_values);
  return document.ok() ? Outline(document->front()) : std::string(document.status().message());
}

std::string Widened(std::u16string_view text, size_t unit_bytes, bool big_endian) {
  std::string bytes;
  for (const uint32_t unit : text) {
    for (size_t i = 0; i < unit_bytes; ++i)
      bytes += static_cast<char>(unit >> (8 * (big_endian ? unit_bytes - 1 - i : i)));
  }
  return bytes;
}

TEST(Yaml, ReadsEveryWayOfWritingOneDocument) {
  for (const char* text : {"a: b\nc: [d]", " a: b\n c: [d]\n", "---\na: b\nc:\n- d\n...\n",
                           "a: b\nc: [d]\n---\n# end\n", "%YAML 1.2\n---\n{a: b, c: [d]} # end",
                           "a: b # note\rc: [d]\r", "a: 'b'\r\nc: [\"d\"]\r\n",
                           "\xEF\xBB\xBF\xEF\xBB\xBF# \xE9\na: !!str b\nc: &x [d]\n"})
    EXPECT_EQ(Parsed(text), "{a|b|c|[d]}") << text;
  EXPECT_EQ(Parsed(""), "~");
  EXPECT_EQ(Parsed("a: &x [b]\nc: *x\nd:"), "{a|[b]|c|[b]|d|~}");
  EXPECT_EQ(Parsed("a: \"b\n  c: d\ne\""), "{a|b c: d e}");
}

TEST(Yaml, ReadsEveryEncodingWhole) {
  const std::vector<std::pair<size_t, bool>> encodings = {
      {2, false}, {2, true}, {4, false}, {4, true}};
  for (const auto& [unit_bytes, big_endian] : encodings) {
    for (const std::u16string& mark : {u""s, u"\uFEFF"s}) {
      const std::string text = Widened(mark + u"a: \u00E9\r\nc: d\r\n", unit_bytes, big_endian);
      EXPECT_EQ(Parsed(text), "{a|\u00E9|c|d}");
      EXPECT_EQ(Parsed(text + Widened(u"---\ne: f", unit_bytes, big_endian)),
                "f:3: a second YAML document starts here; a file holds one");
      EXPECT_EQ(Parsed(text + "e"),
                absl::StrCat("f starts as UTF-", 8 * unit_bytes, " text, but is damaged"));
    }
  }
  EXPECT_EQ(Parsed(Widened(u"a: \U0001F600", 2, false)), "{a|\U0001F600}");
  EXPECT_EQ(Parsed("a\0:\0 \0\x3D\xD8"s), "f starts as UTF-16 text, but is damaged");
}

TEST(Yaml, RefusesWhatWouldBeCutShort) {
  const std::string outside =
      "not valid YAML: this lies outside what starts on line 1; check the indentation and brackets";
  const std::string unclosed = "not valid YAML: a quote is not closed";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {" a: b\nc: d\n", "2: " + outside},
      {"{a: b}\nc: d\n", "2: " + outside},
      {"{a: b},\n", "1: " + outside},
      {"a: b\nc: \"d\ne: f\n", "2: " + unclosed},
      {"a: b\nc: 'd\ne: f\n  ", "2: " + unclosed},
      {"a: \"b\nc: d # 6\"\n", "1: " + unclosed},
      {"- a: &x 'b\n- c: d'\n", "1: " + unclosed},
      {"a: b\n---\n- c\n", "2: a second YAML document starts here; a file holds one"},
      {"a: b\n...\nc\n", "2: a second YAML document starts here; a file holds one"},
      {"a: b\n%c: d\n", "2: not valid YAML: a line starts with %; comments take #"},
      {"a: b\n\x04\nc: d", "2: not valid YAML: a control character; is the file text?"},
      {"a: b\n\0c: d"s, "2: not valid YAML: a control character; is the file text?"},
      {"a: [!b c]", "1: unknown YAML tag '!b'; put quotes around text that starts with !"},
      {"```yaml\na: b\n```", "1: not valid YAML: unknown token; remove the ``` lines of Markdown"},
      {"a: &x [*x]", "1: an alias lies within the value that it stands for"},
  };
  for (const auto& [text, fault] : cases) EXPECT_EQ(Parsed(text), "f:" + fault) << text;
}

TEST(Yaml, BoundsValuesWithAliasesExpanded) {
  const auto over = [](int limit) {
    return absl::StrCat("f:1: over the limit of ", limit, " values, with aliases expanded");
  };
  EXPECT_EQ(Parsed("[&x [a, b], *x]", 7), "[[a|b]|[a|b]]");
  EXPECT_EQ(Parsed("[&x [a, b], *x]", 6), over(6));
  EXPECT_EQ(Parsed(std::string(127, 'a'), 2), std::string(127, 'a'));
  EXPECT_EQ(Parsed(std::string(128, 'a'), 2), over(2));
}

TEST(Yaml, NoSlipLosesALaterLine) {
  const std::string sample =
      "a: b\nc:\n  - d\n  - {e: \"f\", g: [h]}\ni: 'j' # k\nl: |\n  m\nn: o\n";
  constexpr std::string_view kSlips = " \t\n\r\"'[]{},:-#%&*!|>?@`\\.";
  std::mt19937 random(1);
  int accepted = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text = sample;
    for (size_t slips = 1 + (random() % 2); slips > 0; --slips) {
      const size_t at = random() % (text.size() - 1);
      const size_t erased = random() % 2;
      text.replace(at, erased, 1, kSlips[random() % kSlips.size()]);
    }
    const auto document = ParseYaml(text + "last: line\n", "f");
    if (!document.ok()) continue;
    ++accepted;
    EXPECT_TRUE(absl::StrContains(Outline(document->front()), "line")) << text;
  }
  EXPECT_GT(accepted, 300);
}

}  // namespace
}  // namespace spvfit
