// about: only debug information needs an extension that the phone lacks
// compile: --target-env vulkan1.1 -gVS
// run: check {} --profile phone.yaml
#version 450

void main() {}
