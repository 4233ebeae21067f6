package org.loopspec.js.compile;

import static org.loopspec.js.compile.Assembler.UNDEFINED;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.PropertyNode;
import com.oracle.js.parser.ir.UnaryNode;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.Op;

/** Destructuring, in declarations and in assignments (ECMA-262, 8.6.2, 13.15.5 and 14.3.3). */
final class Destructuring {
    /** One target of a pattern. A property is evaluated before the value that it gets. */
    private record Slot(
            Expression target,
            @Nullable Expression fallback,
            @Nullable Reference reference) {}

    private final FunctionEmitter u;
    private final boolean declaring;

    private Destructuring(FunctionEmitter u, boolean declaring) {
        this.u = u;
        this.declaring = declaring;
    }

    static boolean isPattern(Expression target) {
        return target instanceof ObjectNode || (target instanceof LiteralNode<?> literal && literal.isArray());
    }

    /** Gives a value to any target. Error messages quote the source, if there is one. */
    static void bind(FunctionEmitter u, Expression target, int value, @Nullable Expression source, boolean declaring) {
        Destructuring destructuring = new Destructuring(u, declaring);
        destructuring.fill(destructuring.slot(target), value, source);
    }

    private Slot slot(Expression element) {
        Expression target = element;
        Expression fallback = null;
        if (element instanceof BinaryNode withDefault && withDefault.isAssignment()) {
            target = withDefault.getLhs();
            fallback = withDefault.getRhs();
        }
        return new Slot(target, fallback, declaring || isPattern(target) ? null : Reference.to(u, target));
    }

    /** The value is in a temporary if the slot has a default. */
    private void fill(Slot slot, int value, @Nullable Expression source) {
        u.compilation.descend(slot.target.getStart());
        if (slot.fallback != null) {
            Label given = new Label();
            u.emit(Op.JUMP_UNLESS_UNDEFINED, value).to(given);
            u.give(value, Expressions.named(u, slot.fallback, Assignments.nameOf(slot.target)));
            u.bind(given);
        }
        if (slot.reference != null) {
            slot.reference.store(u, value, false);
        } else if (slot.target instanceof IdentNode name) {
            Variables.initialize(u, name.getName(), value);
        } else if (slot.target instanceof ObjectNode pattern) {
            object(pattern.getElements(), value, source);
        } else {
            array(((LiteralNode<?>) slot.target).getElementExpressions(), value, source);
        }
        u.compilation.ascend();
    }

    private void object(List<PropertyNode> properties, int value, @Nullable Expression source) {
        boolean named = !properties.isEmpty()
                && !properties.get(0).isRest()
                && !properties.get(0).isComputed();
        u.emit(Op.REQUIRE_PROPERTIES, value, named ? Members.key(u, properties.get(0)) : UNDEFINED)
                .about(source);
        int[] keys = new int[properties.size()];
        int taken = 0;
        for (PropertyNode property : properties) {
            if (property.isRest()) {
                Slot slot = slot(((UnaryNode) property.getKey()).getExpression());
                int rest = u.compute(Op.NEW_OBJECT);
                u.emit(Op.COPY_PROPERTIES, rest, value).list(Arrays.copyOf(keys, taken));
                fill(slot, rest, null);
            } else {
                int key = Members.key(u, property);
                keys[taken++] = key;
                Slot slot = slot(property.getValue());
                fill(slot, u.compute(Op.GET, value, key), null);
            }
        }
    }

    private void array(List<Expression> elements, int value, @Nullable Expression source) {
        IteratorRegisters cursor =
                IteratorRegisters.open(u, value, declaring && isQuoted(source) ? source : null, false);
        cursor.guard(u);
        for (Expression element : elements) {
            int mark = u.top;
            if (element == null) {
                next(cursor);
            } else if (element.isTokenType(TokenType.SPREAD_ARRAY)) {
                Slot slot = slot(((UnaryNode) element).getExpression());
                fill(slot, rest(cursor), null);
            } else {
                Slot slot = slot(element);
                fill(slot, next(cursor), null);
            }
            u.top = mark;
        }
        Label end = new Label();
        u.jump(end);
        cursor.endGuard(u);
        u.bind(end);
        cursor.close(u);
    }

    /** V8 quotes a source only if no operator or property access inside it has moved its position on. */
    private static boolean isQuoted(@Nullable Expression source) {
        if (source instanceof CallNode call) {
            return call.getFunction() instanceof IdentNode;
        }
        return source instanceof IdentNode
                || source instanceof LiteralNode<?>
                || source instanceof ObjectNode
                || (source != null && source.isTokenType(TokenType.AWAIT));
    }

    /** The next value, or undefined. */
    private int next(IteratorRegisters cursor) {
        Label done = new Label();
        Label end = new Label();
        int value = cursor.step(u, done);
        u.jump(end);
        u.bind(done);
        u.move(value, UNDEFINED);
        u.bind(end);
        return value;
    }

    private int rest(IteratorRegisters cursor) {
        int array = u.compute(Op.NEW_ARRAY);
        Label done = new Label();
        Label head = u.here();
        u.emit(Op.APPEND, array, cursor.step(u, done));
        u.jump(head);
        u.bind(done);
        return array;
    }
}
