# Uses every key that the first release read. The run fails if any of them is ignored.
paths: [.]
exclude: [broken.spvasm]
profiles: [device.yaml]
spec: {WIDTH: [16, 32]}
variants:
  - paths: [wide.spvasm]
    spec: {WIDTH: [256, 512]}
rules:
  unsupported-extension: "off"
waivers:
  - rule: unsupported-capability
    subject: shaderFloat64
    paths: [paint.spvasm]
    profile: released-device
    reason: runs only in the editor
  - subject: fragmentStoresAndAtomics
    entry_point: main
    reason: likewise
lock_file: spvfit.lock
spirv_version: "1.3"
allow_unknown: true
