package org.loopspec.js.compile;

import com.oracle.js.parser.Lexer;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.TemplateLiteralNode;
import java.math.BigInteger;
import java.util.List;
import org.loopspec.js.BigInt;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.code.Op;
import org.loopspec.js.regexp.InvalidPattern;
import org.loopspec.js.regexp.Pattern;
import org.loopspec.js.stop.SyntaxFailure;

/** Literals and templates (ECMA-262, 13.2). */
final class Literals {
    private Literals() {}

    static int literal(FunctionEmitter u, LiteralNode<?> literal) {
        if (literal.isString()) {
            return u.constant(literal.getString());
        }
        if (literal.isArray()) {
            return Invocations.array(u, literal.getElementExpressions());
        }
        if (literal.getValue() instanceof Lexer.RegexToken pattern) {
            return regExp(u, pattern, literal.getStart());
        }
        return u.constant(primitive(literal));
    }

    private static int regExp(FunctionEmitter u, Lexer.RegexToken literal, int position) {
        String flags = Pattern.canonicalFlags(u.compilation.engine, literal.getOptions());
        if (flags == null) {
            throw new SyntaxFailure("Invalid regular expression flags", u.compilation.source.site("", position));
        }
        try {
            Pattern.of(u.compilation.engine, literal.getExpression(), flags);
        } catch (InvalidPattern invalid) {
            throw new SyntaxFailure(String.valueOf(invalid.getMessage()), u.compilation.source.site("", position));
        }
        return u.compute(Op.REGEXP, u.constant(literal.getExpression()), u.constant(flags));
    }

    /** The value of a literal that is neither an array nor a regular expression. */
    static Value primitive(LiteralNode<?> literal) {
        if (literal.isString()) {
            return Str.of(literal.getString());
        }
        if (literal.getValue() instanceof BigInteger big) {
            return BigInt.of(big);
        }
        if (literal.getValue() instanceof Number number) {
            return Num.of(number.doubleValue());
        }
        return literal.getValue() instanceof Boolean truth ? Bool.of(truth) : Value.NULL;
    }

    static int template(FunctionEmitter u, TemplateLiteralNode template) {
        if (template instanceof TemplateLiteralNode.TaggedTemplateLiteralNode tagged) {
            return strings(u, tagged.getCookedStrings(), tagged.getRawStrings());
        }
        int text = u.copy(u.constant(""));
        for (Expression part : ((TemplateLiteralNode.UntaggedTemplateLiteralNode) template).getExpressions()) {
            if (part instanceof LiteralNode<?> empty
                    && empty.isString()
                    && empty.getString().isEmpty()) {
                continue;
            }
            int value = Expressions.value(u, part);
            boolean isText = part instanceof LiteralNode<?> literal && literal.isString();
            u.emit(Op.ADD, text, isText ? value : u.compute(Op.TO_STRING, value))
                    .into(text);
            u.top = text + 1;
        }
        return text;
    }

    private static int strings(FunctionEmitter u, List<Expression> cooked, List<Expression> raw) {
        int[] strings = new int[cooked.size() * 2];
        for (int i = 0; i < cooked.size(); i++) {
            strings[i] = Expressions.value(u, cooked.get(i));
            strings[cooked.size() + i] = Expressions.value(u, raw.get(i));
        }
        Symbol key = Symbol.hidden("template " + (u.compilation.source.digest() + u.compilation.number()));
        return u.emit(Op.TEMPLATE, u.constant(key)).list(strings).result();
    }
}
