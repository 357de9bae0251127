#include "core/front/link/linkage.h"

namespace refract::front {
namespace {

// Counts one kind of resource, and reports the variable with which the count passes the limit.
class Budget {
public:
  Budget(std::string_view what, int limit) : what_(what), limit_(static_cast<std::uint64_t>(limit)) {}

  void spend(std::uint64_t count, const Variable& variable, const Linkage& linkage) {
    if (exceeded()) return;
    spent_ += count;
    if (!exceeded()) return;
    const Symbol& symbol = linkSymbolOf(variable);
    linkage.refuse(symbol.span, "'{}' makes {} {}, but the device has {}", symbol.name, spent_, what_, limit_);
  }

  bool exceeded() const { return spent_ > limit_; }

private:
  std::string_view what_;
  std::uint64_t limit_;
  std::uint64_t spent_ = 0;
};

}  // namespace

// Only what a stage mentions counts, and it counts again in each stage.
void checkResourceLimits(const Linkage& linkage) {
  const Limits& limits = *linkage.info().limits;
  Budget allSamplers("samplers in all stages", limits.maxCombinedTextureImageUnits);
  Budget uniformBlocks("uniform blocks in all stages", limits.maxUniformBufferBindings);
  Budget storageBlocks("storage blocks in all stages", limits.maxStorageBufferBindings);
  for (const ParsedShader* shader : linkage.shaders) {
    const bool fragment = infoOf(*shader).stage == Stage::Fragment;
    Budget components("uniform components in this stage",
                      4 * (fragment ? limits.maxFragmentUniformVectors : limits.maxVertexUniformVectors));
    Budget samplers("samplers in this stage", limits.maxTextureImageUnits);
    Budget images("images in this stage", limits.maxImageUniforms);
    Budget counters("atomic counters in this stage", limits.maxAtomicCounters);

    for (const Variable* variable : shader->interface) {
      const bool isBuffer = variable->storage == Storage::Buffer;
      if (!variable->mentioned || (variable->storage != Storage::Uniform && !isBuffer)) continue;
      const Type* type = variable->type;
      const Type* base = type->innermost();
      if (variable->isBlock()) {
        (isBuffer ? storageBlocks : uniformBlocks).spend(type->flatLength(), *variable, linkage);
      } else if (base->isImage() || base == kAtomicCounter) {
        (base->isImage() ? images : counters).spend(opaqueCountOf(type), *variable, linkage);
      } else if (base->kind != TypeKind::PixelLocal) {
        components.spend(type->components, *variable, linkage);
        samplers.spend(opaqueCountOf(type), *variable, linkage);
        if (!samplers.exceeded()) allSamplers.spend(opaqueCountOf(type), *variable, linkage);
      }
    }
  }
}

}  // namespace refract::front
