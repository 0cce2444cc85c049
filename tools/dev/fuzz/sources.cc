// What spvfit itself reads of a source and of a compiler's output. glslang runs in a worker.

#include <string>
#include <tuple>

#include "spvfit/sources/compiler_output.h"
#include "spvfit/sources/declarations.h"
#include "spvfit/sources/include_graph.h"
#include "spvfit/sources/macros.h"
#include "spvfit/sources/scan.h"
#include "support/files/memory_file_system.h"
#include "tools/dev/fuzz/target.h"

namespace spvfit {

void Fuzz(std::string_view input) {
  const std::string_view first_line = input.substr(0, input.find('\n'));
  std::ignore = ErrorAt(first_line);
  std::ignore = ParseDefine(first_line);
  std::ignore = DefinesMain(input);
  std::ignore = HasDirective(input, "version");

  const MemoryFileSystem files(
      {{"a.frag", std::string(input)}, {"weights.glsl", std::string(input)}});
  const auto trees = IncludeGraph(files, {}).TreesOf({{"a.frag"}});
  if (!trees.ok()) return;
  const SourceTree& tree = *trees->front();
  for (const std::string_view instruction :
       {first_line, std::string_view("%1 = OpTypeFloat 64"),
        std::string_view("OpExecutionMode %1 LocalSize 1 1 1")})
    std::ignore = DeclarationOf(instruction, tree, {&tree.source(), input.size() % 32});
}

}  // namespace spvfit
