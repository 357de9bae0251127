// Drivers on macOS misread row-major matrices. The same bytes, read by column, are the transpose.
//   layout(row_major) uniform B { mat2x3 m; };  m * v  ->  uniform B { mat3x2 m; };  transpose(m) * v

#include <algorithm>
#include <map>
#include <string>

#include "core/ast/rewriter.h"
#include "core/passes/idioms.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

class Transposer final : public Rewriter {
public:
  explicit Transposer(Builder& b)
      : Rewriter(b, {Trait::UniformUse, traitOf(NodeKind::Declarator)}), b_(b), blocks_(b.tree().symbolCount()) {}

private:
  const Node* enter(const Node& node) override {
    if (const auto* declarator = node.as<Declarator>(); declarator && declarator->variable->isBlock())
      return redeclare(*declarator);
    const auto* read = node.isExpression() ? static_cast<Expr>(&node) : nullptr;
    const Variable* root = read && selectionBase(read) ? rootVariable(read) : nullptr;
    if (!root || !blocks_[root->id]) return Rewriter::enter(node);
    return restored(select(read), read->type);
  }

  const Node* redeclare(const Declarator& declarator) {
    const Variable& old = *declarator.variable;
    const Struct& block = *old.type->innermost()->structure;
    const auto isRowMajor = [](const Field& field) { return field.qualifiers.matrixOrder == MatrixOrder::RowMajor; };
    if (old.storage != Storage::Uniform || std::ranges::none_of(block.fields, isRowMajor)) return &declarator;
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
    if (const auto* access = old->as<FieldAccess>())
      base.isTransposed |= access->field().qualifiers.matrixOrder == MatrixOrder::RowMajor;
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
    .summary = "Declares the row-major matrices of uniform blocks by column, and transposes each read.",
    .role = PassRole::Workaround,
    .skipReason = [](const ShaderInfo& info, Target, const TargetOptions&) -> std::string_view {
      return info.version > 100 ? "" : "ESSL 1.00 has no blocks";
    },
    .needs = Fact::ConstantGlobals,
    .run = [](const Program* program, PassContext& context) { return Transposer(context.b).run(program); },
};

}  // namespace refract
