# spvfit uses every core itself, and one run gives one report, so each hook is serial.
- id: spvfit
  name: spvfit
  description: Check that SPIR-V modules are valid and fit your profiles. Builds on first use.
  entry: tools/hook/spvfit.sh check
  language: script
  files: '(?i)\.spv(asm)?$'
  require_serial: true
- id: spvfit-system
  name: spvfit
  description: Check that SPIR-V modules are valid and fit your profiles, with the spvfit on PATH.
  entry: spvfit check
  language: system
  files: '(?i)\.spv(asm)?$'
  require_serial: true
- id: spvfit-fix
  name: spvfit fix
  description: Rewrite the declarations of SPIR-V modules to the minimal set. Builds on first use.
  entry: tools/hook/spvfit.sh fix --in-place
  language: script
  files: '(?i)\.spv$'
  require_serial: true
