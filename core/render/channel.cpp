#include "core/render/channel.h"

#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <bit>
#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <cstring>
#include <system_error>

// cereal finds these by argument-dependent lookup, which does not see into an unnamed namespace.
// NOLINTBEGIN(misc-use-internal-linkage)
namespace refract {

// Both ends are of one build, so plain data goes as its bytes.
template <class Archive, class... Plain>
  requires(std::is_trivially_copyable_v<Plain> && ...)
void asBytes(Archive& archive, Plain&... values) {
  (archive(cereal::binary_data(&values, sizeof values)), ...);
}

template <class Archive, class Plain>
  requires std::is_trivially_copyable_v<Plain>
void listAsBytes(Archive& archive, std::vector<Plain>& list) {
  std::size_t size = list.size();
  archive(size);
  list.resize(size);
  archive(cereal::binary_data(list.data(), size * sizeof(Plain)));
}

// Types are constants, which lie at other addresses in the other process.
template <class Archive>
void asType(Archive& archive, const Type*& type) {
  Type copy = type ? *type : Type{};
  archive(copy.kind, copy.scalar, copy.rows, copy.columns, copy.shape, copy.shadow);
  if (type) return;
  if (copy.isBasic()) {
    type = basicType(copy.scalar, copy.columns, copy.rows);
  } else {
    type = copy.kind == TypeKind::AtomicCounter ? kAtomicCounter
                                                : textureType(copy.kind, copy.scalar, copy.shape, copy.shadow);
  }
  if (!type) type = kYuvStandard;
}

template <class Archive>
void asItem(Archive& archive, ReflectedItem& item) {
  asType(archive, item.type);
  archive(item.name, item.isArray, item.count);
  asBytes(archive, item.usedBy);
}

template <class Archive>
void serialize(Archive& archive, ReflectedVarying& varying) {
  asItem(archive, varying);
  asBytes(archive, varying.location, varying.index, varying.interpolation, varying.flags);
}

template <class Archive>
void serialize(Archive& archive, ReflectedValue& value) {
  asItem(archive, value);
  asBytes(archive, value.placement, value.hlslPlacement, value.topLevelCount, value.topLevelStride);
}

template <class Archive>
void serialize(Archive& archive, ReflectedOpaque& opaque) {
  asItem(archive, opaque);
  asBytes(archive, opaque.binding, opaque.firstElement, opaque.descriptorCount, opaque.qualifiers);
}

template <class Archive>
void serialize(Archive& archive, ReflectedBlock& block) {
  archive(block.name, block.members);
  asBytes(archive, block.isArray, block.count, block.binding, block.size, block.qualifiers, block.usedBy);
}

template <class Archive>
void serialize(Archive& archive, ReflectedStage& stage) {
  archive(stage.inputs, stage.outputs);
  asBytes(archive, stage.stage, stage.version, stage.layout, stage.builtins);
}

template <class Archive>
void serialize(Archive& archive, Reflection& all) {
  archive(all.stages, all.uniforms, all.uniformsSize, all.hlslUniformsSize, all.samplers, all.images,
          all.atomicCounters, all.pixelLocalPlanes, all.uniformBlocks, all.storageBlocks);
}

template <class Archive>
void serialize(Archive& archive, StageCode& code) {
  archive(code.stage, code.text, code.words);
}

template <class Archive>
void serialize(Archive& archive, Sampling& sampling) {
  asBytes(archive, sampling);
}

template <class Archive>
void serialize(Archive& archive, DriverProgram& program) {
  archive(program.wiring.buffer, program.wiring.reads, program.wiring.sampling, program.wiring.pictures,
          program.wiring.values);
  archive(program.route, program.stages, program.reflection, program.fetches, program.clipDistances,
          program.swapIsSpecialized, program.needsInterlock, program.viewsAreLayers, program.transposesRowMajor,
          program.floatImagesAreUint);
  listAsBytes(archive, program.colorOutputs);
}

template <class Archive>
void serialize(Archive& archive, Picture& picture) {
  asBytes(archive, picture.size);
  listAsBytes(archive, picture.pixels);
}

template <class Archive>
void serialize(Archive& archive, Mesh& mesh) {
  archive(mesh.topology, mesh.isBody, mesh.indices);
  listAsBytes(archive, mesh.vertices);
}

// Without its mesh and textures.
template <class Archive>
void serialize(Archive& archive, Scene& scene) {
  archive(scene.uniforms, scene.sampling, scene.culling);
  asBytes(archive, scene.size, scene.orientation, scene.time, scene.frame, scene.frameSeconds, scene.mouse,
          scene.samples, scene.layers, scene.clearColor, scene.blendEquation, scene.workGroups);
  listAsBytes(archive, scene.draws);
}

template <class Archive>
void serialize(Archive& archive, Failure& failure) {
  archive(failure.kind, failure.message);
}

template <class Archive>
void serialize(Archive& archive, Frame& frame) {
  archive(frame.failure, frame.surface, frame.otherLayers, frame.buffers, frame.warnings, frame.device, frame.time,
          frame.builtPipeline, frame.carriesOver);
}
// NOLINTEND(misc-use-internal-linkage)

Descriptor::Descriptor(int number) : number_(number) {
  if (number < 0) throw std::system_error(errno, std::generic_category());
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Channel::~Channel() {
  if (mapped_) munmap(mapped_, mappedSize_);
}

// Either end may have grown the memory, and neither shrinks it.
void Channel::mapAtLeast(std::size_t size) {
  if (size <= mappedSize_) return;
  size = std::bit_ceil(size);
  struct stat status{};
  if (fstat(memory(), &status) != 0 || (std::cmp_less(status.st_size, size) && ftruncate(memory(), size) != 0))
    throw std::system_error(errno, std::generic_category());
  void* larger = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, memory(), 0);
  if (larger == MAP_FAILED) throw std::system_error(errno, std::generic_category());
  if (mapped_) munmap(mapped_, mappedSize_);
  mapped_ = static_cast<char*>(larger);
  mappedSize_ = size;
}

std::streamsize Channel::xsputn(const char* bytes, std::streamsize count) {
  mapAtLeast(written_ + count);
  std::copy_n(bytes, count, mapped_ + written_);
  written_ += count;
  return count;
}

template <class Write>
bool Channel::send(const Write& write) {
  written_ = 0;
  std::ostream stream(this);
  cereal::BinaryOutputArchive archive(stream);
  write(archive);
  return ::send(socket(), &written_, sizeof written_, MSG_NOSIGNAL) == sizeof written_;
}

template <class Read>
bool Channel::receive(const Read& read) {
  std::size_t size = 0;
  if (TEMP_FAILURE_RETRY(recv(socket(), &size, sizeof size, MSG_WAITALL)) != sizeof size) return false;
  mapAtLeast(size);
  setg(mapped_, mapped_, mapped_ + size);
  std::istream stream(this);
  cereal::BinaryInputArchive archive(stream);
  read(archive);
  return true;
}

bool Channel::sendRequest(const DriverPrograms* programs, const Scene& scene, bool withAssets) {
  return send([&](auto& archive) {
    archive(programs != nullptr, withAssets, scene);
    if (programs) archive(*programs);
    if (withAssets) archive(scene.mesh, scene.textures);
  });
}

bool Channel::receiveRequest(std::optional<DriverPrograms>& newPrograms, Scene& scene) {
  return receive([&](auto& archive) {
    bool withPrograms = false;
    bool withAssets = false;
    archive(withPrograms, withAssets, scene);
    newPrograms.reset();
    if (withPrograms) archive(newPrograms.emplace());
    if (withAssets) archive(scene.mesh, scene.textures);
  });
}

bool Channel::sendFrame(const Frame& frame) {
  return send([&](auto& archive) { archive(frame); });
}

bool Channel::receiveFrame(Frame& frame) {
  return receive([&](auto& archive) { archive(frame); });
}

}  // namespace refract
