package org.loopspec.js.compile;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.LoopNode;
import com.oracle.js.parser.ir.Statement;
import com.oracle.js.parser.ir.UnaryNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.code.Op;

/**
 * A loop that only counts, such as {@code for (let i = 0; i < 1e9; i++) sum += i}, with which people block the event
 * loop. After one iteration, the others are done at once.
 *
 * @param sums what else is added to; each has a variable of its own
 */
record CountingLoop(String counter, Expression limit, boolean inclusive, List<Addition> sums) {
    /** Adds a constant to a variable, or with {@code term} the variable of that name. */
    private record Addition(
            String name, double amount, @Nullable String term) {}

    /** Emits the short cut, at the end of an iteration, if the loop has this form. */
    static void shorten(FunctionEmitter u, LoopNode node) {
        CountingLoop loop = recognize(node);
        if (loop != null && !u.scope.mayBeDynamic) {
            loop.emit(u);
        }
    }

    private static @Nullable CountingLoop recognize(LoopNode node) {
        if (node.getTest() == null
                || !(Expressions.unwrap(node.getTest()) instanceof BinaryNode test)
                || !(test.isTokenType(TokenType.LT) || test.isTokenType(TokenType.LE))
                || !(test.getLhs() instanceof IdentNode counter)) {
            return null;
        }
        List<Addition> additions = additions(node);
        Set<String> names = new HashSet<>();
        for (Addition addition : additions) {
            if (!names.add(addition.name) || !(addition.term == null || addition.term.equals(counter.getName()))) {
                return null;
            }
        }
        Addition last = additions.isEmpty() ? null : additions.remove(additions.size() - 1);
        boolean counts = last != null && last.name.equals(counter.getName()) && last.amount == 1;
        boolean fixed =
                test.getRhs() instanceof IdentNode limit ? !names.contains(limit.getName()) : isConstant(test.getRhs());
        return counts && fixed
                ? new CountingLoop(counter.getName(), test.getRhs(), test.isTokenType(TokenType.LE), additions)
                : null;
    }

    /** All that an iteration does, or nothing if it does anything but add. */
    private static List<Addition> additions(LoopNode node) {
        List<Expression> steps = new ArrayList<>();
        for (Statement statement : node.getBody().getStatements()) {
            if (!(statement instanceof ExpressionStatement step)) {
                return new ArrayList<>();
            }
            steps.add(step.getExpression());
        }
        if (node instanceof ForNode loop && loop.getModify() != null) {
            steps.add(Expressions.unwrap(loop.getModify()));
        }
        List<Addition> additions = new ArrayList<>();
        for (Expression step : steps) {
            Addition addition = addition(step);
            if (addition == null) {
                return new ArrayList<>();
            }
            additions.add(addition);
        }
        return additions;
    }

    private static @Nullable Addition addition(Expression step) {
        if (step instanceof UnaryNode update
                && update.isAssignment()
                && update.getExpression() instanceof IdentNode name) {
            return new Addition(name.getName(), Assignments.amountOf(update), null);
        }
        if (!(step instanceof BinaryNode sum
                && sum.isTokenType(TokenType.ASSIGN_ADD)
                && sum.getLhs() instanceof IdentNode name)) {
            return null;
        }
        if (sum.getRhs() instanceof IdentNode term) {
            return new Addition(name.getName(), 0, term.getName());
        }
        return isNumber(sum.getRhs()) && Literals.primitive((LiteralNode<?>) sum.getRhs()) instanceof Num amount
                ? new Addition(name.getName(), amount.value(), null)
                : null;
    }

    private static boolean isNumber(Expression expression) {
        return expression instanceof LiteralNode<?> literal && literal.getValue() instanceof Number;
    }

    private static boolean isConstant(Expression expression) {
        return expression instanceof BinaryNode product
                ? (product.isTokenType(TokenType.MUL) || product.isTokenType(TokenType.EXP))
                        && isConstant(product.getLhs())
                        && isConstant(product.getRhs())
                : isNumber(expression);
    }

    private void emit(FunctionEmitter u) {
        int first = u.copy(Variables.load(u, counter));
        int[] totals = new int[sums.size()];
        for (int i = 0; i < totals.length; i++) {
            totals[i] = Variables.load(u, sums.get(i).name);
        }
        int remaining = u.emit(Op.REMAINING, first, Expressions.value(u, limit))
                .with(inclusive)
                .list(totals)
                .result();
        Label oneByOne = new Label();
        u.emit(Op.JUMP_UNLESS, remaining).to(oneByOne);
        for (int i = 0; i < totals.length; i++) {
            Addition sum = sums.get(i);
            int term = sum.term == null ? u.constant(Num.of(sum.amount)) : first;
            int total = u.emit(Op.SERIES, totals[i], term, remaining)
                    .with(sum.term != null)
                    .result();
            Variables.assign(u, u.scope, sum.name, total, true);
        }
        Variables.assign(u, u.scope, counter, u.compute(Op.ADD, first, remaining), true);
        u.bind(oneByOne);
    }
}
