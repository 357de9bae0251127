// RUN: --after=rewrite-row-major
#version 300 es
struct Bone { mat4x3 pose; float weight; };
layout(std140, row_major) uniform Skeleton {
  mat2x3 single;
  layout(column_major) mat2 untouched;
  Bone bones[2];
};
in int i;
void main() {
  Bone all[2] = bones;
  gl_Position = vec4(single[i] + bones[i].pose * vec4(untouched) + all[0].pose[1], bones[1].weight);
}
// EXPECTED
#version 300 es

struct Bone {
  mat4x3 pose;
  float weight;
};

struct BoneTransposed {
  mat3x4 pose;
  float weight;
};

layout(std140) uniform Skeleton {
  mat3x2 single;
  mat2 untouched;
  BoneTransposed bones[2];
};

in int i;

Bone transposeAll(BoneTransposed stored) {
  Bone result;
  result.pose = transpose(stored.pose);
  result.weight = stored.weight;
  return result;
}

Bone[2] transposeAll1(BoneTransposed stored[2]) {
  Bone result[2];
  for (mediump int i1 = 0; i1 < 2; ++i1) {
    result[i1] = transposeAll(stored[i1]);
  }
  return result;
}

void main() {
  Bone all[2] = transposeAll1(bones);
  gl_Position = vec4(transpose(single)[i] + transpose(bones[i].pose) * vec4(untouched) + all[0].pose[1], bones[1].weight);
}
