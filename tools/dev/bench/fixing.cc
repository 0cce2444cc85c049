#include "tools/dev/bench/fixing.h"

#include <filesystem>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "tools/dev/bench/race.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {

void BenchFixing(const std::string& program, const std::string& directory) {
  constexpr size_t kRounds = 3;
  // A new folder for each turn, since replacing files that were only just written is slower.
  const Scratch outputs;
  const std::filesystem::path output = outputs.path() / "out";
  size_t turns = 0;
  const auto side = [&](Command command) {
    command.insert(command.begin(), program);
    command.insert(command.end(), {"--no-cache", "--isolated", directory});
    const auto set_aside = [&] {
      if (std::filesystem::exists(output))
        std::filesystem::rename(output, outputs.path() / absl::StrCat(turns++));
    };
    return Contender{{command}, 1, set_aside};
  };
  std::cout << "\nFixing " << directory << "\n\n" << kTableHead;
  for (const char* version : {"1.3", "1.0", "1.6"}) {
    PrintRow(absl::StrCat("`fix DIR --to-version ", version, " -o OUT`; `check DIR`"),
             Race(side({"fix", "--to-version", version, "-o", output.string()}), side({"check"}),
                  kRounds));
  }
  PrintRow("`fix DIR --to-version 1.3 --dry-run`; `check DIR`",
           Race(side({"fix", "--to-version", "1.3", "--dry-run"}), side({"check"}), kRounds));
  // The first takes SPIR-V 1.3, so fixes are tried. The second takes every version.
  PrintRow("`check DIR -p mali-g78`; `check DIR -p lavapipe`",
           Race(side({"check", "-p", "mali-g78"}), side({"check", "-p", "lavapipe"}), kRounds));
}

}  // namespace spvfit
