package org.loopspec.browser.dom.api;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.custom.Reactions;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Key;
import org.loopspec.js.Member;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;

/** Declares the members of one interface. Each runs the reactions of custom elements, and words errors as Chromium does. */
public final class Members {
    private final Declaration declaration;
    private final String owner;

    Members(Declaration declaration, String owner) {
        this.declaration = declaration;
        this.owner = owner;
    }

    public static Value orNull(@Nullable String text) {
        return text == null ? Value.NULL : Str.of(text);
    }

    Declaration declaration() {
        return declaration;
    }

    /** A method that needs at least so many arguments. */
    void method(String name, int required, Function<Call, Value> body) {
        declaration.method(name, required, (vm, args) -> {
            try {
                return Reactions.around(vm, () -> body.apply(new Call(vm, args, owner)));
            } catch (DomError error) {
                throw error.thrown(vm, "Failed to execute '" + name + "' on '" + owner + "'");
            }
        });
    }

    /** A method that gives undefined. */
    void procedure(String name, int required, Consumer<Call> body) {
        method(name, required, call -> {
            body.accept(call);
            return Value.UNDEFINED;
        });
    }

    /** A read-only attribute of a node. */
    void getter(String name, Function<Node, Value> getter) {
        attribute(name, call -> getter.apply(call.self()));
    }

    /** A read-only attribute that gives a node or null. */
    void relative(String name, Function<Node, @Nullable Node> getter) {
        getter(name, node -> Node.orNull(getter.apply(node)));
    }

    /** An attribute of a node. The setter's value is argument 0. */
    void accessor(String name, Function<Node, Value> getter, Consumer<Call> setter) {
        attribute(name, call -> getter.apply(call.self()), setter);
    }

    void attribute(String name, Function<Call, Value> getter) {
        declaration.getter(name, (vm, args) -> getter.apply(new Call(vm, args, owner)));
    }

    void attribute(String name, Function<Call, Value> getter, Consumer<Call> setter) {
        declaration.accessor(name, (vm, args) -> getter.apply(new Call(vm, args, owner)), (vm, args) -> {
            try {
                Reactions.around(vm, () -> setter.accept(new Call(vm, args, owner)));
                return Value.UNDEFINED;
            } catch (DomError error) {
                throw error.thrown(vm, "Failed to set the '" + name + "' property on '" + owner + "'");
            }
        });
    }

    /** Keeps members out of the scope of handler attributes, as Web IDL's {@code [Unscopable]} does. */
    void unscopable(Intrinsic names) {
        declaration.value(Symbol.UNSCOPABLES, declaration.intrinsic(names)).attributes(Property.CONFIGURABLE);
    }

    /** Makes an interface with indexed properties iterable, by the array's own methods. */
    void iterable(boolean withMethods) {
        borrow(Symbol.ITERATOR, "values").attributes(Property.CONFIGURABLE);
        for (String name : withMethods ? List.of("entries", "keys", "values", "forEach") : List.<String>of()) {
            borrow(Str.of(name), name);
        }
    }

    /** A declaration cannot hold another's method, so an accessor gives it. */
    private Member borrow(Key key, String method) {
        return declaration.accessor(
                key, (vm, args) -> vm.original(Intrinsics.ARRAY_PROTOTYPE, Str.of(method)), (vm, args) -> {
                    vm.define(vm.toObject(args.thisValue()), key, args.get(0));
                    return Value.UNDEFINED;
                });
    }
}
