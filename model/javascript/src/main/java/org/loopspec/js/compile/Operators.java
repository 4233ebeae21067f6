package org.loopspec.js.compile;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.JoinPredecessorExpression;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.UnaryNode;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.Op;
import org.loopspec.js.operations.Operator;

/** Unary and binary operators (ECMA-262, 13.5 to 13.13). */
final class Operators {
    private Operators() {}

    static int unary(FunctionEmitter u, UnaryNode expression) {
        Expression operand = expression.getExpression();
        return switch (expression.tokenType()) {
            case NEW -> Invocations.construct(u, (CallNode) operand);
            case AWAIT -> u.compute(Op.AWAIT, Expressions.value(u, operand));
            case YIELD -> Yields.plain(u, Expressions.value(u, operand));
            case YIELD_STAR -> Yields.delegate(u, operand);
            case NOT -> u.compute(Op.NOT, Expressions.value(u, operand));
            case SUB -> u.compute(Op.NEGATE, Expressions.value(u, operand));
            case ADD -> u.compute(Op.PLUS, Expressions.value(u, operand));
            case BIT_NOT -> u.compute(Op.COMPLEMENT, Expressions.value(u, operand));
            case DELETE -> OptionalChains.delete(u, operand);
            case TYPEOF -> u.compute(Op.TYPEOF, probe(u, operand));
            case VOID -> {
                Expressions.value(u, operand);
                yield Assembler.UNDEFINED;
            }
            default -> throw new IllegalStateException("Unexpected operator " + expression.tokenType());
        };
    }

    /** A value, or undefined for a name that is not declared. */
    private static int probe(FunctionEmitter u, Expression operand) {
        if (!(operand instanceof IdentNode name) || name.isMetaProperty() || !Variables.isGlobal(u, name.getName())) {
            return Expressions.value(u, operand);
        }
        return Reference.to(u, name) instanceof Reference.Dynamic dynamic
                ? dynamic.apply(u, Op.GET, () -> probeGlobal(u, name))
                : probeGlobal(u, name);
    }

    private static int probeGlobal(FunctionEmitter u, IdentNode name) {
        return u.emit(Op.LOAD_GLOBAL, u.constant(name.getName())).with(true).result();
    }

    static int binary(FunctionEmitter u, BinaryNode expression) {
        TokenType token = expression.tokenType();
        if (token == TokenType.OR
                && expression.getRhs() instanceof JoinPredecessorExpression right
                && right.getExpression() instanceof LiteralNode<?> literal
                && literal.getValue() instanceof Number number
                && number.doubleValue() == 0) {
            // As a jump, this would ask whether a measured time is zero, although the answer changes nothing.
            return u.compute(Op.OR_ZERO, Expressions.value(u, expression.getLhs()));
        }
        Op skip = shortCircuit(token);
        if (skip != null) {
            int result = u.temporary();
            Label end = new Label();
            Expressions.into(u, result, expression.getLhs());
            u.emit(skip, result).to(end);
            Expressions.into(u, result, expression.getRhs());
            u.bind(end);
            return result;
        }
        int left = Expressions.value(u, expression.getLhs());
        int right = Expressions.value(u, expression.getRhs());
        return expression.getLhs() instanceof IdentNode name && name.isPrivate()
                ? u.compute(Op.HAS_PRIVATE, right, left)
                : apply(u, token, left, right);
    }

    /** Compares and jumps in one instruction, if the operator is one that has such an instruction. */
    static boolean branch(FunctionEmitter u, BinaryNode test, boolean truth, Label label) {
        TokenType token = test.tokenType();
        boolean orders =
                token == TokenType.LT || token == TokenType.LE || token == TokenType.GT || token == TokenType.GE;
        if (!orders && token != TokenType.EQ_STRICT && token != TokenType.NE_STRICT) {
            return false;
        }
        int left = Expressions.value(u, test.getLhs());
        int right = Expressions.value(u, test.getRhs());
        int outer = u.position;
        u.position = Expressions.positionOf(test);
        PendingInstruction jump = orders
                ? u.emit(Op.JUMP_ON_ORDER, left, right).with(operator(token))
                : u.emit(Op.JUMP_ON_EQUAL, left, right);
        jump.with(truth != (token == TokenType.NE_STRICT)).to(label);
        u.position = outer;
        return true;
    }

    /** The jump by which an operator skips its right side, if it may. */
    static @Nullable Op shortCircuit(TokenType token) {
        return switch (token) {
            case AND, ASSIGN_AND -> Op.JUMP_UNLESS;
            case OR, ASSIGN_OR -> Op.JUMP_IF;
            case NULLISHCOALESC, ASSIGN_NULLCOAL -> Op.JUMP_UNLESS_NULLISH;
            default -> null;
        };
    }

    static int apply(FunctionEmitter u, TokenType token, int left, int right) {
        return switch (token) {
            case COMMARIGHT -> right;
            case ADD, ASSIGN_ADD -> u.compute(Op.ADD, left, right);
            case SUB, ASSIGN_SUB -> u.compute(Op.SUBTRACT, left, right);
            case MUL, ASSIGN_MUL -> u.compute(Op.MULTIPLY, left, right);
            case EQ -> u.compute(Op.EQUAL, left, right);
            case NE -> u.compute(Op.NOT, u.compute(Op.EQUAL, left, right));
            case EQ_STRICT -> u.compute(Op.STRICT_EQUAL, left, right);
            case NE_STRICT -> u.compute(Op.NOT, u.compute(Op.STRICT_EQUAL, left, right));
            case IN -> u.compute(Op.IN, left, right);
            case INSTANCEOF -> u.compute(Op.INSTANCEOF, left, right);
            case LT, LE, GT, GE ->
                u.emit(Op.COMPARE, left, right).with(operator(token)).result();
            default -> u.emit(Op.ARITHMETIC, left, right).with(operator(token)).result();
        };
    }

    private static Operator operator(TokenType token) {
        return switch (token) {
            case LT -> Operator.LESS;
            case LE -> Operator.LESS_OR_EQUAL;
            case GT -> Operator.GREATER;
            case GE -> Operator.GREATER_OR_EQUAL;

            case DIV, ASSIGN_DIV -> Operator.DIVIDE;
            case MOD, ASSIGN_MOD -> Operator.REMAINDER;
            case EXP, ASSIGN_EXP -> Operator.EXPONENTIATE;
            case SHL, ASSIGN_SHL -> Operator.SHIFT_LEFT;
            case SAR, ASSIGN_SAR -> Operator.SHIFT_RIGHT;
            case SHR, ASSIGN_SHR -> Operator.SHIFT_RIGHT_UNSIGNED;
            case BIT_AND, ASSIGN_BIT_AND -> Operator.AND;
            case BIT_OR, ASSIGN_BIT_OR -> Operator.OR;
            case BIT_XOR, ASSIGN_BIT_XOR -> Operator.XOR;
            default -> throw new IllegalStateException("Unexpected operator " + token);
        };
    }
}
