#include <filesystem>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"
#include "tools/dev/testing/snippet.h"
#include "tools/lsp/frames.h"
#include "tools/lsp/server.h"
#include "tools/lsp/session.h"
#include "tools/lsp/uri.h"

namespace spvfit::lsp {
namespace {

using testing::HasSubstr;
using Json = nlohmann::json;
using Lines = std::vector<std::string>;

std::string Request(const Json& id, const std::string& method,
                    const Json& params = Json::object()) {
  return Framed(
      Json{{"jsonrpc", "2.0"}, {"id", id}, {"method", method}, {"params", params}}.dump());
}

std::string Notification(const std::string& method, const Json& params = Json::object()) {
  return Framed(Json{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}.dump());
}

std::vector<Json> MessagesIn(const std::string& output) {
  std::istringstream in(output);
  std::vector<Json> messages;
  while (const auto body = ReadFrame(in)) messages.push_back(Json::parse(body->value()));
  return messages;
}

// Each response's id and error, each log's text, and then how the server ended.
Lines Converse(const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  const bool was_shut_down = Serve({}, in, out);
  Lines lines;
  for (const Json& it : MessagesIn(out.str())) {
    lines.push_back(it.contains("params")  ? it["params"]["message"].get<std::string>()
                    : it.contains("error") ? it["id"].dump() + " " + it["error"]["code"].dump()
                                           : it["id"].dump() + " ok");
  }
  lines.emplace_back(was_shut_down ? "clean" : "unclean");
  return lines;
}

TEST(Protocol, FollowsTheLifecycle) {
  EXPECT_EQ(Converse(Request(1, "shutdown") + Notification("textDocument/didOpen") +
                     Request("a", "initialize") + Request(3, "initialize") +
                     Request(4, "textDocument/hover") + Notification("$/cancelRequest") +
                     Request(5, "exit") + Request(6, "shutdown") + Request(7, "shutdown") +
                     Notification("exit") + Request(8, "shutdown")),
            (Lines{"1 -32002", "\"a\" ok", "3 -32600", "4 -32601", "5 -32601", "6 ok", "7 -32600",
                   "clean"}));
  EXPECT_EQ(Converse(Notification("exit")), Lines{"unclean"});
  EXPECT_EQ(Converse(Request(1, "initialize") + "Content-Length: 9\r\n\r\n{"),
            (Lines{"1 ok", "unclean"}));
}

TEST(Protocol, OutlivesAMalformedMessage) {
  const auto change = [](const Json& it) {
    return Notification("textDocument/didChange",
                        {{"textDocument", {{"uri", "untitled:a"}}}, {"contentChanges", {it}}});
  };
  for (const auto& [message, reply] : std::map<std::string, std::string>{
           {Framed("{\"jsonrpc\""), "null -32700"},
           {Framed(""), "null -32700"},
           {Framed(std::string(100000, '[')), "null -32700"},
           {"Content-Length: 1\r\n\r\n{}", "null -32700"},
           {"Length: 2\r\n\r\n{}", "null -32700"},
           {"Content-Length: -2\r\n\r\n{}", "null -32700"},
           {"Content-Length: 99999999999999999999999\r\n\r\n{}", "null -32700"},
           {absl::StrCat("Content-Length: ", kMaxBodyBytes + 1, "\r\n\r\n", std::string(5000, 'x')),
            "null -32700"},
           {"Content-Type: a; charset=utf-16\r\n" + Request(2, "x"), "null -32700"},
           {"content-type: a; charset=utf8\r\n" + Request(2, "x"), "2 -32601"},
           {Framed("[]"), "null -32600"},
           {Framed("null"), "null -32600"},
           {Framed(R"({"id": 2, "method": "shutdown"})"), "2 -32600"},
           {Framed(R"({"jsonrpc": "2.0", "id": 2, "method": 5})"), "2 -32600"},
           {Request(Json::array(), "shutdown"), "null -32600"},
           {Request(2, "initialize", {{"rootUri", 5}}), "2 -32602"},
           {Notification("textDocument/didOpen", 5), "the message: params must be an object"},
           {change({{"text", 5}}), "the message: params.contentChanges[0].text must be text"},
           {change({{"text", ""}, {"range", 1}}),
            "the message: params.contentChanges[0].range is not taken: the server asks for whole "
            "documents"},
           {change({{"text", ""}}), "untitled:a is not a file, so it is not checked"}}) {
    EXPECT_EQ(Converse(Request(1, "initialize") + message + Request(9, "shutdown")),
              (Lines{"1 ok", reply, "9 ok", "clean"}))
        << message.substr(0, 200);
  }
}

TEST(Protocol, TakesABodyAtTheLimit) {
  std::istringstream in(Framed(std::string(kMaxBodyBytes, ' ')));
  EXPECT_EQ(ReadFrame(in).value().value().size(), kMaxBodyBytes);
}

TEST(Uri, NamesAFile) {
  using enum PathStyle;
  EXPECT_EQ(PathOfUri("file:///a%20b/%c3%A9%23.frag", kPosix), "/a b/é#.frag");
  EXPECT_EQ(UriOfPath("/a b/é#.frag", kPosix), "file:///a%20b/%C3%A9%23.frag");
  EXPECT_EQ(PathOfUri("FILE://localhost/a", kPosix), "/a");
  EXPECT_EQ(PathOfUri("file:/c:/a", kPosix), "/c:/a");
  EXPECT_EQ(PathOfUri("file:///c%3A/a", kWindows), "C:/a");
  EXPECT_EQ(UriOfPath("C:\\a b\\c", kWindows), "file:///C:/a%20b/c");
  EXPECT_EQ(PathOfUri("file://server/share/a", kWindows), "//server/share/a");
  EXPECT_EQ(UriOfPath("\\\\server\\share\\a", kWindows), "file://server/share/a");
  for (const char* uri :
       {"untitled:a", "file:a", "file://server/a", "file:///%0", "file:///%zz", "file:///%00"})
    EXPECT_EQ(PathOfUri(uri, kPosix), std::nullopt) << uri;
}

constexpr std::string_view kHead = "#version 450\n";
constexpr std::string_view kMain = "void main() {}\n";
const std::string kLarge = absl::StrCat(kHead, "  layout(local_size_x = 200) in;\n", kMain);

// An editor, whose project is not in the working directory.
class EditorTest : public testing::Test {
 protected:
  EditorTest() { Send(Request(1, "initialize")); }

