#include "core/front/parser.h"

#include "core/front/parse/grammar.h"

namespace refract::front {

void Grammar::refuseNesting() {
  context_.error(tokens_.peek().span, "this is nested more than {} levels deep", kMaxNesting);
  tokens_.abandon();
}

const Program* Grammar::program() {
  const Token& start = tokens_.peek();
  while (!tokens_.sees(TokenKind::End) && !context_.gaveUp()) {
    ++context_.item;
    context_.beginStatement();
    const Token& first = tokens_.peek();
    const Keyword keyword = keywordOf(first);
    const bool isStatement = keyword >= Keyword::If && keyword <= Keyword::Return;
    const bool usesVariable = first.kind == TokenKind::Identifier && keyword == Keyword::None && !namedType(first) &&
                              (first.identifier->meaning->binding || first.text().starts_with("gl_")) &&
                              !seesDeclaration();
    if (first.kind == TokenKind::Semicolon) {
      context_.warning(tokens_.next().span, "some drivers refuse a ';' that ends nothing")
          .fix("remove it", first.span, "");
      continue;
    }
    if (first.kind != TokenKind::Identifier || isStatement || usesVariable) {
      tokens_.skipStrayCode();
      continue;
    }
    Stmt item = declaration();
    tokens_.recoverAfterStatement(first);
    if (item && item->depth > kMaxTreeDepth) {
      context_.error(first.span, "this holds a chain of more than {} operators or branches", kMaxTreeDepth);
      item = nullptr;
    }
    const Stmt made = withPending(0, item);
    statements_.push_back(made);
  }
  return from(start).program(&context_.info, statements_);
}

ParsedShader parse(const PreprocessedShader& source, const SourceSet& sources, Tree& tree, Diagnostics& diagnostics) {
  ShaderInfo& info = tree.info();
  info.version = source.version;
  info.extensions = source.extensions;
  info.invariantAll = source.invariantAll;
  info.emulatePrecision = source.emulatePrecision;
  for (const Token& token : source.tokens)
    if (token.kind == TokenKind::Identifier && !token.identifier->meaning)
      token.identifier->meaning = tree.arena().make<Meaning>(meaningOf(token.identifier->text, info));

  Context context(source, sources, tree, diagnostics);
  checkStage(context);
  const Program* program = Grammar(context).program();
  program = sizeDistances(context, program);
  return {program, std::move(context.interface), source.tokens.back().span, context.hasErrors()};
}

}  // namespace refract::front
