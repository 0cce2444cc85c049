// The language server's reader of messages, and of the URIs in them. No input makes it open a file.

#include <optional>
#include <sstream>
#include <string>

#include "tools/dev/fuzz/target.h"
#include "tools/lsp/frames.h"
#include "tools/lsp/message.h"
#include "tools/lsp/uri.h"

namespace spvfit {

void Fuzz(std::string_view input) {
  // Few mutations keep a header true to its body, so the input is also tried as a body.
  std::istringstream in(lsp::Framed(input) + std::string(input));
  while (const std::optional<lsp::Message> message = lsp::ReadMessage(in)) {
    Require(!message->error || !message->error->message.empty(), "an error names its cause");
    for (const auto style : {lsp::PathStyle::kPosix, lsp::PathStyle::kWindows}) {
      const std::optional<std::string> path = lsp::PathOfUri(message->uri, style);
      if (!path) continue;
      const std::string uri = lsp::UriOfPath(*path, style);
      Require(style != lsp::PathStyle::kPosix || lsp::PathOfUri(uri, style) == path,
              "a path's URI names that path");
    }
  }
}

}  // namespace spvfit
