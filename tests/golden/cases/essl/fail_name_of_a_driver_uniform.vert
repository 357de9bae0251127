// RUN:
#extension GL_ANGLE_multi_draw : require
uniform int refract_drawId;
void main() { gl_Position = vec4(gl_DrawID + refract_drawId); }
// EXPECTED
fail_name_of_a_driver_uniform.vert:2:13: error: the ESSL output needs the name 'refract_drawId' for a variable of its own
    2 | uniform int refract_drawId;
      |             ^~~~~~~~~~~~~~