  void Send(const std::string& frame) {
    std::istringstream in(frame);
    session.Handle(ReadMessage(in).value());
  }

  std::string UriOf(const std::string& name) const { return UriOfPath((folder / name).string()); }

  std::string Opening(const std::string& name, const std::string& text) const {
    return Notification("textDocument/didOpen",
                        {{"textDocument", {{"uri", UriOf(name)}, {"version", 0}, {"text", text}}}});
  }
  void Open(const std::string& name, const std::string& text) { Send(Opening(name, text)); }
  void Type(const std::string& name, const std::string& text) {
    Send(Notification("textDocument/didChange",
                      {{"textDocument", {{"uri", UriOf(name)}, {"version", ++version}}},
                       {"contentChanges", {{{"text", text}}}}}));
  }
  void Close(const std::string& name) {
    Send(Notification("textDocument/didClose", {{"textDocument", {{"uri", UriOf(name)}}}}));
  }
  void Save(const std::string& name, const std::string& text) {
    scratch.Write(name, text);
    session.LookForChanges();
  }

  // "FILE:LINE:START-END RULE > RELATED" for each diagnostic, and "FILE" for a file that has none.
  Lines Digest(const std::string& output) {
    const auto place = [&](const Json& uri, const Json& range) {
      return absl::StrCat(absl::StrReplaceAll(uri.get<std::string>(), {{UriOf(""), ""}}), ":",
                          range["start"]["line"].dump(), ":", range["start"]["character"].dump(),
                          "-", range["end"]["character"].dump());
    };
    Lines lines;
    for (const Json& message : MessagesIn(output)) {
      if (!message.contains("params")) continue;
      last = message["params"];
      if (last["diagnostics"].empty())
        lines.push_back(last["uri"].get<std::string>().substr(UriOf("").size()));
      for (const Json& it : last["diagnostics"]) {
        lines.push_back(place(last["uri"], it["range"]) + " " + it.value("code", "failure"));
        for (const Json& related : it.value("relatedInformation", Json::array()))
          lines.back() += " > " + place(related["location"]["uri"], related["location"]["range"]);
      }
    }
    return lines;
  }

