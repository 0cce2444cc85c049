#include "analyzer/input/part_names.h"

#include <random>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "analyzer/input/demangle.h"
#include "analyzer/input/object_files.h"
#include "gtest/gtest.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

std::string Listed(const std::vector<PartNames>& parts) {
  return absl::StrJoin(parts, "; ", [](std::string* out, const PartNames& names) {
    *out += names.empty() ? "-" : absl::StrJoin(names, " ");
  });
}

// Each "@" stands for a module's words.
std::string NamesInText(std::string_view pattern) {
  const std::string text = absl::StrReplaceAll(
      pattern, {{"@", "0x07230203, 0x10000, 0, 1, 0, 0x20011, 1, 0x20011, 5, 0x3000E, 0, 1"}});
  return Listed(NamesOfParts(text, FindArrays(text)));
}

TEST(PartNames, ComeFromDeclarations) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"#pragma once\n#include <x.h>\nconst uint32_t a[] = {@};\nunsigned b[N * 4]={@};", "a; b"},
      {"int a[] = {@}, b[] = {@};", "a; b"},
      {"alignas(4) static const int a[12] __attribute__((aligned(4))) PROGMEM = {@};", "a"},
      {"static [[maybe_unused]] const std::array<uint32_t, 12> a = {{@}};", "a"},
      {"namespace n {\nconst std::vector<uint32_t> a{@};\nauto b = to_array<T>({@});\n}", "a; b"},
      {"struct S { public: static constexpr int a[] = {@}; }; int S::b[] = {@};", "a; b"},
      {"#[rustfmt::skip]\npub const A: [u32; 12] = [@];\nstatic B: &'static [u32] = &[@];", "A; B"},
      {"#if 0\n%1 = OpString (\n#endif\n\nconst unsigned char g_main[] = {@};", "g_main"},
      {"#define A \\\r\n {@}\n#define N 3\nint b[] = {@};", "A; b"},
      {"T& operator=(T) { f(); }\nint a[] = {@};", "a"},
      {"Shader all[] = {{\"x\", .code = {@}}, {\"y\", {@}}};", "all~1 all; all~2 all"},
      {"int a[] = {1, 2, @};", "a"},
      {"@", "-"},
      {"int a[] = {@}; V f() { return {@}; }", "a; -"},
  };
  for (const auto& [text, names] : cases) EXPECT_EQ(NamesInText(text), names) << text;
}

std::string Object(std::string_view name) {
  return Contents(absl::StrCat("testdata/objects/", name, ".bin"));
}

TEST(PartNames, ComeFromSymbols) {
  const std::string blur = "shaders::blur blur _ZN7shaders4blurE";
  const std::string common = absl::StrCat("plain; ", blur, "; code _ZL4code");
  const std::string elf = absl::StrCat("plain same; ", blur, "; code _ZL4code; wrapped");
  const auto twice = [&](int n) {
    return absl::StrCat("shaders::blur~", n, " ", blur, "; code~", n, " code _ZL4code");
  };
  const std::vector<std::pair<std::string_view, std::string>> cases = {
      {"elf64", elf},
      {"elf32", elf},
      {"elf_big_endian", elf},
      {"elf_stripped_library", absl::StrCat("plain same; ", blur, "; -; wrapped")},
      {"mach_o", common},
      {"coff32", common},
      {"coff64", "plain; shaders::blur blur; code"},
      {"pe", "plain; shaders::blur blur; -"},
      {"archive_bsd", common},
      {"archive_gnu",
       absl::StrCat("same plain; ", twice(1), "; wrapped; plain~1 plain; ", twice(2))},
      {"universal", absl::StrCat("plain~1 plain; ", twice(1), "; plain~2 plain; ", twice(2))},
  };
  std::mt19937 random(1);
  for (const auto& [name, names] : cases) {
    const std::string file = Object(name);
    EXPECT_EQ(Listed(NamesOfParts(file, FindEmbedded(file))), names) << name;

    for (int i = 0; i < 200; ++i) {
      std::string damaged = file.substr(0, i % 4 == 0 ? 1 + (random() % file.size()) : file.size());
      for (int k = 0; k < 8; ++k) damaged[random() % damaged.size()] = static_cast<char>(random());
      for (const ObjectSymbol& symbol : ObjectSymbolsOf(damaged))
        ASSERT_LT(symbol.offset, damaged.size()) << name;
    }
  }
}

TEST(PartNames, AreDemangled) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"_ZN2nsL4codeE", "ns::code"},
      {"_ZN12_GLOBAL__N_14codeE", "code"},
      {"_Z4codeB5cxx11", "code"},
      {"_ZZNK1A3getEPN2ns1TEE4code_0", "A::get::code"},
      {"_ZN3app4BLUR17h0123456789abcdefE.llvm.12", "app::BLUR"},
      {"code.lto_priv.0", "code"},
      {"?code@inner@outer@@3QBIB", "outer::inner::code"},
      {"?code@?1??get@@YAXXZ@4QBIB", "code"},
      {"_ZN1AILi1EE4codeE", "_ZN1AILi1EE4codeE"},
      {"_ZN99codeE", "_ZN99codeE"},
      {"_Z99999999999999999999999a", "_Z99999999999999999999999a"},
  };
  for (const auto& [symbol, name] : cases) EXPECT_EQ(VariableNameOf(symbol), name);
}

}  // namespace
}  // namespace spvfit
