#include "analyzer/input/assembly_text.h"
#include "analyzer/input/parts.h"

namespace spvfit {

Parts SplitAssembly(std::string_view text) {
  constexpr std::string_view kOnce = "OpMemoryModel";
  if (text.find(kOnce) == text.rfind(kOnce)) return {text};
  Parts parts;
  size_t start = 0;
  size_t previous_end = 0;
  bool has_memory_model = false;
  for (const Statement& statement : SplitStatements(text)) {
    const size_t at = statement.text.data() - text.data();
    if (has_memory_model && statement.text.starts_with("OpCapability")) {
      const size_t cut = std::min(text.find('\n', previous_end), at - 1) + 1;
      parts.push_back(text.substr(start, cut - start));
      start = cut;
      has_memory_model = false;
    }
    has_memory_model |= statement.text.starts_with(kOnce);
    previous_end = at + statement.text.size();
  }
  parts.push_back(text.substr(start));
  return parts;
}

}  // namespace spvfit