  Lines Published() {
    while (session.HasWork()) session.Step();
    return Digest(std::move(out).str());
  }

  Lines RunProgram(const Lines& options, const std::string& input) {
    Lines command = {std::filesystem::absolute("tools/spvfit").string(), "lsp", "--no-cache"};
    command.insert(command.end(), options.begin(), options.end());
    const ProcessResult result =
        RunProcess(command, {.input = Request(1, "initialize") + input + Request(9, "shutdown") +
                                      Notification("exit")});
    EXPECT_EQ(result.status, 0) << result.err;
    return Digest(result.out);
  }

  Scratch scratch;
  std::filesystem::path folder = std::filesystem::canonical(scratch.path());
  std::ostringstream out;
  Session session{{}, out};
  int version = 0;
  // The last publication.
  Json last;
};

TEST_F(EditorTest, JudgesAnUnsavedBufferOnceForABurstOfEdits) {
  scratch.Write("spvfit.yaml", "profiles: [baseline]");
  scratch.Write("deep/spvfit.yaml", "profiles: [vulkan-1.0]");
  Open("deep/new folder/a.comp", "");
  Type("deep/new folder/a.comp", "#vers");
  Type("deep/new folder/a.comp", absl::StrCat(kHead, "void main() {\r\n  double d = 1;\r}"));
  EXPECT_EQ(Published(), Lines{"deep/new%20folder/a.comp:2:2-15 unsupported-capability"});
  EXPECT_EQ(last["version"], 2);
  EXPECT_EQ(last["diagnostics"][0]["severity"], 1);
  EXPECT_EQ(last["diagnostics"][0]["message"],
            "capability Float64 needs shaderFloat64 [on vulkan-1.0]\n"
            "a 64-bit float type needs Float64\nVUID-VkShaderModuleCreateInfo-pCode-08740");
  Type("deep/new folder/a.comp", absl::StrCat(kHead, kMain));
  EXPECT_EQ(Published(), Lines{"deep/new%20folder/a.comp"});
  session.LookForChanges();
  EXPECT_EQ(Published(), Lines{});
}

TEST_F(EditorTest, CountsColumnsInUtf16AndClearsAClosedFile) {
  Open("a.comp", absl::StrCat(kHead, "/* é😀 */ void main() { oops; }"));
  Open("b.spvasm", "OpCapability Shader\n\tOpNonsense ; 😀\n");
  Open("notes.txt", "x");
  EXPECT_EQ(Published(), (Lines{"a.comp:1:24-28 compile-error", "b.spvasm:1:1-16 malformed-module",
                                "notes.txt"}));
  Close("a.comp");
  EXPECT_EQ(Published(), Lines{"a.comp"});
}

TEST_F(EditorTest, ShowsAFindingInAnIncludeAndRechecksItsIncluders) {
  scratch.Write("spvfit.yaml", "sources: [{paths: ['*.comp'], include: [inc]}]");
  const std::string shader = absl::StrCat(kHead, "#include \"lib.glsl\"\n", kMain);
  scratch.Write("closed.comp", shader);
  Open("a.comp", shader);
  EXPECT_EQ(Published(), Lines{"a.comp:1:0-19 compile-error"});
  Save("inc/lib.glsl", "\nint x = oops;");
  EXPECT_EQ(Published(), (Lines{"a.comp:1:0-19 compile-error > inc/lib.glsl:1:8-12",
                                "inc/lib.glsl:1:8-12 compile-error > a.comp:1:0-19"}));
  Open("inc/lib.glsl", "int x = 1;");
  EXPECT_EQ(Published(), (Lines{"a.comp", "inc/lib.glsl"}));
  Close("a.comp");
  Type("inc/lib.glsl", "int x = oops;");
  EXPECT_EQ(Published(), (Lines{"closed.comp:1:0-19 compile-error > inc/lib.glsl:0:8-12",
                                "inc/lib.glsl:0:8-12 compile-error > closed.comp:1:0-19"}));
  Close("inc/lib.glsl");
  EXPECT_EQ(Published(), (Lines{"closed.comp", "inc/lib.glsl"}));
}

TEST_F(EditorTest, FollowsTheConfigurationAndItsProfiles) {
  const Lines too_large = {"a.comp:1:2-32 limit-exceeded", "a.comp:1:2-32 limit-exceeded"};
  Open("a.comp", kLarge);
  EXPECT_EQ(Published(), Lines{"a.comp"});
  Save("spvfit.yaml", "profiles: [p.yaml]");
  EXPECT_EQ(Published(), Lines{"a.comp:0:0-12 failure"});
  Save("p.yaml", "extends: vulkan-1.0\nlimitz: {}");
  EXPECT_EQ(Published(), (Lines{"a.comp:0:0-12 failure > p.yaml:1:0-10", "p.yaml:1:0-10 failure"}));
  Open("p.yaml", "extends: vulkan-1.0");
  EXPECT_EQ(Published(), (Lines{too_large[0], too_large[1], "p.yaml"}));
  Open("spvfit.yaml", "profiles: [h100]");
  EXPECT_EQ(Published(), (Lines{"a.comp", "spvfit.yaml"}));
  Type("spvfit.yaml", "\nprofile: [h100]");
  EXPECT_EQ(Published(),
            (Lines{"a.comp:0:0-12 failure > spvfit.yaml:1:0-15", "spvfit.yaml:1:0-15 failure"}));
  Close("spvfit.yaml");
  EXPECT_EQ(Published(), (Lines{too_large[0], too_large[1], "spvfit.yaml"}));
}

TEST_F(EditorTest, ShowsBothSidesOfAPipeline) {
  scratch.Write("spvfit.yaml", "pipelines: [['{name}.vert', '{name}.frag']]\nprofiles: [h100]");
  const auto vertex = [](std::string_view type) {
    return absl::StrCat(kHead, "layout(location = 0) out ", type, " v; void main() { v = ", type,
                        "(1); }");
  };
  const std::string fragment = absl::StrCat(
      kHead,
      "layout(location = 0) out vec4 c;\nlayout(location = 0) in vec4 v; void main() { c = v; }");
  scratch.Write("a.frag", fragment);
  Open("a.vert", vertex("ivec4"));
  EXPECT_EQ(Published(), (Lines{"a.frag:2:0-54 interface-mismatch > a.vert:1:0-63",
                                "a.vert:1:0-63 interface-mismatch > a.frag:2:0-54"}));
  Open("a.frag", fragment);
  EXPECT_EQ(Published(), Lines{"a.frag:2:0-54 interface-mismatch > a.vert:1:0-63"});
  Type("a.vert", vertex("vec4"));
  EXPECT_EQ(Published(), (Lines{"a.vert", "a.frag"}));
}

TEST_F(EditorTest, RunsACommandOnlyIfAllowedAndSaved) {
  const auto config = [](std::string_view mark) {
    return absl::StrCat("sources: [{paths: [a.comp], command: [sh, -c, 'touch ", mark,
                        "', '{input}', '{output}']}]");
  };
  scratch.Write("spvfit.yaml", config("saved"));
  scratch.Write("a.comp", kLarge);
  const std::string input = Opening("a.comp", kLarge) + Opening("spvfit.yaml", config("typed"));
  RunProgram({}, input);
  EXPECT_THAT(last.dump(), HasSubstr("add --run-compilers"));
  EXPECT_FALSE(std::filesystem::exists(folder / "saved"));
  RunProgram({"--run-compilers"}, input);
  EXPECT_TRUE(std::filesystem::exists(folder / "saved"));
  EXPECT_FALSE(std::filesystem::exists(folder / "typed"));
}

TEST_F(EditorTest, OutlivesACrashInGlslangOrTheValidator) {
  const auto error_in = [&](const std::string& name, const std::string& text) {
    RunProgram({}, Opening(name, text));
    return last["diagnostics"].dump();
  };
  // glslang's recursion overflows the stack.
  EXPECT_THAT(
      error_in("a.comp", absl::StrCat(kHead, "#if ", std::string(1 << 20, '('), "\n#endif\n")),
      HasSubstr("glslang crashed"));
  EXPECT_THAT(error_in("b.spvasm", Snippet(R"(
      ; Version: 1.0
      ; Stage: Kernel
      OpCapability Float16Buffer
      %store = OpExtInst %void %opencl vstore_halfn %opencl %u32_0 %null_p_CrossWorkgroup_f16)")),
              HasSubstr("validator crashed"));
}

}  // namespace
}  // namespace spvfit::lsp
