#version 450
layout(location = 0) out float depth;
void main() { depth = 1; }
