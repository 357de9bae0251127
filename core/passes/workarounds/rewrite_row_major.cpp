// Drivers on macOS misread row-major matrices. The same bytes, read by column, are the transpose.
//   layout(row_major) uniform B { mat2x3 m; };  m * v  ->  uniform B { mat3x2 m; };  transpose(m) * v
// A write goes through a temporary, and stores only the components that it names:
//   m[i].xz = v  ->  (t = v, m[0][i] = t[0], m[2][i] = t[1], t)

#include <algorithm>
#include <map>
#include <numeric>
#include <string>

#include "core/ast/rewriter.h"
#include "core/passes/idioms.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

class Transposer final : public Rewriter {
public:
  explicit Transposer(Builder& b)
      : Rewriter(b, {Trait::UniformUse, Trait::BufferUse, traitOf(NodeKind::Declarator)}),
        b_(b),
        blocks_(b.tree().symbolCount()) {}

private:
  const Node* enter(const Node& node) override {
    if (const auto* declarator = node.as<Declarator>(); declarator && declarator->variable->isBlock())
      return redeclare(*declarator);
    const auto* read = node.isExpression() ? static_cast<Expr>(&node) : nullptr;
    if (read && isInBlock(read)) return restored(select(read), read->type);
    if (const auto* length = node.as<ArrayLength>(); length && isInBlock(length->base()))
      return b_.arrayLength(select(length->base()).value);
    for (std::size_t i = 0; read && i < node.childCount; ++i)
      if (writesTransposed(*read, i)) return throughTemporaries(*read);
    return Rewriter::enter(node);
  }

  bool isInBlock(Expr expression) const {
    const Variable* root = selectionBase(expression) ? rootVariable(expression) : nullptr;
    return root && root->id < blocks_.size() && blocks_[root->id];
  }

  bool writesTransposed(const Expression& node, std::size_t child) const {
    auto target = static_cast<Expr>(node.children()[child]);
    if (!writesChild(node, child) || !isInBlock(target)) return false;
    bool matrix = holdsMatrix(target->type);
    bool rowMajor = false;
    for (; selectionBase(target); target = selectionBase(target)) {
      matrix = matrix || target->type->isMatrix();
      rowMajor = rowMajor || (target->is<FieldAccess>() && isRowMajor(target->cast<FieldAccess>().field()));
    }
    return matrix && rowMajor;
  }

  Expr newTemporary(Expr like) {
    const Variable* temporary = b_.temporary(like);
    b_.declareBefore(b_.declare(temporary));
    return b_.ref(temporary);
  }

  Expr saved(Expr value, std::vector<Expr>& steps) {
    if (value->constant || value->type->holdsOpaque) return value;
    const Expr temporary = newTemporary(value);
    steps.push_back(b_.assign(temporary, value));
    return temporary;
  }

  // The same selection from the old block, with each index evaluated once, now.
  Expr withSavedIndices(Expr target, std::vector<Expr>& steps) {
    if (!selectionBase(target)) return target;
    std::vector<const Node*> children{withSavedIndices(selectionBase(target), steps)};
    if (const auto* element = target->as<Index>()) children.push_back(saved(visit(element->index()), steps));
    return static_cast<Expr>(b_.rebuild(*target, children));
  }

  Expr throughTemporaries(const Expression& node) {
    std::vector<Expr> steps;
    std::vector<const Node*> operands;
    std::vector<std::pair<Expr, Expr>> copiesBack;
    for (std::size_t i = 0; i < node.childCount; ++i) {
      const auto operand = static_cast<Expr>(node.children()[i]);
      if (!writesTransposed(node, i)) {
        const bool isLast = i + 1 == node.childCount;
        if (writesChild(node, i))
          operands.push_back(visit(withSavedIndices(operand, steps)));
        else
          operands.push_back(isLast ? visit(operand) : saved(visit(operand), steps));
        continue;
      }
      const Expr target = withSavedIndices(operand, steps);
      const bool onlyWrites = node.is<Call>()
                                  ? node.cast<Call>().function->parameters[i]->storage == Storage::OutParameter
                                  : node.is<BuiltinCall>() || (node.is<Assign>() && !node.cast<Assign>().op);
      const Expr temporary = onlyWrites ? newTemporary(target) : saved(visit(target), steps);
      operands.push_back(temporary);
      copiesBack.emplace_back(target, temporary);
    }
    const auto done = static_cast<Expr>(b_.at(node.span).rebuild(node, operands));
    Expr result = node.is<Assign>() ? copiesBack[0].second : nullptr;
    if (result || node.type->isVoid())
      steps.push_back(done);
    else
      result = saved(done, steps);
    for (const auto& [target, value] : copiesBack) store(target, value, steps);
    if (result) steps.push_back(result);
    return std::accumulate(steps.begin() + 1, steps.end(), steps[0],
                           [&](Expr all, Expr next) { return b_.comma(all, next); });
  }

  // The rows of a column that a selection from it reaches.
  std::vector<Expr> rowsOf(Expr part) {
    std::vector<Expr> rows;
    if (selectionBase(part)->type->isMatrix()) {
      for (int row = 0; row < part->type->rows; ++row) rows.push_back(b_.literal(row));
      return rows;
    }
    const std::vector<Expr> all = rowsOf(selectionBase(part));
    if (const auto* element = part->as<Index>()) {
      if (element->index()->constant) return {all[element->index()->constant->asUint()]};
      return {
          b_.index(b_.construct(vectorType(Scalar::Int, static_cast<unsigned>(all.size())), all), element->index())};
    }
    for (const std::uint8_t component : part->cast<Swizzle>().components()) rows.push_back(all[component]);
    return rows;
  }

