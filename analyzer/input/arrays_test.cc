#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "analyzer/input/near_miss.h"
#include "analyzer/input/parts.h"
#include "gtest/gtest.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

std::string Formatted(std::string_view format, uint32_t number) {
  return absl::StrFormat(*absl::ParsedFormat<absl::FormatConversionCharSet::kIntegral>::New(format),
                         number);
}

std::string Binary() { return BytesOf(LoadText(Snippet("; Version: 1.0"))); }

std::string Words(std::string_view format = "0x%x") {
  const Module module = LoadText(Snippet("; Version: 1.0"));
  return absl::StrJoin(module.words(), ", ",
                       [&](std::string* out, uint32_t word) { *out += Formatted(format, word); });
}

std::string Bytes(std::string_view format, std::string_view separator = ", ") {
  return absl::StrJoin(Binary(), separator,
                       [&](std::string* out, uint8_t byte) { *out += Formatted(format, byte); });
}

// What becomes of the text, which follows a plain array in a header.
std::string Outcome(const std::string& text) {
  const std::string header = absl::StrCat("int a[] = {", Words(), "};\n", text);
  std::vector<std::string> outcomes;
  for (const std::string_view part : FindArrays(header)) {
    // A part is read again on its own.
    const Parts again = FindArrays(part);
    const auto bytes = DecodeArray(again.size() == 1 ? again.front() : "");
    outcomes.emplace_back(!bytes.ok()          ? bytes.status().message()
                          : *bytes == Binary() ? "read"
                                               : "misread");
  }
  EXPECT_EQ(outcomes.at(0), "read");
  return absl::StrJoin(outcomes.begin() + 1, outcomes.end(), "; ");
}

TEST(Arrays, AMissingCommaIsOneFault) {
  const std::string text = "int b[] = {0x07230203, 66 04, 0, 11, 0, 0x20011, 1, 0x3000E, 0, 1};";
  EXPECT_EQ(FindArrays(text), Parts{std::string_view(text).substr(10, text.size() - 12)});
}

TEST(Arrays, AreReadWhateverSurroundsThem) {
  const std::string array = "int b[] = {" + Words() + "};";
  const std::vector<std::string> texts = {
      "char* glob = \"shaders/*.comp\";\n" + array + "/* end */",
      "char* url = \"http://a\"; " + array,
      "char quote = '\"'; " + array,
      "auto raw = R\"x(\n/* )\" )x\"; " + array + "/* end */",
      "let raw = r#\"\n/* \" \"#; fn f<'a>() {} " + array + "/* end */",
      "#include <all/*.h>\n" + array,
      "// note\r" + array,
      "#define B { \\\r\n" + absl::StrReplaceAll(Words(), {{",", ", \\\n"}}) + " }",
      "#define B " + Words() + "\n#define C 1",
      "int b[] = {" + Words("%#o") + "};",
      "char b[] = {" + Bytes("'\\x%02x'") + "};",
      "char b[] = {70, 83, 72, " + Bytes("%d") + ", 0, 16, 0};",
      "int b[] = {1234, " + Words() + "};",
  };
  for (const std::string& text : texts) EXPECT_EQ(Outcome(text), "read") << text;
  EXPECT_EQ(Outcome("int b[] = {" + Words() + ", " + Words() + "};"), "read; read");
}

TEST(Arrays, ThatCannotBeReadAreReported) {
  const auto edited = [](std::string_view from, std::string_view to) {
    std::string words = Words();
    return "int b[] = {" + words.replace(words.find(from), from.size(), to) + "};";
  };
  const auto has = [](std::string_view token) {
    return absl::StrCat("the array holds SPIR-V, but has '", token,
                        "' where only plain numbers and commas can be read");
  };
  const std::string headless =
      "the array holds SPIR-V, but not after a header of plain numbers that starts with the magic "
      "number, as words or bytes";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {edited("0x7230203", "SpvMagicNumber"), headless},
      {edited("0x7230203", "0x7230204"), headless},
      {edited("0x10000", "VERSION"), headless},
      {edited("0x20011", "CAPABILITY"), has("CAPABILITY")},
      {edited("0x100fd", "\n#if A\n0x100fd\n#endif\n"), has("#")},
      {edited("0x100fd,", "0x100fd"), has("0x10038")},
      {edited("0x100fd", "0x10000 | 0xfd"), has("|")},
      {edited("0x100fd", "0x1000000fd"),
       "the array has a number that is too large for its elements"},
      {"byte[] b = {" + Bytes("(byte) %d") + "};", has("(")},
      {"int b[] = {" + Words("uint32_t(%d)") + "};", has(")")},
      {"char b[] = \"" + Bytes("\\x%02x", "") + "\";",
       has(R"("\x03\x02\x23\x07\x00\x00\x01\x00\x00\x0)")},
  };
  for (const auto& [text, fault] : cases) EXPECT_EQ(Outcome(text), fault) << text;
}

TEST(Arrays, OfOtherThingsAreLeftAlone) {
  EXPECT_EQ(Outcome("int magic = 0x07230203; char m[] = \"\\x03\\x02\\x23\\x07\";\n"
                    "enum { A = 0x07230203, B = 1 }; int t[] = {0, 0x20011, 1, 2, 0x3000e};\n"
                    "/* int old[] = {" +
                    Words() + "}; */"),
            "");
}

TEST(NearMiss, NamesAModuleThatWasSavedAsText) {
  const auto saved = [](bool keeps_characters) {
    std::string text;
    for (const uint8_t byte : Binary()) {
      const std::string latin1 = {static_cast<char>(0xC0 | byte >> 6),
                                  static_cast<char>(0x80 | (byte & 0x3F))};
      text += byte < 0x80 ? std::string(1, byte) : keeps_characters ? latin1 : "\uFFFD";
    }
    return text;
  };
  for (const std::string& text : {saved(true), saved(false), "\uFEFF" + saved(false)}) {
    EXPECT_EQ(NameNearMiss(text),
              "the module was damaged by being saved as UTF-8 text; make it again, and copy it as "
              "binary data");
  }
  EXPECT_EQ(NameNearMiss(Binary() + "x"), std::nullopt);
}

}  // namespace
}  // namespace spvfit
