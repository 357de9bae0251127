#version 300 es
// Land, sea and clouds from folded sines. The shape is in planet.vert.
precision highp float;

uniform float u_time;
uniform float u_flood;  // has a slider under Inputs

in vec3 v_ground;
in vec3 v_normal;

out vec4 fragColor;

float terrain(vec3 p) {
  float sum = 0.0, weight = 0.5;
  for (int octave = 0; octave < 6; ++octave) {
    sum += weight * dot(sin(p), cos(1.3 * p.yzx));
    p = 1.9 * p.zxy + 0.6 * sin(p.yzx) + 1.7;
    weight *= 0.55;
  }
  return sum;
}

void main() {
  vec3 normal = normalize(v_normal);
  vec3 sun = normalize(vec3(-0.6, 0.45, 0.65));

  float height = terrain(2.6 * v_ground) - 0.1 - u_flood;
  float land = smoothstep(0.0, fwidth(height), height);
  vec3 sea = mix(vec3(0.0, 0.03, 0.16), vec3(0.0, 0.25, 0.4),
                 smoothstep(-0.35, 0.0, height));
  vec3 soil = mix(vec3(0.06, 0.25, 0.05), vec3(0.55, 0.4, 0.2),
                  smoothstep(0.1, 0.8, height));
  float cloud = smoothstep(0.3, 1.0, terrain(4.0 * v_ground.zxy + 0.05 * u_time));

  vec3 colour = mix(mix(sea, soil, land), vec3(1.0), cloud);
  colour *= 0.02 + max(dot(normal, sun), 0.0);
  colour += 0.5 * (1.0 - land) * pow(max(reflect(-sun, normal).z, 0.0), 40.0);
  colour += vec3(0.1, 0.3, 0.8) * pow(1.0 - abs(normal.z), 3.0);
  fragColor = vec4(sqrt(colour), 1.0);
}
