# spvfit uses every core itself, and one run gives one report, so each hook is serial.
- id: spvfit
  name: spvfit
  description: Check that shaders are valid and fit your profiles. Builds on first use.
  entry: tools/hook/spvfit.sh check --changed
  language: script
  files: &shaders '(?i:\.spv(asm)?)$|\.(vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rint|rahit|rchit|rmiss|rcall|hlsl|slang|wgsl|glsl(i|h|inc)?|h|hlsli|inc|inl)$'
  require_serial: true
- id: spvfit-system
  name: spvfit
  description: Check that shaders are valid and fit your profiles, with the spvfit on PATH.
  entry: spvfit check --changed
  language: system
  files: *shaders
  require_serial: true
- id: spvfit-reach
  name: spvfit reach
  description: Check that enough real devices run the staged project. Builds on first use.
  entry: tools/hook/spvfit.sh reach --staged --gated
  language: script
  pass_filenames: false
  always_run: true
- id: spvfit-reach-system
  name: spvfit reach
  description: Check that enough real devices run the staged project, with the spvfit on PATH.
  entry: spvfit reach --staged --gated
  language: system
  pass_filenames: false
  always_run: true
- id: spvfit-fix
  name: spvfit fix
  description: Rewrite the declarations of SPIR-V modules to the minimal set. Builds on first use.
  entry: tools/hook/spvfit.sh fix --in-place
  language: script
  files: '(?i)\.spv$'
  require_serial: true
