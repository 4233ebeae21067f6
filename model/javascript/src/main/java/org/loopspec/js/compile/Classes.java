package org.loopspec.js.compile;

import static java.util.Objects.requireNonNull;
import static org.loopspec.js.compile.Assembler.UNDEFINED;

import com.oracle.js.parser.ir.ClassElement;
import com.oracle.js.parser.ir.ClassNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.ReturnNode;
import com.oracle.js.parser.ir.Symbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Property;
import org.loopspec.js.code.EvalScope;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.Signature;
import org.loopspec.js.code.VariableKind;

/** Class definitions (ECMA-262, 15.7.14). A private method is a read-only property under its private name. */
final class Classes {
    /** A private method that each instance gets, and the variable that has its function. */
    private record PrivateMethod(ClassElement element, Op op, Variable function) {}

    /** A field or static block, and the variable that has its key if that is computed. */
    private record Field(ClassElement element, @Nullable Variable key) {}

    /** What is added to each instance, or to the class itself. */
    private record Side(Variable home, List<PrivateMethod> methods, List<Field> fields) {
        Side(FunctionEmitter u) {
            this(Variables.anonymous(u), new ArrayList<>(), new ArrayList<>());
        }
    }

    private Classes() {}

    static int define(FunctionEmitter u, ClassNode node, FunctionName given) {
        boolean wasStrict = u.strict;
        u.strict = true;
        u.enterScope();
        Variable self =
                node.isAnonymous() ? null : Variables.declare(u, node.getIdent().getName(), VariableKind.CONSTANT);
        boolean derived = node.getClassHeritage() != null;
        int parent = derived ? Expressions.value(u, node.getClassHeritage()) : UNDEFINED;
        declarePrivateNames(u, node);
        Side instances = new Side(u);
        Side statics = new Side(u);
        Variable fields =
                node.hasInstanceFieldsOrAccessors() || node.hasPrivateInstanceMethods() ? Variables.anonymous(u) : null;
        FunctionName name = self == null ? given : FunctionName.of(self.name);
        int constructor = Functions.constructor(u, node, name, instances.home, fields);
        int prototype = u.emit(Op.INHERIT, constructor, parent).with(derived).into(u.temporary()).target;
        Variables.initialize(u, instances.home, prototype);
        Variables.initialize(u, statics.home, constructor);
        for (ClassElement element : node.getClassElements()) {
            define(u, element, element.isStatic() ? statics : instances, element.isStatic() ? constructor : prototype);
        }
        if (fields != null) {
            Variables.initialize(u, fields, initializer(u, node, instances, "<instance_members_initializer>"));
        }
        if (self != null) {
            Variables.initialize(u, self, constructor);
        }
        if (!statics.methods.isEmpty() || !statics.fields.isEmpty()) {
            u.compute(Op.CALL, initializer(u, node, statics, "<static_initializer>"), constructor);
        }
        u.forgetScope();
        u.strict = wasStrict;
        return constructor;
    }

    private static void declarePrivateNames(FunctionEmitter u, ClassNode node) {
        for (Symbol symbol : node.getScope().getSymbols()) {
            if (symbol.isPrivateName()) {
                Variable name = Variables.declare(u, symbol.getName(), VariableKind.CONSTANT);
                Variables.initialize(u, name, u.compute(Op.NEW_PRIVATE_NAME, u.constant(name.name)));
                brand(name, node);
            }
        }
    }

    private static void brand(Variable name, ClassNode node) {
        List<ClassElement> methods = node.getClassElements().stream()
                .filter(element -> element.isPrivate() && !element.isClassField())
                .toList();
        for (ClassElement method : methods) {
            if (method.getPrivateName().equals(name.name)) {
                // V8 gives an anonymous class a variable of its own only for static private methods.
                String anonymous = methods.stream().anyMatch(ClassElement::isStatic) ? "." : "anonymous";
                name.brand = node.isAnonymous() ? anonymous : node.getIdent().getName();
                name.isStatic = method.isStatic();
            }
        }
    }

    private static void define(FunctionEmitter u, ClassElement element, Side side, int holder) {
        if (element.isClassField() || element.isClassStaticBlock()) {
            side.fields.add(new Field(element, element.isComputed() ? keep(u, Members.key(u, element)) : null));
            return;
        }
        int key = Members.key(u, element);
        for (Members.Part part : Members.parts(element)) {
            int function = part.closure(u, Members.nameOf(element, key), side.home);
            if (element.isPrivate()) {
                side.methods.add(new PrivateMethod(element, part.op(), keep(u, function)));
            } else {
                u.emit(part.op(), holder, key, function).with(Property.METHOD);
            }
        }
    }

    private static Variable keep(FunctionEmitter u, int value) {
        Variable variable = Variables.anonymous(u);
        Variables.initialize(u, variable, value);
        return variable;
    }

    /** The method that adds one side's private methods and fields to its receiver. */
    private static int initializer(FunctionEmitter outer, ClassNode node, Side side, String name) {
        FunctionEmitter u = new FunctionEmitter(
                outer,
                new Signature(name, 0, Signature.Role.METHOD, false, false, true, node.getStart(), node.getFinish()));
        u.home = side.home;
        u.context = EvalScope.Context.FIELD_INITIALIZER;
        Functions.declareContext(u);
        int mark = u.top;
        for (PrivateMethod method : side.methods) {
            int key = Members.key(u, method.element);
            u.emit(method.op, Variables.load(u, Variables.THIS), key, Variables.load(u, method.function))
                    .with(Property.CONFIGURABLE);
            u.top = mark;
        }
        for (Field field : side.fields) {
            initialize(u, field, side.home);
            u.top = mark;
        }
        Exits.returning(u, UNDEFINED);
        return outer.closure(u, FunctionName.NONE);
    }

    private static void initialize(FunctionEmitter u, Field field, Variable home) {
        FunctionNode function = (FunctionNode) field.element.getValue();
        int receiver = Variables.load(u, Variables.THIS);
        if (field.element.isClassStaticBlock()) {
            u.compute(Op.CALL, Functions.closure(u, function, FunctionName.NONE, home), receiver);
            return;
        }
        u.beginStatement(field.element.getStart());
        int key = field.key == null ? Members.key(u, field.element) : Variables.load(u, field.key);
        int value = function == null
                ? UNDEFINED
                : Expressions.named(
                        u,
                        ((ReturnNode) function.getBody().getLastStatement()).getExpression(),
                        Members.nameOf(field.element, key));
        u.emit(Op.DEFINE, receiver, key, value).with(Property.PLAIN);
    }

    /** The standard's InitializeInstanceElements, within a constructor. */
    static void addFields(FunctionEmitter u, int instance) {
        Variable fields = u.method().fields;
        if (fields != null) {
            u.compute(Op.CALL, Variables.load(u, fields), instance);
        }
    }

    /** The box in which a derived constructor's {@code this} waits for {@code super()}. */
    static int thisBox(FunctionEmitter u) {
        Variable variable = requireNonNull(u.scope.find(Variables.THIS));
        u.compilation.boxed.set(variable.number);
        return u.holder(variable);
    }
}
