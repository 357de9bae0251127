// What HLSL's passes turn into statements. Each column runs another trap, and shows the order of its effects.
// STAGE: frag
#version 300 es
precision highp float;
precision highp int;
out vec4 color;
uint trace = 1u;
int note(int n) { trace = trace * 31u + uint(n); return n; }
bool yes(int n) { note(n); return true; }
bool no(int n) { note(n); return false; }
int[2] pair(int n) { if (n > 8) return int[2](note(n), 1); return int[2](note(n), note(n + 1)); }
int sum(int a[2], int b[2]) { return a[0] * 7 + a[1] * 5 + b[0] * 3 + b[1]; }
void swap(inout float a, inout float b) { float t = a; a = b; b = t; }
struct Item { int key[2]; vec2 at; };
void main() {
  int row = int(gl_FragCoord.y) % 4;
  bool odd = row % 2 == 1;
  int i = 0;
  switch (int(gl_FragCoord.x) % 16) {
    case 0: note(note(1) + (odd && yes(2) || no(3) ? note(4) : note(5)) * note(6)); break;
    case 1: note(note(row) - (row = note(7), note(row)) + (i++, note(i++), i)); break;
    case 2: for (int j = 0; j < 4 && yes(j); j += odd ? note(1) : note(2), i++) { if (j == row) continue; note(9); } note(i); break;
    case 3: do { if (++i == 2) continue; note(i); } while (i < row || no(i)); break;
    case 4: if (no(1)) note(2); else if (odd && yes(3)) note(4); else if (row == 0 ? yes(5) : no(6)) note(7); break;
    case 5: { int a[2], b[2] = pair(row), c[2] = pair(9); note(sum(a = b, a = c) + pair(3)[row / 2]); pair(4); break; }
    case 6: { int a[2] = int[2](row, 5); a = int[2](a[1], a[0]); note(a[0] * 10 + a[1]); note(int(a == pair(5))); break; }
    case 7: { vec4 v[2] = vec4[2](vec4(1, 2, 3, 4), vec4(5, 6, 7, 8)); note(int(v[i++][row]++)); note(int(dot(v[0], vec4(1, 3, 9, 27))) + i); break; }
    case 8: { mat3 m = mat3(2); m[row % 3][(row + 1) % 3] += 5.0; m[row / 2].zx = vec2(7, 8); note(int(dot(m * vec3(1, 3, 9), vec3(1, 5, 25)))); break; }
    case 9: { vec4 v = vec4(1, 2, 3, 4); swap(v[row], v.wzyx[row]); note(int(dot(v, vec4(1, 3, 9, 27)))); break; }
    case 10: for (; i < 4; i++) { switch (i + row) { case 1: continue; case 2: int kept = 3; note(kept); case 3: kept = 4; note(kept); default: note(5); } note(6); } break;
    case 11:
      switch (row * 3) {
        case 0: note(0); case 1: note(1); case 2: note(2); case 3: note(3); case 4: note(4); case 5: note(5);
        default: note(20); if (odd) break;
        case 7: note(7); case 8: note(8); case 9: note(9); case 10: note(10); case 11: note(11);
      }
      break;
    case 12: { Item a = Item(pair(row), vec2(row)), b = Item(int[2](1, 2), vec2(1)); note((odd ? a : b).key[1] + int(a != b)); break; }
    case 13: { mat2 m = mat2(note(1), note(2), note(3), note(4)) * mat2(note(5)); vec2 v[2] = vec2[2](vec2(1, row), vec2(2)); v[i++] *= m; note(int(v[0].x + v[0].y) + i); break; }
    case 14: while (odd ? i++ < 2 : (i += 2) < 5) note(i); break;
    default: { vec3 v = vec3(note(row)) + float(note(2)); mat2 m = mat2(1) + float(note(3)); note(int(v.y + m[0][1])); }
  }
  uint mixed = trace * 2654435761u;
  color = vec4(uvec4(mixed >> 24u, mixed >> 16u, mixed >> 8u, 255u) & 255u) / 255.0;
}
