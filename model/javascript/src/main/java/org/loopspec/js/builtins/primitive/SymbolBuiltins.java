package org.loopspec.js.builtins.primitive;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Engine;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** {@code Symbol} and its prototype (ECMA-262, 20.4). */
public final class SymbolBuiltins {
    public static final Intrinsic SYMBOL = Intrinsic.of("Symbol", SymbolBuiltins::constructor);

    private SymbolBuiltins() {}

    private static void constructor(Declaration d) {
        d.constructor("Symbol", 0, Intrinsics.SYMBOL_PROTOTYPE, SymbolBuiltins::create)
                .callable();
        d.method("for", 1, (vm, args) -> Symbol.registered(vm.toText(args.get(0))));
        d.method("keyFor", 1, SymbolBuiltins::keyFor);
        d.constant("asyncIterator", Symbol.ASYNC_ITERATOR);
        d.constant("hasInstance", Symbol.HAS_INSTANCE);
        d.constant("isConcatSpreadable", Symbol.IS_CONCAT_SPREADABLE);
        d.constant("iterator", Symbol.ITERATOR);
        d.constant("match", Symbol.MATCH);
        d.constant("matchAll", Symbol.MATCH_ALL).since(12);
        d.constant("replace", Symbol.REPLACE);
        d.constant("search", Symbol.SEARCH);
        d.constant("species", Symbol.SPECIES);
        d.constant("split", Symbol.SPLIT);
        d.constant("toPrimitive", Symbol.TO_PRIMITIVE);
        d.constant("toStringTag", Symbol.TO_STRING_TAG);
        d.constant("unscopables", Symbol.UNSCOPABLES);
        d.constant("dispose", dispose(d.engine())).since(20);
        d.constant("asyncDispose", asyncDispose(d.engine())).since(20);
    }

    /** Node supplied this symbol and the next itself, before its engine did. */
    public static Symbol dispose(Engine engine) {
        return engine.since(24) ? Symbol.DISPOSE : Symbol.registered("nodejs.dispose");
    }

    public static Symbol asyncDispose(Engine engine) {
        return engine.since(24) ? Symbol.ASYNC_DISPOSE : Symbol.registered("nodejs.asyncDispose");
    }

    public static void prototype(Declaration d) {
        d.instancesOf(SYMBOL);
        d.method("toString", 0, (vm, args) -> Str.of(self(vm, args).toString()));
        d.method("valueOf", 0, SymbolBuiltins::self);
        d.getter("description", (vm, args) -> description(self(vm, args))).since(11);
        d.tag("Symbol");
        d.method(Symbol.TO_PRIMITIVE, 1, SymbolBuiltins::self).readOnly();
    }

    private static Value create(Vm vm, Args args) {
        if (args.newTarget() != null) {
            throw vm.typeError("Symbol is not a constructor");
        }
        return vm.newSymbol(args.get(0).isUndefined() ? null : vm.toText(args.get(0)));
    }

    private static Value keyFor(Vm vm, Args args) {
        if (!(args.get(0) instanceof Symbol symbol)) {
            throw vm.typeError(Checks.show(vm, args.get(0)) + " is not a symbol");
        }
        return symbol.isRegistered() ? description(symbol) : Value.UNDEFINED;
    }

    private static Value description(Symbol symbol) {
        String description = symbol.description();
        return description == null ? Value.UNDEFINED : Str.of(description);
    }

    private static Symbol self(Vm vm, Args args) {
        return Checks.primitive(vm, args, Symbol.class, "Symbol");
    }
}
