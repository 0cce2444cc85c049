// The forms in which people keep SPIR-V, the things that they mistake for it, and the stated
// limits.

#include <algorithm>
#include <regex>

#include "absl/strings/str_replace.h"
#include "analyzer/module/loader.h"
#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

// Its constant has a line feed among its bytes, and it gets a finding with an offset.
std::string Text() { return Snippet("OpCapability Int64\n%x = OpIAdd %u32 %u32_10 %u32_200"); }
std::string Binary() { return BytesOf(LoadText(Text())); }

std::string Swapped(std::string bytes) {
  for (auto word = bytes.begin(); word != bytes.end(); word += 4) std::reverse(word, word + 4);
  return bytes;
}

std::string Words(std::string_view suffix = "") {
  const Module module = LoadText(Text());
  return absl::StrJoin(module.words(), ",\n\t", [&](std::string* out, uint32_t word) {
    absl::StrAppend(out, "0x", absl::Hex(word, absl::kZeroPad8), suffix);
  });
}

std::string Bytes(bool hexadecimal) {
  return absl::StrJoin(Binary(), ", ", [&](std::string* out, uint8_t byte) {
    *out += hexadecimal ? absl::StrCat("0x", absl::Hex(byte, absl::kZeroPad2)) : absl::StrCat(byte);
  });
}

class InputsTest : public CliTest {
 protected:
  std::string Needs(std::string_view content) const {
    scratch.Write("shader", content);
    const ProcessResult result = Spvfit({"needs", "shader", "--per-op"});
    // Less the name of any array.
    return std::regex_replace(result.out, std::regex(R"(^shader#\w+)"), "shader") + result.err;
  }

  // The path of each module that a run finds.
  std::string Paths(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"needs", "--format=json"});
    const ProcessResult result = Spvfit(arguments);
    std::string paths = result.err;
    constexpr std::string_view kKey = "\n{\"path\":\"";
    for (size_t at = 0; (at = result.out.find(kKey, at)) != std::string::npos;) {
      at += kKey.size();
      absl::StrAppend(&paths, result.out.substr(at, result.out.find('"', at) - at), " ");
    }
    return absl::StrCat(paths, "exit ", result.status);
  }

  // The last line of what `needs` says, run in 1 GB and 5 seconds of processor time.
  std::string UnderCaps(const std::string& path) const {
    const ProcessResult result = RunProcess(
        {"bash", "-c", R"(ulimit -v 1048576 -t 5; exec "$0" needs "$1")", Program(), path},
        {scratch.path()});
    const std::string text = result.out + result.err;
    const size_t start = result.status == 1 ? text.find('\n') + 3 : 0;
    return result.status == 0 ? "loads" : text.substr(start, text.find('\n', start) - start);
  }
};

TEST_F(InputsTest, EveryOrdinaryFormGivesTheResultOfACleanFile) {
  const std::string clean = Needs(Binary());
  ASSERT_NE(clean.find("unneeded   Int64"), std::string::npos);
  const std::map<std::string, std::string> forms = {
      {"big-endian", Swapped(Binary())},
      {"padded", Binary() + std::string(7, '\0')},
      {"glslang -x", "\t// 1116.6.0\n\t" + Words() + "\n"},
      {"glslang --vn",
       "\t// 1116.6.0\n\t #pragma once\nconst uint32_t shader[] = {\n\t" + Words() + "\n};\n"},
      {"glslc -mfmt=c", "{" + Words() + "}\n"},
      {"dxc -Fh", "#if 0\n" + Text() + "#endif\n\nconst unsigned char g_main[] = {\r\n" +
                      Bytes(false) + "\r\n};"},
      {"xxd -i",
       "unsigned char a_spv[] = {\n  " + Bytes(true) + "\n};\nunsigned int a_spv_len = 208;\n"},
      {"Rust", "pub const MAGIC: u32 = 0x0723_0203;\npub static A: [u32; 52] = [ /* header */ " +
                   Words("_u32") + ",\n];"},
      {"assembly", Text()},
      {"Windows", "\xEF\xBB\xBF" + absl::StrReplaceAll(Text(), {{"\n", "\r\n"}, {" = ", "\t=\t"}})},
      {"directives",
       "; RUN: tool %s | FileCheck %s\n; CHECK: ; Version: 1.0\n; CHECK: OpMemoryModel\n" + Text()},
  };
  for (const auto& [name, content] : forms) EXPECT_EQ(Needs(content), clean) << name;
  EXPECT_EQ(Spvfit({"needs", "-", "--per-op"}, Binary()).out,
            "-" + clean.substr(std::string_view("shader").size()));
}

