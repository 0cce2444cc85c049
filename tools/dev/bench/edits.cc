#include "tools/dev/bench/edits.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <stdexcept>
#include <streambuf>
#include <system_error>
#include <tuple>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "nlohmann/json.hpp"
#include "reproc++/reproc.hpp"
#include "spvfit/sources/languages.h"
#include "tools/dev/testing/scratch.h"
#include "tools/lsp/frames.h"
#include "tools/lsp/uri.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr int kEditsOfEach = 5;
constexpr size_t kMostSources = 100;

// Talks to a server as an editor does.
class Editor : private std::streambuf {
 public:
  explicit Editor(const std::vector<std::string>& command) {
    if (const std::error_code error = server_.start(command)) throw std::system_error(error);
    Send({{"id", 1}, {"method", "initialize"}});
  }
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  ~Editor() override { std::ignore = server_.close(reproc::stream::in); }

  // Gives the milliseconds until the diagnostics. Version 0 opens the document.
  double Type(const std::string& uri, int version, const std::string& text) {
    const auto start = std::chrono::steady_clock::now();
    Json params = {{"textDocument", {{"uri", uri}, {"version", version}}}};
    (version == 0 ? params["textDocument"] : params["contentChanges"][0])["text"] = text;
    Send({{"method", version == 0 ? "textDocument/didOpen" : "textDocument/didChange"},
          {"params", params}});
    std::istream in(this);
    for (Json reply; reply["uri"] != uri || reply["version"] != version;)
      reply = Json::parse(lsp::ReadFrame(in).value().value())["params"];
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
  }

  void Close(const std::string& uri) {
    Send({{"method", "textDocument/didClose"}, {"params", {{"textDocument", {{"uri", uri}}}}}});
  }

 private:
  void Send(Json message) {
    message["jsonrpc"] = "2.0";
    const std::string frame =
        lsp::Framed(message.dump(-1, ' ', false, Json::error_handler_t::replace));
    for (std::string_view rest = frame; !rest.empty();) {
      const auto [size, error] =
          server_.write(reinterpret_cast<const uint8_t*>(rest.data()), rest.size());
      if (error) throw std::system_error(error);
      rest.remove_prefix(size);
    }
  }

  int_type underflow() override {
    const auto [size, error] = server_.read(
        reproc::stream::out, reinterpret_cast<uint8_t*>(buffer_.data()), buffer_.size());
    if (error) throw std::system_error(error);
    setg(buffer_.data(), buffer_.data(), buffer_.data() + size);
    return traits_type::to_int_type(buffer_.front());
  }

  reproc::process server_;
  std::array<char, 1 << 16> buffer_{};
};

void PrintTimes(std::string_view what, std::vector<double> times) {
  std::ranges::sort(times);
  std::cout << absl::StrFormat("| %s | %.1f ms | %.1f ms | %.1f ms |\n", what,
                               times[times.size() / 2], times[times.size() * 95 / 100],
                               times.back());
}

}  // namespace

void BenchEdits(const std::string& program, const std::string& tree) {
  const Scratch scratch;
  fs::copy(tree, scratch.path() / "shaders", fs::copy_options::recursive);
  scratch.Write("spvfit.yaml", "profiles: [android-2022]");
  std::vector<std::string> sources;
  for (const auto& entry : fs::recursive_directory_iterator(scratch.path())) {
    if (StageOfName(entry.path().string())) sources.push_back(entry.path().string());
  }
  if (sources.empty()) throw std::runtime_error(tree + " holds no GLSL");
  std::ranges::sort(sources);

  Editor editor({program, "lsp", "--cache-dir", (scratch.path() / "cache").string()});
  std::vector<double> opening;
  std::vector<double> compiling;
  std::vector<double> broken;
  for (size_t i = 0; i < sources.size(); i += (sources.size() / kMostSources) + 1) {
    const std::string uri = lsp::UriOfPath(sources[i]);
    const std::string text = Contents(sources[i]);
    opening.push_back(editor.Type(uri, 0, text));
    // Each edit gives a module that no cache has seen.
    for (int edit = 1; edit <= kEditsOfEach; ++edit) {
      const std::string line = absl::StrCat(text, "\nint added", edit);
      broken.push_back(editor.Type(uri, (2 * edit) - 1, line + " = "));
      compiling.push_back(editor.Type(uri, 2 * edit, line + " = 1;\n"));
    }
    editor.Close(uri);
  }
  std::cout << "\n| `lsp`, until the diagnostics of | Median | 95th percentile | Worst |\n"
               "|---|--:|--:|--:|\n";
  PrintTimes("A file that is opened", opening);
  PrintTimes("An edit that compiles", compiling);
  PrintTimes("An edit that does not", broken);
}

}  // namespace spvfit
