// about: SPIR-V 1.4 for a Vulkan 1.1 phone
// compile: --target-env vulkan1.1 --target-env spirv1.4 -g
// run: check {} --profile phone.yaml
#version 450

void main() {}
