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

/** Words an expression as V8's CallPrinter does, and only when an error needs it. */
record ExpressionPrinter(Expression expression) implements QuotedExpression {
    private static final String UNNAMED = "(intermediate value)";

    @Override
    public String text() {
        return quote(expression);
    }

    @Override
    public @Nullable String callee() {
        return expression instanceof CallNode call ? quote(call.getFunction()) : null;
    }

    private static String quote(Expression wrapped) {
        Expression expression = Expressions.unwrap(wrapped);
        if (expression instanceof IdentNode name) {
            return name.isSuper() || name.isMetaProperty() ? UNNAMED : name.getName();
        } else if (expression instanceof BaseNode member) {
            return quote(member.getBase()) + selector(member);
        } else if (expression instanceof CallNode call) {
            return quote(call.getFunction()) + "(...)";
        } else if (expression instanceof LiteralNode<?> literal) {
            return literal(literal);
        } else if (expression instanceof BinaryNode binary) {
            return binary.isAssignment()
                    ? quote(binary.getLhs())
                    : "(" + quote(binary.getLhs()) + " " + binary.tokenType().getName() + " " + quote(binary.getRhs())
                            + ")";
        } else if (expression instanceof UnaryNode unary) {
            return unary(unary);
        } else if (expression instanceof ObjectNode object) {
            return "{" + UNNAMED.repeat(object.getElements().size()) + "}";
        } else if (expression instanceof ParameterNode) {
            return "undefined";
        }
        return expression instanceof TernaryNode ? UNNAMED.repeat(3) : UNNAMED;
    }

    private static String selector(BaseNode member) {
        String dot = member.isOptional() ? "?." : ".";
        if (member instanceof AccessNode access) {
            return dot + access.getProperty();
        }
        Expression index = ((IndexNode) member).getIndex();
        return index instanceof LiteralNode<?> literal && literal.isString()
                ? dot + literal.getString()
                : (member.isOptional() ? dot : "") + "[" + quote(index) + "]";
    }

    private static String unary(UnaryNode unary) {
        TokenType token = unary.tokenType();
        String operand = quote(unary.getExpression());
        return switch (token) {
            case NOT, SUB, ADD, BIT_NOT, INCPREFIX, DECPREFIX -> "(" + token.getName() + operand + ")";
            case TYPEOF, VOID, DELETE -> "(" + token.getName() + " " + operand + ")";
            case INCPOSTFIX, DECPOSTFIX -> "(" + operand + token.getName() + ")";
            case SPREAD_ARRAY -> "(..." + operand + ")";
            default -> UNNAMED;
        };
    }

    private static String literal(LiteralNode<?> literal) {
        if (literal.isArray()) {
            StringJoiner elements = new StringJoiner(",", "[", "]");
            for (Expression element : literal.getElementExpressions()) {
                elements.add(element == null ? "" : quote(element));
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
