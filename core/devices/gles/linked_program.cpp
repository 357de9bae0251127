#include "core/devices/gles/linked_program.h"

#include "core/devices/device.h"
#include "core/devices/gles/type_names.h"

namespace refract::gles {
namespace {

GLenum enumOf(Stage stage) {
  constexpr std::array<GLenum, 6> kStages{GL_VERTEX_SHADER,   GL_TESS_CONTROL_SHADER, GL_TESS_EVALUATION_SHADER,
                                          GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER,     GL_COMPUTE_SHADER};
  return kStages[static_cast<std::size_t>(stage)];
}

template <class Get>
std::string textFrom(const Get& get) {
  constexpr GLsizei kLongest = 4096;
  std::array<char, kLongest> text;
  GLsizei length = 0;
  get(kLongest, &length, text.data());
  return {text.data(), static_cast<std::size_t>(length)};
}

Object compile(const StageCode& code) {
  Object shader(glCreateShader(enumOf(code.stage)), [](GLuint old) { glDeleteShader(old); });
  const char* text = code.text.c_str();
  glShaderSource(shader.name(), 1, &text, nullptr);
  glCompileShader(shader.name());
  GLint compiled = 0;
  glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
  if (compiled) return shader;

  for (const ExtensionInfo& extension : allExtensions()) {
    const std::string name(extension.name);
    if (code.text.find(name) != std::string::npos && !epoxy_has_gl_extension(name.c_str()))
      throw DeviceError(FailureKind::Unsupported, fmt::format("the OpenGL ES driver lacks {}", name));
  }
  const std::string log = textFrom([&](auto... buffer) { glGetShaderInfoLog(shader.name(), buffer...); });
  throw DeviceError(FailureKind::Refused,
                    fmt::format("the OpenGL ES driver refuses the {} shader:\n{}", nameOf(code.stage), log));
}

Object link(const std::vector<StageCode>& stages) {
  Object program(glCreateProgram(), [](GLuint old) { glDeleteProgram(old); });
  for (const StageCode& code : stages) glAttachShader(program.name(), compile(code).name());
  glLinkProgram(program.name());
  GLint linked = 0;
  glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
  if (linked) return program;
  const std::string log = textFrom([&](auto... buffer) { glGetProgramInfoLog(program.name(), buffer...); });
  throw DeviceError(FailureKind::Refused, "the OpenGL ES driver refuses to link the shaders:\n" + log);
}

// One of a program's lists of resources.
struct Resources {
  GLuint program;
  GLenum list;

  GLint count() const {
    GLint count = 0;
    glGetProgramInterfaceiv(program, list, GL_ACTIVE_RESOURCES, &count);
    return count;
  }
  GLint get(GLint index, GLenum property) const {
    GLint value = 0;
    glGetProgramResourceiv(program, list, index, 1, &property, 1, nullptr, &value);
    return value;
  }
  std::string nameOf(GLint index) const {
    return textFrom([&](auto... buffer) { glGetProgramResourceName(program, list, index, buffer...); });
  }

  template <class Item>
  Item item(GLint index) const {
    Item item;
    item.name = nameOf(index);
    item.isArray = item.name.ends_with("[0]");
    if (item.isArray) item.name.erase(item.name.rfind('['));
    item.type = typeNamedBy(get(index, GL_TYPE));
    item.count = get(index, GL_ARRAY_SIZE);
    if (!item.type)
      throw DeviceError(FailureKind::Unsupported, fmt::format("nothing can be bound to the type of '{}'", item.name));
    return item;
  }

