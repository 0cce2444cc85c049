paths: [shaders]                    # what a run with no PATH covers
exclude: ["**/experimental"]        # also applies to files named on the command line
profiles: [android-2022, targets/studio-phone.yaml]
spec: {TILE: [16, 32]}              # for every module that has the constant
variants:                           # for some modules, in place of `spec`
  - paths: ["*/matmul*"]
    spec: {TILE: [32, 64], 3: true}
  - {name: large, profiles: [android-2022], subgroup_size: 64, spec: {0: 16..32, 10: subgroupSize}}
sources: [{paths: [shaders], include: [inc], defines: {Q: [0, null]}, target: vulkan1.1}]
pipelines: [["shaders/{name}.vert", "shaders/{name}.frag#main"]]
links: [["**/*.comp", shaders/a.frag#Q=1]]
optional: [{paths: [shaders/rt], when: [rayQuery], name: rays}]
alternatives: {blur: [shaders/rt/b.comp, "shaders/[a-c].*"]}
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
