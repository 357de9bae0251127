#pragma once

#include <spirv/unified1/GLSL.std.450.h>

#include <vector>

#include "core/ast/node.h"
#include "core/base/function_ref.h"
#include "core/emit/spirv/place.h"

namespace refract::spirv {

// What an instruction gives.
struct Result {
  Result(const Type* of, Precision at = Precision::None) : type(of), precision(at) {}
  Result(const Expression& like) : type(like.type), precision(like.precision) {}

  Result as(const Type* other) const { return {other, precision}; }

  const Type* type;
  Precision precision;
};

// The instructions of the function being written: its blocks, its variables and their place in the source map.
class Code {
public:
  // Maps the instructions written during its life to a node.
  class Stretch {
  public:
    Stretch(Code& code, const Node& node) : code_(code), node_(node), begin_(code.body_.size()) {}
    Stretch(const Stretch&) = delete;
    Stretch& operator=(const Stretch&) = delete;
    ~Stretch() {
      if (node_.span.known() && code_.body_.size() > begin_)
        code_.module_.map.push_back({begin_, code_.body_.size(), node_.span, node_.origin});
    }

  private:
    Code& code_;
    const Node& node_;
    std::uint32_t begin_;
  };

  Code(Module& module, Types& types) : module_(module), types_(types) {}

  // The caller writes the header of the function after the first of these, straight into the module.
  void beginFunction();
  void endFunction(const Node& definition);

  void add(spv::Op op, Words operands = {}, Words more = {}) { body_.add(op, operands, more); }
  Id emit(spv::Op op, Id type, Words operands) {
    const Id id = module_.newId();
    body_.add(op, {type, id}, operands);
    return id;
  }
  Id emit(spv::Op op, Result result, Words operands) {
    const Id id = emit(op, types_.of(result.type), operands);
    module_.decorate(id, result.precision);
    return id;
  }
  Id emit(GLSLstd450 op, Id type, Words operands);
  Id emit(GLSLstd450 op, Result result, Words operands);
  Id extract(Result part, Id composite, Word index) { return emit(spv::OpCompositeExtract, part, {composite, index}); }
  Id swizzle(Result result, Id vector, std::span<const std::uint8_t> components);

  Place variable(Result holding);

  Id newLabel() { return module_.newId(); }
  // False after a jump, until the next label.
  bool reachable() const { return block_ != 0; }
  Id currentBlock() const { return block_; }
  // An open block falls through to the new one.
  void startBlock(Id label);
  void terminate(spv::Op op, Words operands = {}, Words more = {});
  void jumpTo(Id label) {
    if (reachable()) terminate(spv::OpBranch, {label});
  }
  // Runs the code that `body` writes once for each index below `count`.
  void repeat(std::uint32_t count, FunctionRef<void(Id index)> body);

private:
  Module& module_;
  Types& types_;
  Section variables_;
  Section body_;
  Id firstBlock_ = 0;
  Id block_ = 0;
  std::uint32_t functionBegin_ = 0;
  std::size_t firstMapping_ = 0;
};

}  // namespace refract::spirv
