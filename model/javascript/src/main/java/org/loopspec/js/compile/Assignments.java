package org.loopspec.js.compile;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.UnaryNode;
import org.loopspec.js.code.Op;

/** Assignment and update operators (ECMA-262, 13.4 and 13.15). With {@code last}, the result is not needed. */
final class Assignments {
    private Assignments() {}

    static int assign(FunctionEmitter u, BinaryNode assignment, boolean last) {
        Expression target = assignment.getLhs();
        TokenType token = assignment.tokenType();
        if (Destructuring.isPattern(target)) {
            int value = u.copy(Expressions.value(u, assignment.getRhs()));
            Destructuring.bind(u, target, value, assignment.getRhs(), token == TokenType.ASSIGN_INIT);
            return value;
        }
        u.position = Expressions.positionOf(assignment);
        Reference reference = Reference.to(u, target);
        if (token == TokenType.ASSIGN || token == TokenType.ASSIGN_INIT) {
            int value = Expressions.named(u, assignment.getRhs(), nameOf(target));
            reference.store(u, value, last);
            return value;
        }

        int old = reference.load(u);
        Op skip = Operators.shortCircuit(token);
        if (skip == null) {
            int value = Operators.apply(u, token, old, Expressions.value(u, assignment.getRhs()));
            reference.store(u, value, last);
            return value;
        }
        int result = u.copy(old);
        Label end = new Label();
        u.emit(skip, result).to(end);
        u.give(result, Expressions.named(u, assignment.getRhs(), nameOf(target)));
        reference.store(u, result, last);
        u.bind(end);
        return result;
    }

    /** The name that an anonymous function gets from being assigned to a target. */
    static FunctionName nameOf(Expression target) {
        return target instanceof IdentNode name && !name.isParenthesized()
                ? FunctionName.of(name.getName())
                : FunctionName.NONE;
    }

    static int amountOf(UnaryNode update) {
        return update.isTokenType(TokenType.INCPREFIX) || update.isTokenType(TokenType.INCPOSTFIX) ? 1 : -1;
    }

    static int update(FunctionEmitter u, UnaryNode update, boolean last) {
        TokenType token = update.tokenType();
        boolean givesOld = !last && (token == TokenType.INCPOSTFIX || token == TokenType.DECPOSTFIX);
        Reference reference = Reference.to(u, update.getExpression());
        int old = givesOld ? u.compute(Op.TO_NUMERIC, reference.load(u)) : reference.load(u);
        int value = u.emit(Op.INCREMENT, old).with(amountOf(update)).result();
        reference.store(u, value, last);
        return givesOld ? old : value;
    }
}
