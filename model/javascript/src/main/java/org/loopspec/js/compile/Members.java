package org.loopspec.js.compile;

import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.PropertyNode;
import com.oracle.js.parser.ir.UnaryNode;
import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Property;
import org.loopspec.js.code.Op;

/** Object literals, and the keys and methods that classes share with them (ECMA-262, 13.2.5 and 15.4). */
final class Members {
    private Members() {}

    static int objectLiteral(FunctionEmitter u, ObjectNode literal) {
        Variable home = Variables.anonymous(u);
        int object = u.emit(Op.NEW_OBJECT).into(u.temporary()).target;
        Variables.initialize(u, home, object);
        for (PropertyNode property : literal.getElements()) {
            if (property.isRest()) {
                u.emit(
                        Op.COPY_PROPERTIES,
                        object,
                        Expressions.value(u, ((UnaryNode) property.getKey()).getExpression()));
            } else if (property.isProto()) {
                u.emit(Op.SET_PROTOTYPE, object, Expressions.value(u, property.getValue()));
            } else if (property.isAccessor() || (property.getValue() instanceof FunctionNode f && f.isMethod())) {
                int key = key(u, property);
                for (Part part : parts(property)) {
                    u.emit(part.op(), object, key, part.closure(u, nameOf(property, key), home))
                            .with(Property.PLAIN);
                }
            } else {
                int key = key(u, property);
                u.emit(Op.DEFINE, object, key, Expressions.named(u, property.getValue(), nameOf(property, key)))
                        .with(Property.PLAIN);
            }
            u.top = object + 1;
        }
        return object;
    }

    static int key(FunctionEmitter u, PropertyNode property) {
        if (property.isComputed()) {
            return u.compute(Op.TO_KEY, Expressions.value(u, property.getKey()));
        }
        return property.isPrivate() ? Variables.load(u, property.getPrivateName()) : u.constant(text(property));
    }

    static FunctionName nameOf(PropertyNode property, int key) {
        return property.isComputed() ? new FunctionName("", key) : FunctionName.of(text(property));
    }

    private static String text(PropertyNode property) {
        return property.getKey() instanceof IdentNode name
                ? name.getName()
                : Literals.primitive((LiteralNode<?>) property.getKey()).toString();
    }

    /** A method, getter or setter, and the instruction that defines it. */
    record Part(Op op, String prefix, FunctionNode function) {
        int closure(FunctionEmitter u, FunctionName name, Variable home) {
            return Functions.closure(u, function, name.after(prefix), home);
        }
    }

    /** The functions of a member. The parser may have joined a getter and a setter into one. */
    static List<Part> parts(PropertyNode member) {
        List<Part> parts = new ArrayList<>(2);
        if (member.getGetter() != null) {
            parts.add(new Part(Op.DEFINE_GETTER, "get ", member.getGetter()));
        }
        if (member.getSetter() != null) {
            parts.add(new Part(Op.DEFINE_SETTER, "set ", member.getSetter()));
        }
        if (parts.isEmpty()) {
            parts.add(new Part(Op.DEFINE, "", (FunctionNode) member.getValue()));
        }
        return parts;
    }
}
