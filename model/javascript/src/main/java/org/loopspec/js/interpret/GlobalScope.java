package org.loopspec.js.interpret;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Lookup;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.GlobalKind;

/**
 * The global environment (ECMA-262, 9.1.1.4). The lexical variables that scripts share are the properties of a hidden
 * object: writable unless constant, and enumerable once initialised.
 */
final class GlobalScope {
    private static final Symbol LEXICALS = Symbol.hidden("global lexical variables");

    private GlobalScope() {}

    private static @Nullable Property lexical(Vm vm, Obj global, Str name) {
        return Lookup.get(vm, global, LEXICALS, global) instanceof Obj holder ? vm.peekOwnProperty(holder, name) : null;
    }

    private static void putLexical(Vm vm, Obj global, Str name, Value value, int attributes) {
        if (!vm.hasOwn(global, LEXICALS)) {
            vm.define(global, LEXICALS, vm.create(null, null));
        }
        vm.define((Obj) vm.get(global, LEXICALS), name, Property.data(value, attributes | Property.CONFIGURABLE));
    }

    private static Value initialized(Vm vm, Str name, Property lexical) {
        if (!lexical.enumerable()) {
            throw Boxes.uninitialized(vm, name.text());
        }
        return lexical.value();
    }

    static Value load(Vm vm, Obj global, Str name, boolean mayBeMissing) {
        Property lexical = lexical(vm, global, name);
        if (lexical != null) {
            return initialized(vm, name, lexical);
        }
        Value value = Lookup.get(vm, global, name, global);
        if (value.isUndefined() && !mayBeMissing && !vm.has(global, name)) {
            throw undeclared(vm, name);
        }
        return value;
    }

    static void store(Vm vm, Obj global, Str name, Value value, boolean strict) {
        Property lexical = lexical(vm, global, name);
        if (lexical != null) {
            initialized(vm, name, lexical);
            if (!lexical.writable()) {
                throw vm.typeError("Assignment to constant variable.");
            }
            vm.set(vm.get(global, LEXICALS), name, value);
        } else if (strict && !vm.has(global, name)) {
            throw undeclared(vm, name);
        } else {
            Properties.set(vm, global, name, value, strict);
        }
    }

    private static Thrown undeclared(Vm vm, Str name) {
        return vm.referenceError(name + " is not defined");
    }

    static void initialize(Vm vm, Obj global, Str name, Value value) {
        int attributes = Objects.requireNonNull(lexical(vm, global, name)).attributes();
        putLexical(vm, global, name, value, attributes | Property.ENUMERABLE);
    }

    static boolean delete(Vm vm, Obj global, Str name) {
        return lexical(vm, global, name) == null && vm.tryDelete(global, name);
    }

    /** The checks of the standard's GlobalDeclarationInstantiation. */
    static void check(Vm vm, Obj global, Str name, int kind) {
        Property own = vm.peekOwnProperty(global, name);
        boolean fixed = own != null && !own.configurable();
        if (lexical(vm, global, name) != null || (fixed && kind >= GlobalKind.LET)) {
            throw vm.syntaxError("Identifier '" + name + "' has already been declared");
        }
        if (own != null && fixed && kind == GlobalKind.FUNCTION && !(own.writable() && own.enumerable())) {
            throw vm.typeError("Cannot redefine property: " + name);
        }
        if (own == null && kind < GlobalKind.LET && !vm.isExtensible(global)) {
            throw vm.typeError("Cannot add property " + name + ", object is not extensible");
        }
    }

    static void declare(Vm vm, Obj global, Str name, int kind, boolean deletable) {
        if (kind >= GlobalKind.LET) {
            putLexical(vm, global, name, Value.UNDEFINED, kind == GlobalKind.LET ? Property.WRITABLE : 0);
        } else {
            Property own = vm.peekOwnProperty(global, name);
            if (own == null || (kind == GlobalKind.FUNCTION && own.configurable())) {
                vm.define(
                        global,
                        name,
                        Property.data(
                                Value.UNDEFINED, deletable ? Property.PLAIN : Property.WRITABLE | Property.ENUMERABLE));
            }
        }
    }
}
