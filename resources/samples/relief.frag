#version 300 es
// The light comes from the lamp in the top left corner, and the slopes
// come from dFdx and dFdy. A phone held sideways draws into a rotated
// surface, where those two change places.
//
//   1. Press Rotation. The picture stays put; In Memory shows it turned.
//   2. Untick rewrite-derivatives under Passes. The light goes astray,
//      and differently at each rotation.
precision highp float;

uniform vec2 u_resolution;
uniform float u_time;
uniform float u_roughness;  // has a slider under Inputs

out vec4 fragColor;

const vec3 kLight = normalize(vec3(-0.62, 0.62, 0.48));

// Drops of metal that drift together and apart.
float drops(vec2 p) {
  float sum = 0.0;
  for (int i = 0; i < 7; ++i) {
    float n = float(i), t = 0.35 * u_time + 2.4 * n;
    vec2 centre = vec2(1.25 * sin(t + n * n), 0.5 * cos(0.8 * t + n));
    vec2 d = (p - centre) / (0.27 + 0.03 * n);
    sum += exp(-1.6 * dot(d, d));
  }
  return sum;
}

void main() {
  float pixel = 2.0 / u_resolution.y;
  vec2 p = (gl_FragCoord.xy - 0.5 * u_resolution) * pixel;

  float field = drops(p);
  float inside = smoothstep(0.2, 0.2 + 1.5 * fwidth(field), field);
  float height = 0.4 * sqrt(max(1.0 - 0.2 / max(field, 0.2), 0.0));
  height += 0.01 * u_roughness * sin(40.0 * p.x) * sin(40.0 * p.y);
  vec3 normal = normalize(vec3(-dFdx(height), -dFdy(height), pixel));

  float diffuse = max(dot(normal, kLight), 0.0);
  float glint = pow(max(reflect(-kLight, normal).z, 0.0), 28.0);
  vec3 metal = mix(vec3(0.07, 0.03, 0.25), vec3(1.0, 0.36, 0.12), diffuse);
  metal = metal * (0.35 + diffuse) + glint;

  vec2 lamp = vec2(0.22 - u_resolution.x / u_resolution.y, 0.78);
  float shadow = smoothstep(0.02, 0.4, drops(p + 0.13 * kLight.xy));
  vec3 ground = vec3(0.02, 0.05, 0.11) * (1.0 - 0.75 * shadow);
  vec3 glow = vec3(1.0, 0.75, 0.4) * pow(0.07 / distance(p, lamp), 1.7);

  fragColor = vec4(sqrt(mix(ground, metal, inside) + glow), 1.0);
}
