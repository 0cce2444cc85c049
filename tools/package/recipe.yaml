# package.sh sets the variables. The package brings its own libraries: verdicts depend on the exact
# SPIRV-Tools, and pinning that and Abseil would clash with the rest of an environment.
package:
  name: spvfit
  version: ${{ env.get("SPVFIT_VERSION") }}

build:
  script: cp -R "${{ env.get("SPVFIT_FILES") }}/." "$PREFIX"
  dynamic_linking:
    binary_relocation: false

requirements:
  run:
    - __glibc >=${{ env.get("SPVFIT_GLIBC") }}

about:
  summary: Is this SPIR-V valid, what does it need, and will it run on that device?
  license: MIT AND Apache-2.0 AND BSD-2-Clause AND BSD-3-Clause AND BSL-1.0 AND CC-BY-4.0 AND blessing AND GPL-3.0-only WITH GCC-exception-3.1
