#pragma once

#include <vector>

#include "core/emit/spirv/code.h"
#include "core/emit/spirv/interface.h"
#include "core/passes/pass.h"

namespace refract::spirv {

// Walks the tree once. Each group of methods has a file of its own.
class Writer {
public:
  Writer(const Program& program, const TargetOptions& options);

  SpirvOutput write();

private:
  // A value that has been computed already.
  struct Operand {
    Id id = 0;
    const Type* type = nullptr;
    const Value* constant = nullptr;
  };

  // Longer arrays are copied and compared by a loop.
  static constexpr std::uint32_t kLongestUnrolledArray = 32;

  // spirv_writer.cpp
  void writeGlobal(const Declarator& declarator);
  void writeFunction(const FunctionDefinition& definition);
  void receive(const Variable& parameter, Id argument);
  Id parameterType(const Variable& parameter);
  Id idOf(const Function& function);
  const Place& placeOf(const Variable& variable);

  // statements.cpp
  void write(Stmt statement);
  void discard(Expr expression);
  void writeDeclaration(const Declaration& declaration);
  void writeIf(const If& branch);
  void writeLoop(const Loop& loop);
  void writeSwitch(const Switch& selection);
  void writeJump(JumpKind jump);

  // expressions.cpp
  Id value(Expr expression);
  Operand operand(Expr expression) { return {value(expression), expression->type, expression->constant}; }
  Id assign(const Assign& assignment);
  Id choose(const Conditional& conditional);
  Id shortCircuit(const Binary& binary);
  Id select(Result result, Id condition, Id whenTrue, Id whenFalse);
  Id call(const Call& call);

  // places.cpp
  Place place(Expr expression);
  Place follow(Expr expression);
  Place followField(const FieldAccess& access);
  Place followIndex(const Index& access);
  Place followSwizzle(const Swizzle& swizzle);
  Place spill(const Place& value, Precision precision);
  Place partOf(const Place& whole, const Type* type, Id index);
  Place memberOf(Place whole, Word index);
  Id pointerType(const Place& place);
  Id load(const Place& place, Precision precision);
  Id loadParts(const Place& place, Precision precision);
  void store(const Place& place, Id value);
  void storeParts(const Place& place, Id value);
  void copyElements(const Place& from, const Place& to);

  // operators.cpp
  Id unary(const Unary& unary);
  Id binary(const Binary& binary);
  Id arithmetic(BinaryOp op, Result result, Operand left, Operand right);
  Id multiply(Result result, Operand left, Operand right);
  Id byComponent(spv::Op op, Result result, Operand left, Operand right);
  Id compare(BinaryOp op, const Type* type, Id left, Id right);
  Id compareWhole(BinaryOp op, const Type* type, Id left, Id right);
  Id contractible(Id result);

  // constructors.cpp
  Id construct(const Construct& constructor);
  Id constructFromParts(const Construct& constructor);
  Id constructFromComponents(const Construct& constructor);
  Id resizeMatrix(Result result, Operand matrix);
  Id matrixFrom(Result result, FunctionRef<Id(unsigned column, unsigned row)> component);
  Id convert(Operand from, Scalar to, Precision precision);
  Id widen(Operand value, unsigned size, Precision precision);

  // builtins.cpp
  Id builtinCall(const BuiltinCall& call);
  Id pureCall(const BuiltinCall& call);
  Id callWithOutputs(const BuiltinCall& call);
  Id interpolate(const BuiltinCall& call);
  void writeAction(Builtin builtin);

  // textures.cpp
  Id lookUp(const BuiltinCall& call);
  Id queryTexture(const BuiltinCall& call);
  Id imageOf(const Type* sampler, Id sampledImage);
  Id normalizeRectangle(Operand coordinate, Id image);

  // memory.cpp
  Id accessImage(const BuiltinCall& call);
  Id atomic(const BuiltinCall& call);
  void writeBarrier(Builtin builtin);

  // Takes the list that begins at `first` off the stack, as the operands of an instruction.
  template <class Gives>
  Id emitList(spv::Op op, Gives gives, std::size_t first) {
    const Id id = code_.emit(op, gives, std::span(lists_).subspan(first));
    lists_.resize(first);
    return id;
  }

  const Program& program_;
  const TargetOptions& options_;
  Module module_;
  Types types_;
  Interface interface_;
  Code code_;
  std::vector<Place> symbols_;         // by Symbol::id; of a function, only the id
  std::vector<std::uint32_t> locals_;  // the symbols that end with this function
  std::vector<Word> lists_;            // a stack of the operand lists being made
  std::vector<Id> contractible_;       // the results that `precise` would forbid to fuse
  Id breakTarget_ = 0;
  Id continueTarget_ = 0;
};

}  // namespace refract::spirv
