#include "core/front/rules/context.h"

namespace refract::front {

Context::Context(const PreprocessedShader& shader, const SourceSet& texts, Tree& shaderTree, Diagnostics& diagnostics)
    : source(shader),
      sources(texts),
      tree(shaderTree),
      info(tree.info()),
      limits(*info.limits),
      b(tree),
      scopes(tree.arena(), info),
      diagnostics_(diagnostics),
      errorsBefore_(diagnostics.errorCount()) {}

std::string versionName(int version) { return fmt::format("ESSL {}.{:02}", version / 100, version % 100); }

bool Context::requireWord(const Availability& feature, const Token& word) {
  if (feature.stages.has(info.stage) && feature.inCore(info.version)) return true;
  return requireBeyondCore(feature, word.span, fmt::format("'{}'", word.text()));
}

bool Context::requireBeyondCore(const Availability& feature, Span span, std::string_view what) {
  if (!feature.stages.has(info.stage)) {
    error(span, "{} is not available in a {} shader", what, nameOf(info.stage));
    return false;
  }
  if (info.has(feature)) {
    const Extensions granting = feature.extensions & info.extensions.enabled;
    if (info.extensions.warned.hasAll(granting))
      warning(span, "{} uses the extension {}", what, nameOf(*granting.begin()));
    return true;
  }
  if (info.version > feature.lastVersion) {
    error(span, "{} does not exist in {}", what, versionName(info.version));
    return false;
  }

  auto earliest = feature.firstVersion;
  for (const Extension extension : feature.extensions) {
    const ExtensionInfo& row = allExtensions()[static_cast<std::size_t>(extension)];
    if (row.offered(info.version, info.spec) && feature.firstVersionByExtension <= info.version) {
      const Span place{source.directivesEnd, source.directivesEnd};
      Diagnostic& message = error(span, "{} needs the extension {}", what, row.name);
      message.fix(fmt::format("enable {}", row.name), place, fmt::format("#extension {} : enable\n", row.name));
      if (feature.firstVersion != Availability::kNever)
        message.note({}, fmt::format("from {} on it needs none", versionName(feature.firstVersion)));
      // One missing directive is one mistake, however often it shows.
      if (!muted_) info.extensions.enabled = withImplied(info.extensions.enabled | extension);
      return false;
    }
    if (feature.firstVersion == Availability::kNever && row.firstVersion > info.version &&
        (row.inWebGl || !info.isWebGl()))
      earliest = std::min(earliest, row.firstVersion);
  }
  if (earliest != Availability::kNever)
    reportVersion(earliest, span, what);
  else if (feature.extensions.empty())
    error(span, "{} is reserved", what);
  else
    error(span, "{} needs the extension {}, which {} does not have", what, nameOf(*feature.extensions.begin()),
          info.isWebGl() ? "WebGL" : versionName(info.version));
  return false;
}

void Context::reportVersion(std::uint16_t needed, Span span, std::string_view what) {
  if (needed <= versionAskedFor_ || muted_) return;
  versionAskedFor_ = needed;
  Diagnostic& message =
      error(span, "{} needs {}, but this shader is {}", what, versionName(needed), versionName(info.version));
  if (source.versionSpan.known()) {
    message.note(source.versionSpan, "the version is set here");
    // ESSL 3.00 drops parts of 1.00, so only later steps are safe to take unasked.
    if (info.version >= 300)
      message.fix(fmt::format("use {}", versionName(needed)), source.versionSpan,
                  fmt::format("#version {} es", needed));
  } else {
    message.note(
        {}, fmt::format("a shader is ESSL 1.00 unless its first line says otherwise, as in '#version {} es'", needed));
  }
}

}  // namespace refract::front
