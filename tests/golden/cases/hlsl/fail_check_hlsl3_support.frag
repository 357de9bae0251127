// RUN: --to=hlsl3
#version 300 es
precision highp float;
uniform int n;
out float o;
uniform highp sampler2DArray layers;
void main() { switch (n) { case 0: o = texture(layers, vec3(n << 1)).x; } }
// EXPECTED
fail_check_hlsl3_support.frag:6:15: error: the HLSL 3.0 output cannot express switch statements
    6 | void main() { switch (n) { case 0: o = texture(layers, vec3(n << 1)).x; } }
      |               ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
fail_check_hlsl3_support.frag:6:48: error: the HLSL 3.0 output cannot express sampler2DArray
    6 | void main() { switch (n) { case 0: o = texture(layers, vec3(n << 1)).x; } }
      |                                                ^~~~~~
fail_check_hlsl3_support.frag:6:61: error: the HLSL 3.0 output cannot express operators on bits
    6 | void main() { switch (n) { case 0: o = texture(layers, vec3(n << 1)).x; } }
      |                                                             ^~~~~~
