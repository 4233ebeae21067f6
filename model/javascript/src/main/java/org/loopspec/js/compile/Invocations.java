package org.loopspec.js.compile;

import static org.loopspec.js.compile.Assembler.UNDEFINED;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.TemplateLiteralNode.UntaggedTemplateLiteralNode;
import com.oracle.js.parser.ir.UnaryNode;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.Op;

/** Calls, {@code new}, {@code super()} and {@code import()} (ECMA-262, 13.3.5 to 13.3.10). */
final class Invocations {
    private Invocations() {}

    static int call(FunctionEmitter u, CallNode call, @Nullable Label cut) {
        Expression callee = call.getFunction();
        if (call.isImport()) {
            return u.compute(Op.IMPORT, values(u, call.getArgs()));
        }
        if (callee instanceof IdentNode name && name.isDirectSuper()) {
            return superCall(u, call);
        }
        int function;
        int receiver = UNDEFINED;
        if (callee instanceof BaseNode member && member.isOptionalChain() && member.isParenthesized()) {
            // The parentheses end the chain, but the call keeps its receiver.
            receiver = u.copy(UNDEFINED);
            Label inner = new Label();
            Reference reference = Reference.member(u, member, inner);
            u.move(receiver, reference.receiver());
            function = OptionalChains.orElse(u, reference.load(u), inner, UNDEFINED);
        } else if (callee instanceof BaseNode member) {
            Reference reference = Reference.member(u, member, OptionalChains.continuesChain(member) ? cut : null);
            receiver = reference.receiver();
            function = reference.load(u);
        } else if (callee instanceof IdentNode name && !name.isMetaProperty()) {
            Reference reference = Reference.to(u, name);
            receiver = reference.receiver();
            function = reference.load(u);
            if (call.isEval() && !call.isOptional()) {
                return Evals.call(u, function, receiver, array(u, call.getArgs()));
            }
        } else {
            function = OptionalChains.link(u, callee, cut);
        }
        if (call.isOptional()) {
            u.emit(Op.JUMP_IF_NULLISH, function).to(Objects.requireNonNull(cut));
        }
        return invoke(u, Op.CALL, function, receiver, call.getArgs())
                .about(callee)
                .result();
    }

    static int construct(FunctionEmitter u, CallNode call) {
        int constructor = Expressions.value(u, call.getFunction());
        return invoke(u, Op.CONSTRUCT, constructor, constructor, call.getArgs())
                .about(call.getFunction())
                .result();
    }

    private static int superCall(FunctionEmitter u, CallNode call) {
        int parent = u.compute(Op.PROTOTYPE_OF, Variables.load(u, Variables.CALLEE));
        int target = Variables.load(u, Variables.NEW_TARGET);
        PendingInstruction construction = call.isDefaultDerivedConstructorSuperCall()
                ? u.emit(Op.CONSTRUCT, parent, target, Functions.argument(u, 0, true))
                        .with(true)
                : invoke(u, Op.CONSTRUCT, parent, target, call.getArgs());
        int instance = construction.result();
        u.emit(Op.BIND_THIS, instance, UNDEFINED, Classes.thisBox(u));
        Classes.addFields(u, instance);
        return instance;
    }

    private static PendingInstruction invoke(
            FunctionEmitter u, Op op, int function, int receiver, List<Expression> arguments) {
        if (!isPlain(arguments)) {
            return u.emit(op, function, receiver, array(u, arguments)).with(true);
        }
        int last = arguments.size() - 1;
        int[] operands;
        if (op == Op.CALL && last > 0 && arguments.get(last) instanceof UntaggedTemplateLiteralNode template) {
            operands = Arrays.copyOf(values(u, arguments.subList(0, last)), last + 1);
            operands[last] = message(u, template, function, last);
        } else {
            operands = values(u, arguments);
        }
        return u.emit(op, function, receiver).list(operands);
    }

    /** A template that may be an assertion's message, whose parts are joined only once the callee is known. */
    private static int message(FunctionEmitter u, UntaggedTemplateLiteralNode template, int function, int position) {
        int[] parts = new int[template.getExpressions().size()];
        for (int i = 0; i < parts.length; i++) {
            int part = Expressions.value(u, template.getExpressions().get(i));
            parts[i] = u.emit(Op.TO_STRING, part).with(true).result();
        }
        return u.emit(Op.JOIN, function).with(position).list(parts).result();
    }

    /** An array of a list of elements or arguments. */
    static int array(FunctionEmitter u, List<Expression> elements) {
        if (isPlain(elements)) {
            int[] operands = values(u, elements);
            return u.emit(Op.NEW_ARRAY).list(operands).result();
        }
        int array = u.compute(Op.NEW_ARRAY);
        for (Expression element : elements) {
            if (element == null) {
                u.emit(Op.APPEND, array).with(true);
            } else if (isSpread(element)) {
                Expression source = ((UnaryNode) element).getExpression();
                u.emit(Op.APPEND_ALL, array, Expressions.value(u, source))
                        .with(element.isTokenType(TokenType.SPREAD_ARGUMENT))
                        .about(source);
            } else {
                u.emit(Op.APPEND, array, Expressions.value(u, element));
            }
            u.top = array + 1;
        }
        return array;
    }

    private static boolean isPlain(List<Expression> elements) {
        for (Expression element : elements) {
            if (element == null || isSpread(element)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isSpread(Expression element) {
        return element.isTokenType(TokenType.SPREAD_ARGUMENT) || element.isTokenType(TokenType.SPREAD_ARRAY);
    }

    private static int[] values(FunctionEmitter u, List<Expression> expressions) {
        int[] operands = new int[expressions.size()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = Expressions.value(u, expressions.get(i));
        }
        return operands;
    }
}