TEST_F(InputsTest, ModulesAreNamedByTheirSymbols) {
  scratch.Write("lib.so", Contents("testdata/objects/elf_stripped_library.bin"));
  scratch.Write("one.h", "int only[] = {" + Words() + "};");
  scratch.Write("list", "lib.so#wrapped\n");
  std::string text;
  const auto check = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"check", "--format=concise"});
    text += Transcript(arguments);
  };
  check({"--embedded", "lib.so", "one.h"});
  check({"lib.so#same", "lib.so#blur", "one.h#only", "@list"});
  check({"lib.so#[0-9]*"});
  check({"lib.so#absent"});
  text += Transcript({"check", "--format=json", "--ignore=unused-capability", "lib.so#*", "one.h"});
  scratch.Write("spvfit.yaml", R"(
paths: ["lib.so#*"]
exclude: ["*/wrap*"]
waivers: [{rule: unused-capability, paths: ["*#bl*", lib.so#same], reason: known}]
)");
  check({});
  ExpectSnapshot("testdata/cli/symbols.txt", text);
}

TEST_F(InputsTest, ALockFileKnowsAModuleByNameOrByOrdinal) {
  const std::string plain = absl::StrJoin(LoadText(Snippet("")).words(), ",");
  const std::string a = "int a[] = {" + Words() + "};\n";
  const std::string b = "int b[] = {" + plain + "};\n";
  const auto check = [&] {
    return Spvfit(
               {"check", "x.h", "--lock-file=l", "--ignore=unused-capability", "--format=concise"})
        .out;
  };
  scratch.Write("x.h", a + b);
  ASSERT_EQ(Spvfit({"lock", "x.h", "--lock-file=l"}).status, 0);
  const std::string by_name = scratch.Read("l");
  const std::string by_ordinal =
      absl::StrReplaceAll(by_name, {{"x.h#a", "x.h#module1"}, {"x.h#b", "x.h#module2"}});
  ASSERT_NE(by_name, by_ordinal);
  scratch.Write("l", by_ordinal);
  EXPECT_EQ(check(), "");

  scratch.Write("x.h", b + a);
  EXPECT_NE(check(), "");
  for (const char* path : {"x.h", "x.h#a"}) {
    ASSERT_EQ(Spvfit({"lock", path, "--lock-file=l"}).status, 0);
    EXPECT_EQ(scratch.Read("l"), by_name) << path;
  }
  scratch.Write("x.h", a + b);
  EXPECT_EQ(check(), "");
}

TEST_F(InputsTest, AFileMayHoldSeveralModules) {
  scratch.Write("two.h", "int a[] = {" + Words() + "};\nchar b[] = {" + Bytes(true) + "};");
  scratch.Write("two.spvasm",
                Text() + "; the second\n" + Snippet("; Version: 1.0\nOpCapability Int16"));
  scratch.Write("two.so",
                "\x7F"
                "ELF\x03\x02\x23\x07" +
                    std::string(9, '\0') + Binary() + "x" + Swapped(Binary()) +
                    Binary().substr(0, 180));
  const std::string before = scratch.Read("two.h");
  ExpectSnapshot("testdata/cli/several_modules.txt",
                 Transcript({"check", "two.h", "two.spvasm"}) + Transcript({"check", "two.so"}) +
                     Transcript({"check", "two.so", "--embedded"}) +
                     Transcript({"check", "-", "--embedded"}, "no module") +
                     Transcript({"fix", "two.h", "--in-place"}));
  EXPECT_EQ(scratch.Read("two.h"), before);
}

TEST_F(InputsTest, WalksDirectoriesAndReadsLists) {
  for (const char* name : {"in/A.SPV", "in/deep/b c.SpvAsm", "in/other.bin"})
    scratch.Write(name, Binary());
  scratch.Write("in/notes.txt", "hello");
  std::filesystem::create_directory_symlink("..", scratch.path() / "in/deep/loop");
  scratch.Write("list", "\xEF\xBB\xBFin/other.bin\r\n\r\nin/deep/b c.SpvAsm\r\n");
  EXPECT_EQ(Paths({"in"}), "in/A.SPV in/deep/b c.SpvAsm exit 0");
  EXPECT_EQ(Paths({"in/", "--embedded"}), "in/A.SPV in/deep/b c.SpvAsm in/other.bin exit 0");
  EXPECT_EQ(Paths({"@list"}), "in/deep/b c.SpvAsm in/other.bin exit 0");
}

TEST_F(InputsTest, AnAtSignNamesAListOnlyIfItNamesNoFile) {
  scratch.Write("@scope/a.spv", Binary());
  scratch.Write("scope/a.spv", "other.spv");
  scratch.Write("wide", std::string("\xFF\xFE@\0s\0c\0o\0p\0e\0", 14));
  scratch.Write("empty", "\n");
  scratch.Write("spvfit.yaml", "paths: ['@scope']");
  EXPECT_EQ(Paths({"@scope/a.spv"}), "@scope/a.spv exit 0");
  EXPECT_EQ(Paths({"@wide"}), "@scope/a.spv exit 0");
  EXPECT_EQ(Paths({"@empty"}), "spvfit: warning: @empty lists no path\nexit 0");
}

TEST_F(InputsTest, NamesEachArgumentThatGivesNoModule) {
  for (const char* name : {"a/a.spv", "b/b.spirv", "build/c.spv"}) scratch.Write(name, Binary());
  scratch.Write("lib.gz", "\x1F\x8B");
  scratch.Write("spvfit.yaml", "{paths: [a, b], exclude: [build]}");
  EXPECT_EQ(Paths({"a", "b/", "build"}),
            "spvfit: warning: no .spv, .spvasm or GLSL file in b/\n"
            "spvfit: warning: spvfit.yaml excludes every module in build\na/a.spv exit 0");
  EXPECT_EQ(Paths({"a", "lib.gz", "--embedded"}),
            "spvfit: warning: no SPIR-V module in lib.gz\na/a.spv exit 0");
  // A run may check nothing only if it was handed files that are all excluded, as a hook may be.
  EXPECT_EQ(Paths({"build/c.spv"}), "spvfit: warning: spvfit.yaml excludes build/c.spv\nexit 0");
  EXPECT_EQ(Paths({"build"}), "spvfit: spvfit.yaml excludes every module in build\nexit 2");
  EXPECT_EQ(Paths({}), "spvfit: spvfit.yaml: paths: no .spv, .spvasm or GLSL file in b\nexit 2");
}

TEST_F(InputsTest, NoConfigurationIsPassedOver) {
  scratch.Write("a.spv", Binary());
  std::filesystem::create_symlink("gone", scratch.path() / "spvfit.yaml");
  EXPECT_EQ(Paths({"a.spv"}), "spvfit: cannot open spvfit.yaml: No such file or directory\nexit 2");
  scratch.Write("spvfit.yml", "");
  EXPECT_EQ(Paths({"a.spv"}), "spvfit: spvfit.yml is not read; name it spvfit.yaml\nexit 2");
  EXPECT_EQ(Paths({"a.spv", "--isolated"}), "a.spv exit 0");
}

TEST_F(InputsTest, AnEmptyKeyNeverMeansEverythingOrNoDevice) {
  scratch.Write("a.spv", Binary());
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"profiles:", "profiles"},
      {"profiles: []", "profiles"},
      {"paths: ['']", "paths"},
      {"lock_file: ''", "lock_file"},
      {"variants: [{paths: [], spec: {A: 1}}]", "paths"},
      {"waivers: [{subject: Int64, reason: x, paths: }]", "paths"},
      {"waivers: [{subject: Int64, reason: x, profile: ''}]", "profile"},
      {"waivers: [{subject: Int64, reason: x, entry_point: ''}]", "entry_point"},
      {"waivers: [{rule: limit-exceeded, reason: x, subject: ''}]", "subject"},
  };
  for (const auto& [yaml, key] : cases) {
    scratch.Write("spvfit.yaml", yaml);
    EXPECT_EQ(Paths({"a.spv"}),
              "spvfit: spvfit.yaml:1: " + key + " is empty; fill it in, or leave it out\nexit 2");
  }
  scratch.Write("spvfit.yaml", "exclude:\nwaivers: []\nrules:\nspec:\nvariants:\n");
  EXPECT_EQ(Paths({"a.spv"}), "a.spv exit 0");
}

