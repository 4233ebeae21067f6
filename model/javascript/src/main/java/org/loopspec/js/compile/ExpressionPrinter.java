package org.loopspec.js.compile;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IndexNode;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.ParameterNode;
import com.oracle.js.parser.ir.TernaryNode;
import com.oracle.js.parser.ir.UnaryNode;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.QuotedExpression;

/** Words an expression as V8's CallPrinter does. */
record ExpressionPrinter(Expression expression) implements QuotedExpression {
    private static final String UNNAMED = "(intermediate value)";

    /** Every link of a chain is worded for the code cache, which would take cubic time with no bound. */
    private static final int DEEPEST = 40;

    @Override
    public String text() {
        return quote(expression, 0);
    }

    @Override
    public @Nullable String callee() {
        return expression instanceof CallNode call ? quote(call.getFunction(), 0) : null;
    }

    private static String quote(Expression wrapped, int depth) {
        if (depth > DEEPEST) {
            return UNNAMED;
        }
        Expression expression = Expressions.unwrap(wrapped);
        if (expression instanceof IdentNode name) {
            return name.isSuper() || name.isMetaProperty() ? UNNAMED : name.getName();
        } else if (expression instanceof BaseNode member) {
            return quote(member.getBase(), depth + 1) + selector(member, depth);
        } else if (expression instanceof CallNode call) {
            return quote(call.getFunction(), depth + 1) + "(...)";
        } else if (expression instanceof LiteralNode<?> literal) {
            return literal(literal, depth);
        } else if (expression instanceof BinaryNode binary) {
            return binary.isAssignment()
                    ? quote(binary.getLhs(), depth + 1)
                    : "(" + quote(binary.getLhs(), depth + 1) + " "
                            + binary.tokenType().getName() + " " + quote(binary.getRhs(), depth + 1) + ")";
        } else if (expression instanceof UnaryNode unary) {
            return unary(unary, depth);
        } else if (expression instanceof ObjectNode object) {
            return "{" + UNNAMED.repeat(object.getElements().size()) + "}";
        } else if (expression instanceof ParameterNode) {
            return "undefined";
        }
        return expression instanceof TernaryNode ? UNNAMED.repeat(3) : UNNAMED;
    }

    private static String selector(BaseNode member, int depth) {
        String dot = member.isOptional() ? "?." : ".";
        if (member instanceof AccessNode access) {
            return dot + access.getProperty();
        }
        Expression index = ((IndexNode) member).getIndex();
        return index instanceof LiteralNode<?> literal && literal.isString()
                ? dot + literal.getString()
                : (member.isOptional() ? dot : "") + "[" + quote(index, depth + 1) + "]";
    }

    private static String unary(UnaryNode unary, int depth) {
        TokenType token = unary.tokenType();
        String operand = quote(unary.getExpression(), depth + 1);
        return switch (token) {
            case NOT, SUB, ADD, BIT_NOT, INCPREFIX, DECPREFIX -> "(" + token.getName() + operand + ")";
            case TYPEOF, VOID, DELETE -> "(" + token.getName() + " " + operand + ")";
            case INCPOSTFIX, DECPOSTFIX -> "(" + operand + token.getName() + ")";
            case SPREAD_ARRAY -> "(..." + operand + ")";
            default -> UNNAMED;
        };
    }

    private static String literal(LiteralNode<?> literal, int depth) {
        if (literal.isArray()) {
            StringJoiner elements = new StringJoiner(",", "[", "]");
            for (Expression element : literal.getElementExpressions()) {
                elements.add(element == null ? "" : quote(element, depth + 1));
            }
            return elements.toString();
        }
        if (literal.isString()) {
            return "\"" + literal.getString() + "\"";
        }
        return literal.isTokenType(TokenType.REGEX)
                ? literal.getString()
                : Literals.primitive(literal).toString();
    }
}
