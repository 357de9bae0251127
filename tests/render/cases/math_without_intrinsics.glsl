// Built-in functions and constructors that HLSL lacks or defines otherwise, one or two in each column.
// STAGE: frag
#version 310 es
precision highp float;
precision highp int;
out vec4 color;
vec4 bytes(uint word) { return vec4(uvec4(word >> 24u, word >> 16u, word >> 8u, word) & 255u) / 255.0; }
vec4 bytes(ivec2 words) { return bytes(uint(words.x) * 40503u + uint(words.y)); }
vec4 bytes(uvec2 words) { return bytes(ivec2(words)); }
void main() {
  int row = int(gl_FragCoord.y);
  float x = (gl_FragCoord.y - 16.0) / 5.0;
  vec4 v = vec4(x, -x * 0.4, 0.3, x * 0.2 + 0.1);
  uvec2 u = uvec2(row + 1) * uvec2(2654435761u, 3735928559u);
  ivec2 n = ivec2(u);
  mat4 m = mat4(v, v.wxzy, v.zwyx, v.yzxw) * 0.2 + mat4(1.5);
  uvec2 high, low;
  ivec2 signedHigh, signedLow;
  switch (int(gl_FragCoord.x) % 24) {
    case 0: color = mod(v, 0.7) + mod(v, vec4(-0.9)) * 0.3 + 0.2; break;
    case 1: color = atan(v, v.wzyx) / 7.0 + 0.5; break;
    case 2: color = vec4(tanh(x * 3.0), asinh(x) / 2.0, acosh(abs(x) + 1.0) / 3.0, atanh(x / 4.0) / 2.0) * 0.5 + 0.5; break;
    case 3: color = mix(v, v.wzyx, lessThan(v, vec4(0.2))) * 0.15 + 0.5 + sign(v) / 8.0; break;
    case 4: color = vec4(roundEven(float(row) / 2.0) / 16.0, isnan(uintBitsToFloat(0x7f7ffff0u + uint(row))), isinf(uintBitsToFloat(0xff7ffff0u + uint(row))), 1); break;
    case 5: color = vec4(frexp(v.xy * 9.0, n) * 0.5 + 0.5, vec2(n) / 16.0 + 0.5); break;
    case 6: color = ldexp(v, ivec4(row % 5 - 4)) + 0.5; break;
    case 7: color = unpackSnorm4x8(u.x) * 0.25 + unpackUnorm4x8(u.y) * 0.5 + 0.25; break;
    case 8: color = vec4(unpackSnorm2x16(u.x) * 0.5 + 0.5, unpackUnorm2x16(u.y)); break;
    case 9: color = vec4(unpackSnorm2x16(packSnorm2x16(v.xy)) * 0.5 + 0.5, unpackUnorm2x16(packUnorm2x16(v.xw))); break;
    case 10: color = unpackSnorm4x8(packSnorm4x8(v)) * 0.25 + unpackUnorm4x8(packUnorm4x8(v.wzyx)) * 0.5 + 0.25; break;
    case 11: color = vec4(unpackHalf2x16(packHalf2x16(v.xy)) * 0.15 + 0.5, reflect(x, -1.0) * 0.1 + 0.5, refract(v.w, -1.0, 0.8) * 0.4 + 0.5); break;
    case 12: color = vec4(faceforward(v.xy, v.zw, v.yx) * 0.15, normalize(x) * 0.3, faceforward(0.3, x, 1.0)) + 0.5; break;
    case 13: color = inverse(m) * vec4(0.9, -0.4, 0.5, 0.2) * 0.5 + 0.5; break;
    case 14: color = vec4(inverse(mat3(m)) * vec3(0.9, -0.4, 0.5), (inverse(mat2(m)) * vec2(0.7, 0.2)).y) * 0.5 + 0.5; break;
    case 15: color = vec4(outerProduct(v.xyz, v.zw) * vec2(0.2, 0.1), determinant(m) / 20.0) + 0.4; break;
    case 16: color = vec4(matrixCompMult(mat3x2(m), mat3x2(v, v.xy))) * 0.1 + vec4(v.xy * mat4x2(mat2(m))) * 0.05 + 0.4; break;
    case 17: color = bytes(bitfieldExtract(n, row % 9, row % 20) + ivec2(bitfieldExtract(u, row % 7, row % 25))); break;
    case 18: color = bytes(bitfieldInsert(n, n.yx, row % 9, row % 20) ^ ivec2(bitfieldInsert(u, u.yx, 0, row + 1))); break;
    case 19: signedLow = bitCount(u); color = bytes(bitfieldReverse(n) + signedLow * 16843009); break;
    case 20: color = vec4(findLSB(n.x << row), findMSB(n.y >> row), findMSB(u.x >> row), findMSB(row - 16)) / 32.0 + 0.04; break;
    case 21: color = bytes(uaddCarry(u, u.yx * 3u, high) + usubBorrow(u, u.yx, low) + (high << 30u) + (low << 22u)); break;
    case 22: umulExtended(u, u.yx + 77u, high, low); color = bytes(high ^ low); break;
    default: imulExtended(n, n.yx + 77, signedHigh, signedLow); color = bytes(signedHigh ^ (signedLow >> uint(row)));
  }
}
