// What finds modules in other files: arrays, several to a text, embedded ones, and near misses.

#include <tuple>

#include "analyzer/input/part_names.h"
#include "rules/edit/patch_text.h"
#include "rules/fix/draft.h"
#include "rules/source/source.h"
#include "tools/dev/fuzz/target.h"

namespace spvfit {

void Fuzz(std::string_view input) {
  for (const bool embedded : {false, true}) {
    const char* end_of_last = input.data();
    const Parts parts = SplitIntoModules(input, embedded);
    Require(NamesOfParts(input, parts).size() == parts.size(), "each part has its names");
    for (const std::string_view part : parts) {
      Require(end_of_last <= part.data() && part.end() <= input.end(), "parts lie in order");
      end_of_last = part.data() + part.size();
      const auto read = ReadSource(part, {.seek_valid_version = false});
      const auto* source = std::get_if<Source>(&read);
      if (source == nullptr || source->text.empty()) continue;
      for (const Version version : {k1_0, LatestVersion()}) {
        const Draft draft(source->module, version, std::nullopt);
        if (!draft.obstacle()) std::ignore = ApplyToText(draft.patch(), source->text);
      }
    }
  }
}

}  // namespace spvfit
