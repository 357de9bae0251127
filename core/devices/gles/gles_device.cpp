#include <dlfcn.h>
#include <epoxy/egl.h>

#include "core/devices/device.h"
#include "core/devices/geometry.h"
#include "core/devices/gles/bindings.h"
#include "core/devices/gles/target.h"

namespace refract {
namespace gles {
namespace {

// The context lasts as long as the process.
void openContext() {
  const auto require = [](bool holds, std::string_view otherwise) {
    if (holds) return;
    throw DeviceError(FailureKind::NoDriver,
                      fmt::format("no OpenGL ES 3.2 driver was found ({}); install the packages libegl1, "
                                  "libgles2, libegl-mesa0 and libgl1-mesa-dri",
                                  otherwise));
  };
  // libepoxy would abort without these.
  require(epoxy_has_egl() && dlopen("libGLESv2.so.2", RTLD_LAZY), "its libraries are missing");
  require(epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"), "none draws without a display");
  EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  require(display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr), "EGL does not start");
  eglBindAPI(EGL_OPENGL_ES_API);
  const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 2, EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
  require(context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context),
          "the one here is older");
}

GLenum modeOf(Assembly assembly) {
  switch (assembly.primitive) {
    case Primitive::Points: return GL_POINTS;
    case Primitive::Lines: return GL_LINES;
    case Primitive::LinesAdjacency: return GL_LINES_ADJACENCY;
    case Primitive::Triangles: return GL_TRIANGLES;
    case Primitive::TrianglesAdjacency: return GL_TRIANGLES_ADJACENCY;
    default: return GL_PATCHES;
  }
}

struct Geometry {
  Object vertices;
  Object indices;
  GLsizei indexCount;
};

// Leaves it bound.
Object makeVertexArray(const LinkedProgram& linked, const DriverProgram& program, const Geometry& geometry) {
  GLuint name = 0;
  glGenVertexArrays(1, &name);
  glBindVertexArray(name);
  glBindVertexBuffer(0, geometry.vertices.name(), 0, sizeof(Vertex));
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, geometry.indices.name());
  for (const AttributeFeed& feed : attributeFeedsOf(program)) {
    const GLint first = glGetAttribLocation(linked.object.name(), feed.input->name.c_str());
    if (first < 0) continue;
    const GLuint location = first + feed.column;
    if (feed.offset) {
      glEnableVertexAttribArray(location);
      glVertexAttribFormat(location, 4, GL_FLOAT, GL_FALSE, *feed.offset);
      glVertexAttribBinding(location, 0);
    } else if (feed.input->type->scalar == Scalar::Float) {
      std::array<GLfloat, 4> column{};
      column[feed.identityColumn] = 1;
      glVertexAttrib4fv(location, column.data());
    } else {
      glVertexAttribI4i(location, 0, 0, 0, 1);
    }
  }
  return {name, [](GLuint old) { glDeleteVertexArrays(1, &old); }};
}

class GlesDevice final : public Device {
public:
  GlesDevice() {
    openContext();
    glDisable(GL_DITHER);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
    glDebugMessageControl(GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_ERROR, GL_DONT_CARE, 0, nullptr, GL_TRUE);
    glDebugMessageCallback(
        [](GLenum, GLenum, GLuint, GLenum, GLsizei, const GLchar* message, const void* device) {
          std::string& first = static_cast<const GlesDevice*>(device)->firstError_;
          if (first.empty()) first = message;
        },
        this);
  }

  Frame draw(const DriverProgram& program, const PassScene& scene) override {
    firstError_.clear();
    textures_.dropKeys([](const TextureKey& key) { return key.isStale(); });
    Frame frame;
    frame.device = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    std::vector<std::pair<Stage, std::string>> key;
    key.reserve(program.stages.size());
    for (const StageCode& code : program.stages) key.emplace_back(code.stage, code.text);
    const LinkedProgram& linked = programs_.get(key, [&] {
      frame.builtPipeline = true;
      return LinkedProgram(program);
    });
    glUseProgram(linked.object.name());
    if (program.find(Stage::Compute)) {
      const Bindings bindings(linked, textures_, program, scene);
      const std::array<std::uint32_t, 3> groups = workGroupsOf(program, scene);
      glDispatchCompute(groups[0], groups[1], groups[2]);
      bindings.addBuffers(frame);
    } else {
      rasterize(linked, program, scene, frame);
    }
    if (!firstError_.empty()) throw DeviceError(FailureKind::Refused, "the OpenGL ES driver failed: " + firstError_);
    return frame;
  }

private:
  void rasterize(const LinkedProgram& linked, const DriverProgram& program, const PassScene& scene, Frame& frame) {
    const TargetShape shape = targetShapeOf(program, scene);
    const Target& target = targets_.get(shape, [&] { return Target(shape); });
    const Assembly assembly = assemblyOf(program, *scene.mesh);
    const Geometry& geometry = geometries_.get({scene.mesh, assembly}, [&] {
      const std::vector<std::uint32_t> indices = indicesOf(*scene.mesh, assembly);
      return Geometry{makeBuffer(GL_ARRAY_BUFFER, std::as_bytes(std::span(scene.mesh->vertices))),
                      makeBuffer(GL_ELEMENT_ARRAY_BUFFER, std::as_bytes(std::span(indices))),
                      static_cast<GLsizei>(indices.size())};
    });
    const Object vertexArray = makeVertexArray(linked, program, geometry);
    const Bindings bindings(linked, textures_, program, scene);
    if (assembly.isPatches()) glPatchParameteri(GL_PATCH_VERTICES, static_cast<GLint>(assembly.vertices));
    enableClipDistances(program.clipDistances);

    target.begin(scene);
    for (std::size_t i = 0; i < scene.draws.size(); ++i) {
      if (program.fetches && epoxy_has_gl_extension("GL_EXT_shader_framebuffer_fetch_non_coherent"))
        glFramebufferFetchBarrierEXT();
      if (scene.blendEquation) glBlendBarrier();
      if (i > 0) glMemoryBarrierByRegion(GL_ALL_BARRIER_BITS);
      bindings.setDriverUniforms(program, scene, i);
      glDrawElementsInstancedBaseVertex(modeOf(assembly), geometry.indexCount, GL_UNSIGNED_INT, nullptr,
                                        static_cast<GLsizei>(instanceCountOf(program, scene.draws[i])),
                                        static_cast<GLint>(scene.draws[i].baseVertex));
    }
    target.addPictures(frame);
    bindings.addBuffers(frame);
  }

  // Vulkan heeds every distance that a shader has; OpenGL only those that are switched on.
  void enableClipDistances(std::uint32_t count) {
    if (count == clipDistances_ || !epoxy_has_gl_extension("GL_EXT_clip_cull_distance")) return;
    for (; clipDistances_ < count; ++clipDistances_) glEnable(GL_CLIP_DISTANCE0 + clipDistances_);
    while (clipDistances_ > count) glDisable(GL_CLIP_DISTANCE0 + --clipDistances_);
  }

  mutable std::string firstError_;  // OpenGL hands its callback a pointer to const
  std::uint32_t clipDistances_ = 0;
  Recent<TargetShape, Target> targets_{4};
  Recent<GeometryKey, Geometry> geometries_{2};
  TextureCache textures_{kTexturesKept};
  Recent<std::vector<std::pair<Stage, std::string>>, LinkedProgram> programs_{2 * kMostRenderPasses};
};

}  // namespace
}  // namespace gles

std::unique_ptr<Device> openGlesDevice() { return std::make_unique<gles::GlesDevice>(); }

}  // namespace refract
