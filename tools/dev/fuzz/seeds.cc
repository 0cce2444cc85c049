// Writes each fixture as a binary module, as assembly text and as an array, to seed the fuzzers.
//
// usage: seeds BINARY_DIRECTORY TEXT_DIRECTORY FIXTURE_FILE...

#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "tools/dev/fixtures/rewrite_case.h"
#include "tools/dev/testing/snippet.h"

int main(int argc, char** argv) try {
  const std::span args(argv, argc);
  size_t count = 0;
  for (const char* file : args.subspan(3)) {
    for (const spvfit::Fixture& fixture : spvfit::ReadFixtures(file)) {
      const std::string name = absl::StrCat("/seed", count++);
      const bool is_rewrite_case = absl::StrContains(file, "/rewrite/");
      const std::string text =
          is_rewrite_case ? spvfit::ModuleTextOf(fixture) : spvfit::Snippet(fixture.text);
      const spvfit::Module module = spvfit::LoadText(text);
      std::ofstream(args[1] + name) << spvfit::BytesOf(module);
      const std::array forms = {
          text, text + text, "library" + spvfit::BytesOf(module) + "end",
          absl::StrCat("uint32_t code[] = {", absl::StrJoin(module.words(), ", "), "};")};
      std::ofstream(args[2] + name) << forms[count % forms.size()];
    }
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
