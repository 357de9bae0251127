// RUN: --after=wrap-struct-constructors
#version 300 es
precision highp float;
struct Curve { float points[2]; };
const Curve kFlat = Curve(float[2](0.0, 0.0));
uniform int i;
out vec4 color;
void main() {
  struct Local { Curve curve; lowp int count; };
  Local local = Local(Curve(float[2](1.0, 2.0)), i);
  color = vec4(local.curve.points[i] + kFlat.points[i]);
}
// EXPECTED
#version 300 es

precision highp float;

struct Curve {
  float points[2];
};

const Curve kFlat = Curve(float[2](0.0, 0.0));
uniform int i;
out vec4 color;

struct Local {
  Curve curve;
  lowp int count;
};

Curve makeCurve(float points[2]) {
  Curve made;
  made.points = points;
  return made;
}

Local makeLocal(Curve curve, lowp int count) {
  Local made;
  made.curve = curve;
  made.count = count;
  return made;
}

void main() {
  Local local = makeLocal(makeCurve(float[2](1.0, 2.0)), i);
  color = vec4(local.curve.points[i] + kFlat.points[i]);
}
