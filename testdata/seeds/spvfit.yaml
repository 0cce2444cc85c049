paths: [shaders]                    # what a run with no PATH covers
exclude: ["**/experimental"]        # also applies to files named on the command line
profiles: [android-2022, targets/studio-phone.yaml]
spec: {TILE: [16, 32]}              # for every module that has the constant
variants:                           # for some modules, in place of `spec`
  - paths: ["*/matmul*"]
    spec: {TILE: [32, 64], 3: true}
rules:
  unused-capability: error          # error, warning, note or off
  needless-version: note            # naming advice turns it on
waivers:
  - subject: shaderFloat64
    paths: [shaders/tools/*]
    profile: android-2022
    reason: runs only in the desktop editor
lock_file: spvfit.lock
spirv_version: "1.3"                # for assembly text that states none
allow_unknown: false
