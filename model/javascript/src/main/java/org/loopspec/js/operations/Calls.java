package org.loopspec.js.operations;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Callable;
import org.loopspec.js.Facet;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Key;
import org.loopspec.js.Lookup;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.stop.Limits;

/** Calling and constructing. The callee may keep the array of arguments, so the caller must not change it. */
public interface Calls extends Facet {
    /** The slots of a function, or null for any other value. */
    default @Nullable Callable callable(Value value) {
        return Lookup.callable(vm(), value);
    }

    default boolean isCallable(Value value) {
        return callable(value) != null;
    }

    default boolean isConstructor(Value value) {
        Callable function = callable(value);
        return function != null && function.isConstructor();
    }

    /** The value as a function, or a TypeError. */
    default Obj requireCallable(Value value) {
        if (!isCallable(value)) {
            throw vm().typeError(vm().describe(value) + " is not a function");
        }
        return (Obj) value;
    }

    default Value call(Value function, Value thisValue, Value... arguments) {
        Callable slots = callable(function);
        if (slots == null) {
            throw vm().typeError(vm().describe(function) + " is not a function");
        }
        return slots.call(vm(), (Obj) function, thisValue, arguments);
    }

    /** The elements of an array-like as the arguments of a call or, with {@code constructs}, of {@code new}. */
    default Value[] argumentsFrom(Value arrayLike, boolean constructs) {
        Value[] arguments = vm().elementsOf(arrayLike);
        if (arguments.length > Limits.ARGUMENTS) {
            throw vm().stackOverflow();
        }
        // The frames below take some room, and a constructor's arguments may be pushed twice.
        if (arguments.length > (constructs ? Limits.ARGUMENTS / 2 : Limits.ARGUMENTS) * 0.9) {
            vm().embedder().sampled("whether so many arguments fit on the stack");
        }
        return arguments;
    }

    default Obj construct(Value constructor, Value... arguments) {
        return constructAs(constructor, constructor, arguments);
    }

    /** Constructs with another {@code new.target}. */
    default Obj constructAs(Value constructor, Value newTarget, Value... arguments) {
        Callable slots = callable(constructor);
        if (slots == null || !slots.isConstructor()) {
            throw vm().typeError(vm().describe(constructor) + " is not a constructor");
        }
        return slots.construct(vm(), (Obj) constructor, arguments, (Obj) newTarget);
    }

    default Value invoke(Value receiver, Key method, Value... arguments) {
        return call(vm().get(receiver, method), receiver, arguments);
    }

    default Value invoke(Value receiver, String method, Value... arguments) {
        return invoke(receiver, Str.of(method), arguments);
    }

    /** The standard's GetMethod: null if the property is undefined or null. */
    default @Nullable Obj getMethod(Value base, Key key) {
        Value method = vm().get(base, key);
        return method.isNullish() ? null : requireCallable(method);
    }

    default Obj speciesConstructor(Obj object, Intrinsic fallback) {
        Value constructor = vm().get(object, Str.CONSTRUCTOR);
        if (constructor.isUndefined()) {
            return vm().intrinsic(fallback);
        }
        if (!(constructor instanceof Obj)) {
            throw vm().typeError("The .constructor property is not an object");
        }
        Value species = vm().get(constructor, Symbol.SPECIES);
        if (species.isNullish()) {
            return vm().intrinsic(fallback);
        }
        if (!isConstructor(species)) {
            throw vm().typeError("object.constructor[Symbol.species] is not a constructor");
        }
        return (Obj) species;
    }

    /** A function's name, found without running any code; empty if it has none. */
    default String nameOf(Value function) {
        return vm().peekData(function, Str.NAME) instanceof Str name ? name.text() : "";
    }

    /** Where a function of the program is defined, or null for any other value. */
    default @Nullable Site siteOf(Value function) {
        Callable slots = callable(function);
        Site site = slots == null ? null : slots.definition(vm());
        return site == null || nameOf(function).isEmpty()
                ? site
                : new Site(nameOf(function), site.file(), site.line(), site.column());
    }
}
