package org.loopspec.js.compile;

import static java.util.Objects.requireNonNull;

import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IndexNode;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.Op;

/** Something that can be read and assigned, with its parts evaluated (ECMA-262, 6.2.5). */
sealed interface Reference {
    int load(FunctionEmitter u);

    /** With {@code last}, the statement ends with this assignment. */
    void store(FunctionEmitter u, int value, boolean last);

    /** The {@code this} of a call of it. */
    int receiver();

    static Reference to(FunctionEmitter u, Expression target) {
        if (target instanceof IdentNode name) {
            return DynamicScopes.resolve(u, u.scope, name.getName());
        }
        if (target instanceof BaseNode member) {
            return member(u, member, null);
        }
        // For the web's sake, assigning to a call is an error only when it is run.
        Expressions.value(u, target);
        u.emit(Op.REFERENCE_ERROR, u.constant("Invalid left-hand side in assignment"));
        return new Member(Assembler.UNDEFINED, Assembler.UNDEFINED, target);
    }

    /** A property. If it is a link of an optional chain, the label is where the chain is cut short. */
    static Reference member(FunctionEmitter u, BaseNode node, @Nullable Label cut) {
        if (node.isSuper()) {
            int receiver = Variables.load(u, Variables.THIS);
            int key = key(u, node);
            int home = Variables.load(u, requireNonNull(u.method().home));
            return new Inherited(u.compute(Op.PROTOTYPE_OF, home), key, receiver);
        }
        int base = OptionalChains.link(u, node.getBase(), cut);
        if (node.isOptional()) {
            u.emit(Op.JUMP_IF_NULLISH, base).to(requireNonNull(cut));
        }
        return node instanceof AccessNode access && access.isPrivate()
                ? new Private(
                        base, Variables.load(u, access.getPrivateName()), u.scope.find(access.getPrivateName()), node)
                : new Member(base, key(u, node), node);
    }

    private static int key(FunctionEmitter u, BaseNode node) {
        return node instanceof AccessNode access
                ? u.constant(access.getProperty())
                : Expressions.value(u, ((IndexNode) node).getIndex());
    }

    /** A variable. */
    record Name(Scope scope, String name) implements Reference {
        @Override
        public int load(FunctionEmitter u) {
            return Variables.load(u, name);
        }

        @Override
        public void store(FunctionEmitter u, int value, boolean last) {
            Variables.assign(u, scope, name, value, last);
        }

        @Override
        public int receiver() {
            return Assembler.UNDEFINED;
        }
    }

    /** A variable of the object in the register {@code holder}, or if that is undefined a declared one. */
    record Dynamic(int holder, int receiver, Name declared) implements Reference {
        @Override
        public int load(FunctionEmitter u) {
            return apply(u, Op.GET_BINDING, () -> declared.load(u));
        }

        /** What an instruction makes of the holder and the name, or if there is no holder another value. */
        int apply(FunctionEmitter u, Op op, IntSupplier otherwise) {
            int result = u.temporary();
            either(
                    u,
                    () -> u.emit(op, holder, u.constant(declared.name))
                            .with(u.strict)
                            .into(result),
                    () -> u.move(result, otherwise.getAsInt()));
            return result;
        }

        @Override
        public void store(FunctionEmitter u, int value, boolean last) {
            either(
                    u,
                    () -> u.emit(Op.SET_BINDING, holder, u.constant(declared.name), value)
                            .with(u.strict),
                    () -> declared.store(u, value, last));
        }

        private void either(FunctionEmitter u, Runnable held, Runnable otherwise) {
            Label unheld = new Label();
            Label end = new Label();
            u.emit(Op.JUMP_IF_NULLISH, holder).to(unheld);
            held.run();
            u.jump(end);
            u.bind(unheld);
            otherwise.run();
            u.bind(end);
        }
    }

    /** A public property. As in V8, its key is converted anew each time that it is used. */
    record Member(int receiver, int key, Expression source) implements Reference {
        @Override
        public int load(FunctionEmitter u) {
            return u.emit(source instanceof AccessNode ? Op.GET_NAMED : Op.GET, receiver, key)
                    .about(source)
                    .result();
        }

        @Override
        public void store(FunctionEmitter u, int value, boolean last) {
            u.emit(source instanceof AccessNode ? Op.SET_NAMED : Op.SET, receiver, key, value)
                    .about(source)
                    .with(u.strict);
        }
    }

    /** A private field or method. */
    record Private(int receiver, int name, @Nullable Variable declared, Expression source) implements Reference {
        @Override
        public int load(FunctionEmitter u) {
            return u.emit(Op.GET_PRIVATE, receiver, name)
                    .list(brand(u))
                    .with(isStatic())
                    .about(source)
                    .result();
        }

        @Override
        public void store(FunctionEmitter u, int value, boolean last) {
            u.emit(Op.SET_PRIVATE, receiver, name, value)
                    .list(brand(u))
                    .with(isStatic())
                    .about(source);
        }

        private int[] brand(FunctionEmitter u) {
            return declared == null || declared.brand == null ? new int[0] : new int[] {u.constant(declared.brand)};
        }

        private boolean isStatic() {
            return declared != null && declared.isStatic;
        }
    }

    /** A property of {@code super}. */
    record Inherited(int parent, int key, int receiver) implements Reference {
        @Override
        public int load(FunctionEmitter u) {
            return u.compute(Op.GET_SUPER, parent, key, receiver);
        }

        @Override
        public void store(FunctionEmitter u, int value, boolean last) {
            u.emit(Op.SET_SUPER, parent, key, value).list(receiver).with(u.strict);
        }
    }
}
