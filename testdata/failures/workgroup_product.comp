// about: each axis of the workgroup is in range, but their product is not
// run: check {} --profile phone.yaml
#version 450
layout(local_size_x = 8, local_size_y = 8, local_size_z = 8) in;

void main() {}
