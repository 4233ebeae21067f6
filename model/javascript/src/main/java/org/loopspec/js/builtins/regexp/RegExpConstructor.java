package org.loopspec.js.builtins.regexp;

import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code RegExp} (ECMA-262, 22.2.4 and 22.2.5). */
public final class RegExpConstructor {
    private RegExpConstructor() {}

    /** The standard's RegExpCreate. */
    @SuppressWarnings("DoNotCallSuggester") // Until the engine lands.
    public static Obj create(Vm vm, Value pattern, Value flags) {
        throw vm.notModelled("RegExp");
    }
}
