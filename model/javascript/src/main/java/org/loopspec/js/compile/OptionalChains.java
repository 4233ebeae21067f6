package org.loopspec.js.compile;

import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.OptionalExpression;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Value;
import org.loopspec.js.code.Op;

/** Property accesses and calls as links of a chain, which {@code ?.} may cut short (ECMA-262, 13.3). */
final class OptionalChains {
    private OptionalChains() {}

    static int value(FunctionEmitter u, OptionalExpression node) {
        if (!node.isOptionalChain()) {
            return evaluate(u, node, null);
        }
        Label cut = new Label();
        return orElse(u, evaluate(u, node, cut), cut, Assembler.UNDEFINED);
    }

    /** What the next link starts from. */
    static int link(FunctionEmitter u, Expression node, @Nullable Label cut) {
        if (cut == null || !continuesChain(node)) {
            return Expressions.value(u, node);
        }
        u.compilation.descend(node.getStart());
        int result = evaluate(u, node, cut);
        u.compilation.ascend();
        return result;
    }

    static boolean continuesChain(Expression node) {
        return node instanceof OptionalExpression link && link.isOptionalChain() && !link.isParenthesized();
    }

    private static int evaluate(FunctionEmitter u, Expression node, @Nullable Label cut) {
        return node instanceof BaseNode member
                ? Reference.member(u, member, cut).load(u)
                : Invocations.call(u, (CallNode) node, cut);
    }

    /** Ends a chain: its value, or another if it was cut short. */
    static int orElse(FunctionEmitter u, int value, Label cut, int otherwise) {
        int result = u.temporary();
        Label end = new Label();
        u.give(result, value);
        u.jump(end);
        u.bind(cut);
        u.move(result, otherwise);
        u.bind(end);
        return result;
    }

    static int delete(FunctionEmitter u, Expression operand) {
        int deleted = u.constant(Value.TRUE);
        if (operand instanceof IdentNode name && !name.isThis() && !name.isMetaProperty()) {
            return Reference.to(u, name) instanceof Reference.Dynamic dynamic
                    ? dynamic.apply(u, Op.DELETE, () -> deleteDeclared(u, name))
                    : deleteDeclared(u, name);
        }
        if (!(operand instanceof BaseNode node)) {
            Expressions.value(u, operand);
            return deleted;
        }
        Label cut = new Label();
        if (Reference.member(u, node, node.isOptionalChain() ? cut : null) instanceof Reference.Member member) {
            int result = u.emit(Op.DELETE, member.receiver(), member.key())
                    .about(node)
                    .with(u.strict)
                    .result();
            return node.isOptionalChain() ? orElse(u, result, cut, deleted) : result;
        }
        u.emit(Op.REFERENCE_ERROR, u.constant("Unsupported reference to 'super'"));
        return deleted;
    }

    private static int deleteDeclared(FunctionEmitter u, IdentNode name) {
        return Variables.isGlobal(u, name.getName())
                ? u.compute(Op.DELETE_GLOBAL, u.constant(name.getName()))
                : u.constant(Value.FALSE);
    }
}