  void store(Expr target, Expr value, std::vector<Expr>& steps) {
    if (holdsMatrix(target->type)) {
      const Expr stored = select(target).value;
      steps.push_back(b_.assign(stored, restored({value, true}, stored->type)));
      return;
    }
    Expr column = target;
    while (!selectionBase(column)->type->isMatrix()) column = selectionBase(column);
    const Expr matrix = select(selectionBase(column)).value;
    const std::vector<Expr> rows = rowsOf(target);
    for (std::uint32_t i = 0; i < rows.size(); ++i)
      steps.push_back(
          b_.assign(b_.index(b_.index(matrix, rows[i]), column->cast<Index>().index()), componentOf(b_, value, i)));
  }

  static bool isRowMajor(const Field& field) { return field.qualifiers.matrixOrder == MatrixOrder::RowMajor; }

  const Node* redeclare(const Declarator& declarator) {
    const Variable& old = *declarator.variable;
    const Struct& block = *old.type->innermost()->structure;
    if (std::ranges::none_of(block.fields, isRowMajor)) return &declarator;
    b_.at(declarator.span);
    std::vector<Field> fields(block.fields.begin(), block.fields.end());
    for (Field& field : fields) {
      if (isRowMajor(field)) field.type = transposed(field.type);
      field.qualifiers.matrixOrder = MatrixOrder::ColumnMajor;
    }
    Variable* variable = b_.tree().copyOf(old);
    variable->type = b_.tree().withInnermost(old.type, b_.tree().makeStruct(block.name, fields, true)->type);
    variable->qualifiers.matrixOrder = MatrixOrder::Unspecified;
    blocks_[old.id] = variable;
    return b_.declarator(variable, nullptr);
  }

  const Type* transposed(const Type* type) {
    if (type->isArray()) return b_.tree().arrayOf(transposed(type->element), type->length);
    if (!type->isStruct()) return type->isMatrix() ? matrixType(type->rows, type->columns) : type;
    const Type*& other = transposedStructs_[type];
    if (other) return other;
    std::vector<Field> fields(type->structure->fields.begin(), type->structure->fields.end());
    for (Field& field : fields) field.type = transposed(field.type);
    if (!holdsMatrix(type)) return other = type;
    Struct* copy = b_.tree().makeStruct(b_.arena().copyText(std::string(type->name) + "Transposed"), fields);
    copy->generated = true;
    b_.declareGlobal(b_.declare(copy));
    return other = copy->type;
  }

  static bool holdsMatrix(const Type* type) {
    const Type* base = type->innermost();
    return base->isStruct() ? std::ranges::any_of(base->structure->fields, holdsMatrix, &Field::type)
                            : base->isMatrix();
  }

  struct Selection {
    Expr value;
    bool isTransposed;
  };

  // The same selection from the new block.
  Selection select(Expr old) {
    const Expr oldBase = selectionBase(old);
    if (!oldBase) return {b_.at(old->span).ref(blocks_[rootVariable(old)->id]), false};
    Selection base = select(oldBase);
    if (oldBase->type->isMatrix()) base = {restored(base, oldBase->type), false};
    std::vector<const Node*> children{base.value};
    if (const auto* element = old->as<Index>()) children.push_back(visit(element->index()));
    if (const auto* access = old->as<FieldAccess>()) base.isTransposed |= isRowMajor(access->field());
    return {static_cast<Expr>(b_.at(old->span).rebuild(*old, children)), base.isTransposed};
  }

  Expr restored(Selection selection, const Type* wanted) {
    if (!selection.isTransposed || !holdsMatrix(wanted)) return selection.value;
    if (wanted->isMatrix()) return b_.call(Builtin::Transpose, {selection.value});
    return b_.call(restorerOf(*selection.value, wanted), {selection.value});
  }

  const Function* restorerOf(const Expression& stored, const Type* wanted) {
    const Function*& function = restorers_[{wanted, stored.precision}];
    if (function) return function;
    const Variable* parameter = b_.variable("stored", stored.type, stored.precision, Storage::InParameter);
    const Variable* result = b_.variable("result", wanted, stored.precision);
    const auto copy = [&](Expr to, Expr from) { return b_.store(to, restored({from, true}, to->type)); };
    std::vector<Stmt> body{b_.declare(result)};
    if (wanted->isArray()) {
      body.push_back(countedLoop(b_, wanted->length, [&](Expr i) {
        return copy(b_.index(b_.ref(result), i), b_.index(b_.ref(parameter), i));
      }));
    } else {
      for (std::uint32_t i = 0; i < wanted->structure->fields.size(); ++i)
        body.push_back(copy(b_.field(b_.ref(result), i), b_.field(b_.ref(parameter), i)));
    }
    body.push_back(b_.returnValue(b_.ref(result)));
    function = b_.function("transposeAll", wanted, stored.precision, {parameter});
    b_.declareGlobal(b_.define(function, b_.block(body)));
    return function;
  }

  Builder& b_;
  std::vector<const Variable*> blocks_;  // by the id of the block that each replaces
  std::map<const Type*, const Type*> transposedStructs_;
  std::map<std::pair<const Type*, Precision>, const Function*> restorers_;
};

}  // namespace

const Pass kRewriteRowMajor{
    .name = "rewrite-row-major",
    .summary = "Declares the row-major matrices of blocks by column, and transposes each access.",
    .role = PassRole::Workaround,
    .skipReason = [](const ShaderInfo& info, Target, const TargetOptions&) -> std::string_view {
      return info.version > 100 ? "" : "ESSL 1.00 has no blocks";
    },
    .needs = Fact::ConstantGlobals,
    .run = [](const Program* program, PassContext& context) { return Transposer(context.b).run(program); },
};

}  // namespace refract