  ReflectedValue value(GLint index) const {
    auto value = item<ReflectedValue>(index);
    const auto bytes = [&](GLenum property) { return static_cast<std::uint32_t>(std::max(get(index, property), 0)); };
    value.placement = {bytes(GL_OFFSET), bytes(GL_ARRAY_STRIDE), bytes(GL_MATRIX_STRIDE),
                       get(index, GL_IS_ROW_MAJOR) != 0};
    if (list == GL_BUFFER_VARIABLE) {
      value.topLevelCount = get(index, GL_TOP_LEVEL_ARRAY_SIZE);
      value.topLevelStride = get(index, GL_TOP_LEVEL_ARRAY_STRIDE);
    }
    return value;
  }
};

std::vector<LinkedProgram::Block> blocksOf(const Resources& blocks, const Resources& members) {
  std::vector<LinkedProgram::Block> found(blocks.count());
  for (GLint index = 0; index < std::ssize(found); ++index) {
    LinkedProgram::Block& block = found[index];
    block.elementName = blocks.nameOf(index);
    block.name = block.elementName.substr(0, block.elementName.find('['));
    block.size = blocks.get(index, GL_BUFFER_DATA_SIZE);
    block.binding = blocks.get(index, GL_BUFFER_BINDING);
    std::vector<GLint> indices(blocks.get(index, GL_NUM_ACTIVE_VARIABLES));
    const GLenum property = GL_ACTIVE_VARIABLES;
    GLsizei count = 0;
    glGetProgramResourceiv(blocks.program, blocks.list, index, 1, &property, static_cast<GLsizei>(indices.size()),
                           &count, indices.data());
    for (const GLint member : std::span(indices).first(count)) block.members.push_back(members.value(member));
  }
  return found;
}

// After rewrite-row-major the driver sees the transpose by column, while values are given for the author's matrix.
void restoreRowMajor(std::vector<LinkedProgram::Block>& blocks, const std::vector<ReflectedBlock>& authors) {
  for (LinkedProgram::Block& block : blocks) {
    const auto written = std::ranges::find(authors, block.name, &ReflectedBlock::name);
    if (written == authors.end()) continue;
    for (ReflectedValue& member : block.members) {
      if (!member.type->isMatrix()) continue;
      const auto original = std::ranges::find(written->members, member.name, &ReflectedValue::name);
      if (original == written->members.end() || !original->placement.rowMajor) continue;
      member.type = original->type;
      member.placement.rowMajor = true;
    }
  }
}

}  // namespace

LinkedProgram::LinkedProgram(const DriverProgram& source) : object(link(source.stages)) {
  const GLuint program = object.name();
  const Resources all{program, GL_UNIFORM};
  for (GLint index = 0, count = all.count(); index < count; ++index) {
    if (all.get(index, GL_BLOCK_INDEX) >= 0 || all.nameOf(index).starts_with("gl_")) continue;
    auto opaque = all.item<ReflectedOpaque>(index);
    if (opaque.type->isBasic()) {
      uniforms.push_back(all.value(index));
    } else if (opaque.type->kind == TypeKind::AtomicCounter) {
      opaque.binding = Resources{program, GL_ATOMIC_COUNTER_BUFFER}.get(all.get(index, GL_ATOMIC_COUNTER_BUFFER_INDEX),
                                                                        GL_BUFFER_BINDING);
      opaque.qualifiers.offset = all.get(index, GL_OFFSET);
      atomicCounters.push_back(opaque);
    } else {
      (opaque.type->isSampler() ? samplers : images).push_back(opaque);
    }
  }
  storageBlocks = blocksOf({program, GL_SHADER_STORAGE_BLOCK}, {program, GL_BUFFER_VARIABLE});
  uniformBlocks = blocksOf({program, GL_UNIFORM_BLOCK}, all);
  if (source.transposesRowMajor) {
    restoreRowMajor(storageBlocks, source.reflection.storageBlocks);
    restoreRowMajor(uniformBlocks, source.reflection.uniformBlocks);
  }
  for (GLint index = 0; index < std::ssize(uniformBlocks); ++index) {
    uniformBlocks[index].binding = index;
    glUniformBlockBinding(program, index, index);
  }
}

}  // namespace refract::gles
