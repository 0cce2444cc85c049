pipelines: [["{name}.vert", "{name}.frag"]]
