package org.loopspec.js.compile;

import com.oracle.js.parser.Token;
import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.ClassNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.JoinPredecessorExpression;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.OptionalExpression;
import com.oracle.js.parser.ir.ParameterNode;
import com.oracle.js.parser.ir.TemplateLiteralNode;
import com.oracle.js.parser.ir.TernaryNode;
import com.oracle.js.parser.ir.UnaryNode;
import org.loopspec.js.code.Linkage;
import org.loopspec.js.code.Op;

/** Expressions (ECMA-262, 13). Compiling one gives the operand that has its value. */
final class Expressions {
    private Expressions() {}

    static int value(FunctionEmitter u, Expression expression) {
        return named(u, expression, FunctionName.NONE);
    }

    static void into(FunctionEmitter u, int register, Expression expression) {
        int mark = u.top;
        u.give(register, value(u, expression));
        u.top = mark;
    }

    /** The standard's NamedEvaluation, if the expression is an anonymous function or class. */
    static int named(FunctionEmitter u, Expression wrapped, FunctionName name) {
        Expression expression = unwrap(wrapped);
        int mark = u.top;
        int outer = u.position;
        u.position = positionOf(expression);
        u.compilation.descend(u.position);
        int result = compile(u, expression, name);
        u.compilation.ascend();
        u.position = outer;
        return u.keepOnly(mark, result);
    }

    /** An expression that is a whole statement, so that its value is not needed and no other is pending. */
    static void effect(FunctionEmitter u, Expression wrapped) {
        Expression expression = unwrap(wrapped);
        if (expression instanceof BinaryNode assignment && assignment.isAssignment()) {
            Assignments.assign(u, assignment, true);
        } else if (expression instanceof UnaryNode update && update.isAssignment()) {
            Assignments.update(u, update, true);
        } else {
            value(u, expression);
        }
    }

    /** Jumps if an expression's truth is as given. */
    static void branch(FunctionEmitter u, Expression wrapped, boolean truth, Label label) {
        Expression test = unwrap(wrapped);
        int mark = u.top;
        u.compilation.descend(test.getStart());
        if (test instanceof UnaryNode not && not.isTokenType(TokenType.NOT)) {
            branch(u, not.getExpression(), !truth, label);
        } else if (test instanceof BinaryNode both && both.isTokenType(truth ? TokenType.OR : TokenType.AND)) {
            branch(u, both.getLhs(), truth, label);
            branch(u, both.getRhs(), truth, label);
        } else if (test instanceof BinaryNode both
                && (both.isTokenType(TokenType.OR) || both.isTokenType(TokenType.AND))) {
            Label decided = new Label();
            branch(u, both.getLhs(), !truth, decided);
            branch(u, both.getRhs(), truth, label);
            u.bind(decided);
        } else if (!(test instanceof BinaryNode comparison && Operators.branch(u, comparison, truth, label))) {
            u.emit(truth ? Op.JUMP_IF : Op.JUMP_UNLESS, value(u, test)).to(label);
        }
        u.compilation.ascend();
        u.top = mark;
    }

    /** An expression without the nodes that the parser wraps it in for its own purposes. */
    static Expression unwrap(Expression expression) {
        if (expression instanceof JoinPredecessorExpression wrapper) {
            return unwrap(wrapper.getExpression());
        }
        return expression instanceof UnaryNode wrapper && wrapper.isTokenType(TokenType.NAMEDEVALUATION)
                ? wrapper.getExpression()
                : expression;
    }

    /** The offset that V8's stack traces give for an expression. */
    static int positionOf(Expression expression) {
        if (expression instanceof AccessNode access) {
            return access.getFinishWithoutParens() - access.getProperty().length();
        }
        if (expression instanceof CallNode call
                && (call.getFunction() instanceof AccessNode || call.getFunction() instanceof IdentNode)) {
            return positionOf(call.getFunction());
        }
        return Token.descPosition(expression.getToken());
    }

    private static int compile(FunctionEmitter u, Expression expression, FunctionName name) {
        if (expression instanceof IdentNode e) {
            return e.isImportMeta()
                    ? u.compute(Op.IMPORT_META, Variables.load(u, Linkage.SELF))
                    : Reference.to(u, e).load(u);
        } else if (expression instanceof LiteralNode<?> e) {
            return Literals.literal(u, e);
        } else if (expression instanceof OptionalExpression e) {
            return OptionalChains.value(u, e);
        } else if (expression instanceof FunctionNode e) {
            return Functions.closure(u, e, e.isAnonymous() ? name : FunctionName.of(e.getName()), null);
        } else if (expression instanceof BinaryNode e) {
            return e.isAssignment() ? Assignments.assign(u, e, false) : Operators.binary(u, e);
        } else if (expression instanceof UnaryNode e) {
            return e.isAssignment() ? Assignments.update(u, e, false) : Operators.unary(u, e);
        } else if (expression instanceof TemplateLiteralNode e) {
            return Literals.template(u, e);
        } else if (expression instanceof ObjectNode e) {
            return Members.objectLiteral(u, e);
        } else if (expression instanceof TernaryNode e) {
            return conditional(u, e, name);
        } else if (expression instanceof ParameterNode e) {
            return Functions.argument(u, e.getIndex(), e.isRestParameter());
        }
        return Classes.define(u, (ClassNode) expression, name);
    }

    private static int conditional(FunctionEmitter u, TernaryNode expression, FunctionName name) {
        // The parser writes a parameter's default as a conditional, and the parameter names it.
        boolean isDefault = unwrap(expression.getFalseExpression()) instanceof ParameterNode;
        int result = u.temporary();
        Label otherwise = new Label();
        Label end = new Label();
        branch(u, expression.getTest(), false, otherwise);
        u.give(result, named(u, expression.getTrueExpression(), isDefault ? name : FunctionName.NONE));
        u.jump(end);
        u.bind(otherwise);
        into(u, result, expression.getFalseExpression());
        u.bind(end);
        return result;
    }
}
