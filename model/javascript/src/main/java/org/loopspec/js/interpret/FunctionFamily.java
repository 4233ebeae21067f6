package org.loopspec.js.interpret;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Property;

/** The constructor and prototype of async functions, generator functions or async generator functions. */
final class FunctionFamily {
    private final String name;
    private final @Nullable Intrinsic instances;
    private final Intrinsic constructor;
    private final Intrinsic prototype;

    /** The instances are what the generators that such functions return inherit from. */
    FunctionFamily(String name, @Nullable Intrinsic instances) {
        this.name = name;
        this.instances = instances;
        this.constructor = Intrinsic.of(name, this::declareConstructor);
        this.prototype = Intrinsic.of(name.concat(".prototype"), this::declarePrototype);
    }

    Intrinsic prototype() {
        return prototype;
    }

    private void declareConstructor(Declaration d) {
        String keyword = (name.startsWith("Async") ? "async function" : "function") + (instances == null ? "" : "*");
        DynamicCode.declareConstructor(d, name, keyword, prototype);
        d.inherits(Intrinsics.FUNCTION);
    }

    private void declarePrototype(Declaration d) {
        d.inherits(Intrinsics.FUNCTION_PROTOTYPE);
        if (instances != null) {
            d.value("prototype", instances).attributes(Property.CONFIGURABLE);
        }
        d.value("constructor", constructor).attributes(Property.CONFIGURABLE);
        d.tag(name);
    }
}