TEST_F(InputsTest, AHeaderInUtf16IsNotPassedOver) {
  std::string wide = "\xFF\xFE";
  for (const char c : "int a[] = {" + Words() + "};") wide += {c, '\0'};
  scratch.Write("in/a.spv", Binary());
  scratch.Write("in/wide.h", wide);
  EXPECT_EQ(Paths({"in", "--embedded"}), "in/a.spv in/wide.h exit 1");
}

TEST_F(InputsTest, ASearchForEmbeddedModulesStillReportsABrokenOne) {
  scratch.Write("in/good.spv", Binary());
  scratch.Write("in/empty.spv", "");
  EXPECT_EQ(Paths({"in", "--embedded"}), "in/empty.spv in/good.spv exit 1");
}

TEST_F(InputsTest, ANearMissNamesItsCause) {
  std::string newer = Binary();
  newer[5] = 9;
  std::string unknown_capability = Binary();
  unknown_capability[27] = 1;
  const std::map<std::string, std::string> files = {
      {"lfs", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"},
      {"line_endings", absl::StrReplaceAll(Binary(), {{"\n", "\r\n"}})},
      {"glsl", "#version 450\nvoid main() { int x = 1; }\n"},
      {"hlsl", "float4 main() : SV_Target { return 0; }\n"},
      {"dxil", std::string("DXBC\0\0\0\0", 8)},
      {"bitcode", std::string("BC\xC0\xDE\0", 5)},
      {"gzip", std::string("\x1F\x8B\x08\0", 4)},
      {"utf16", std::string("\xFF\xFE;\0", 4)},
      {"concatenated", Binary() + Binary()},
      {"odd_length", Binary() + "x"},
      {"wide_byte", "{3, 2, 35, 7, 256}"},
      {"newer_version", newer},
      {"newer_capability", unknown_capability},
  };
  for (const auto& [name, content] : files) scratch.Write("in/" + name + ".spv", content);
  ExpectSnapshot("testdata/cli/near_misses.txt", Transcript({"check", "in"}));
}

TEST_F(InputsTest, RefusesQuicklyPastEachLimit) {
  const auto chain = [&](size_t depth, std::string first, std::string_view link) {
    for (size_t i = 1; i < depth; ++i)
      absl::StrAppend(&first, "\n%link", i, " = ", link, " %link", i - 1);
    return UnderCaps(scratch.Write("chain.spvasm", Snippet(first)));
  };
  EXPECT_EQ(chain(kMaxNesting, "%link0 = OpTypeBool", "OpTypeStruct"), "loads");
  EXPECT_EQ(chain(kMaxNesting + 1, "%link0 = OpTypeBool", "OpTypeStruct"),
            "types nest deeper than the limit of 1024");
  EXPECT_EQ(chain(kMaxNesting, "%link0 = OpSpecConstant %u32 1", "OpSpecConstantOp %u32 Not"),
            "loads");
  EXPECT_EQ(chain(kMaxNesting + 1, "%link0 = OpSpecConstant %u32 1", "OpSpecConstantOp %u32 Not"),
            "constant expressions nest deeper than the limit of 1024");

  std::filesystem::resize_file(scratch.Write("huge.spv", Binary()), kMaxModuleBytes + 1);
  EXPECT_EQ(UnderCaps("huge.spv"), "huge.spv is over the limit of 268,435,456 bytes");
  EXPECT_EQ(UnderCaps("/dev/zero"), "spvfit: /dev/zero is over the limit of 268,435,456 bytes");
}

TEST_F(InputsTest, BoundsTheNumberOfVariants) {
  const auto status = [&](size_t count) {
    const std::string values = absl::StrJoin(std::vector<int>(count, 1), ",");
    return Spvfit({"needs", "testdata/examples/tile.spvasm", "--spec=TILE=" + values}).err;
  };
  EXPECT_EQ(status(4096), "");
  EXPECT_EQ(status(4097),
            "spvfit: testdata/examples/tile.spvasm: the specialization values make more than 4,096 "
            "variants\n");
}

TEST_F(InputsTest, AliasesCannotMultiplyAProfile) {
  std::string yaml = "version: 1.0\ncapabilities:\n  - &a0 [Shader]\n";
  for (int i = 1; i < 64; ++i)
    absl::StrAppend(&yaml, "  - &a", i, " [*a", i - 1, ", *a", i - 1, "]\n");
  scratch.Write("bomb.yaml", yaml);
  EXPECT_EQ(Spvfit({"profile", "show", "bomb.yaml"}).err,
            "spvfit: bomb.yaml:21: over the limit of 1,000,000 values, with aliases expanded\n");
}

TEST_F(InputsTest, ManyVariantsOfManyPathsTakeLittleMemory) {
  std::string paths;
  std::string constants;
  for (int i = 0; i < 300; ++i) {
    absl::StrAppend(&paths, "other/", i, ",");
    absl::StrAppend(&constants, "k", i, ": 1,");
  }
  std::string yaml =
      absl::StrCat("variants:\n- &v {paths: [", paths, "], spec: {", constants, "}}\n");
  for (int i = 0; i < 300; ++i) yaml += "- *v\n";
  scratch.Write("spvfit.yaml", yaml);
  scratch.Write("a.spv", Binary());
  EXPECT_EQ(UnderCaps("a.spv"), "loads");
}

TEST_F(InputsTest, NamesWhatIsWrongWithUnusualYaml) {
  const auto fault = [&](const std::string& yaml) {
    scratch.Write("p.yaml", yaml);
    return Spvfit({"profile", "show", "p.yaml"}).err;
  };
  EXPECT_EQ(fault("extends: baseline\n...\n"), "");
  EXPECT_EQ(fault("extends: baseline\n...\nname: lost"),
            "spvfit: p.yaml:2: a second YAML document starts here; a file holds one\n");
  EXPECT_EQ(fault(std::string(100'000, '[')),
            "spvfit: p.yaml:1: nested 500 levels deep, which is past the limit\n");
}

TEST_F(InputsTest, FixesADirectoryAPipeAndAFileWithALongName) {
  const std::string name = std::string(250, 'n') + ".spv";
  scratch.Write("in/" + name, Binary());
  const ProcessResult piped = Spvfit({"fix", "-", "-o", "-"}, Binary());
  EXPECT_EQ(piped.err, "-: removed Int64\n");
  EXPECT_EQ(Spvfit({"fix", "@-", "-o", "out/"}, "in/" + name).status, 0);
  EXPECT_EQ(RunProcess({Program(), "fix", ".", "--in-place"}, {scratch.path() / "in"}).status, 0);
  EXPECT_EQ(scratch.Read("in/" + name), piped.out);
  EXPECT_EQ(scratch.Read("out/" + name), piped.out);
}

TEST_F(InputsTest, AReportToStandardOutputReplacesNothing) {
  scratch.Write("log", "kept\n");
  scratch.Write("a.spv", Binary());
  RunProcess({"bash", "-c", R"("$0" check a.spv -o concise=/dev/stdout >>log)", Program()},
             {scratch.path()});
  EXPECT_EQ(scratch.Read("log"), "kept\n" + Spvfit({"check", "a.spv", "--format=concise"}).out +
                                     Spvfit({"check", "a.spv"}).out);
}

TEST_F(InputsTest, AnInterruptLeavesEachFileWhole) {
  constexpr int kFiles = 400;
  const std::string broken = Binary();
  const std::string fixed = Spvfit({"fix", "-", "-o", "-"}, broken).out;
  for (int i = 0; i < kFiles; ++i) scratch.Write(absl::StrCat("in/", i, ".spv"), broken);
  scratch.Write("before", broken);
  // The pipe stays open until the last worker has gone.
  RunProcess(
      {"bash", "-c",
       R"({ "$0" fix in --in-place & while cmp -s before in/0.spv; do :; done; kill $!; } | cat)",
       Program()},
      {scratch.path()});
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(scratch.path() / "in")) {
    ++count;
    EXPECT_TRUE(Contents(entry) == broken || Contents(entry) == fixed) << entry;
  }
  EXPECT_EQ(count, kFiles);
}

TEST_F(InputsTest, AFullDiskOrAClosedPipeEndsTheRunCleanly) {
  const auto shell = [&](const char* script) {
    return RunProcess({"bash", "-c", script, Program()}, {scratch.path()});
  };
  EXPECT_EQ(shell(R"("$0" needs testdata/targets >/dev/full)").err,
            "spvfit: cannot write to standard output: No space left on device\n");
  EXPECT_EQ(shell(R"("$0" needs testdata/targets --per-op --format=json | true)").err, "");

  scratch.Write("in/a.spv", Binary());
  EXPECT_NE(shell(R"(ulimit -f 0; "$0" fix in --in-place >/dev/null 2>&1)").status, 0);
  EXPECT_EQ(scratch.Read("in/a.spv"), Binary());
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path() / "in"), {}), 1);
}

}  // namespace
}  // namespace spvfit
