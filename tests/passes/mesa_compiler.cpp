#include "mesa_compiler.h"

#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <array>
#include <cstdlib>
#include <stdexcept>

namespace refract::test {
namespace {

bool makeContext() {
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
  EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 2, EGL_NONE};
  if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_ES_API)) return false;
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
  return context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

std::string attach(GLuint program, const ShaderSource& source) {
  constexpr std::array<GLenum, 6> kKinds{GL_VERTEX_SHADER,   GL_TESS_CONTROL_SHADER, GL_TESS_EVALUATION_SHADER,
                                         GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER,     GL_COMPUTE_SHADER};
  const GLuint shader = glCreateShader(kKinds[static_cast<std::size_t>(*source.stage)]);
  const char* text = source.text.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, 1024> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return compiled ? "" : std::string("the driver does not compile it: ") + log.data();
}

std::string linkErrorsOf(GLuint program) {
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  std::array<char, 1024> log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  return linked ? "" : std::string("the driver does not link it: ") + log.data();
}

}  // namespace

std::string driverErrorsOf(ListRef<ShaderSource> shaders, bool link) {
  static const bool kHasContext = makeContext();
  if (!kHasContext) throw std::runtime_error("there is no OpenGL ES 3.2 driver");
  const GLuint program = glCreateProgram();
  std::string errors;
  for (const ShaderSource& shader : shaders) errors += attach(program, shader);
  if (link && errors.empty()) errors = linkErrorsOf(program);
  glDeleteProgram(program);
  return errors;
}

}  // namespace refract::test
