waivers:
  - rule: limit-exceeded
    paths: [tile.spvasm]
    reason: Phones use a smaller tile.
