// Runtime-sized arrays and their lengths.
// STAGE: comp
#version 320 es
precision highp float;
precision highp int;
layout(local_size_x = 16) in;
struct Particle {
  vec3 place;
  float age;
  vec2 speed;
};
layout(std430, binding = 0) readonly buffer Inputs { int skip; vec3 given[]; };
layout(std430, binding = 1) buffer Particles { uint count; Particle particles[]; };
layout(std430, binding = 2) writeonly buffer Pixels { vec4 pixels[]; };
void main() {
  int i = int(gl_GlobalInvocationID.x);
  if (i == 0) count = uint(particles.length() + 10000 * given.length());
  particles[i] = Particle(given[i % given.length()], float(i), vec2(gl_WorkGroupID.x, gl_LocalInvocationIndex));
  pixels[i] = vec4(particles[i].place, 1);
}
