package org.loopspec.runtime.web;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Member;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.StandIns;

/** What Web IDL does for every interface. In a browser, that includes checking each call against {@link Signatures}. */
public final class WebIdl {
    private WebIdl() {}

    /** Begins an interface's prototype. */
    public static void prototype(Declaration d, String name, Intrinsic constructor) {
        d.instancesOf(constructor);
        d.tag(name);
        d.enumerable();
        checks(d, name);
    }

    /** Declares an interface object. */
    public static void constructor(Declaration d, String name, int length, Intrinsic prototype, Native.Body body) {
        checks(d, name);
        d.constructor(name, length, prototype, body);
    }

    /** Declares a function of the global object. */
    public static Member function(Declaration d, String name, int length, Native.Body body) {
        checks(d, "Window");
        return d.function(name, length, body);
    }

    /** Declares an interface object that a program cannot construct. */
    public static void sealed(Declaration d, String name, Intrinsic prototype) {
        constructor(d, name, 0, prototype, (vm, args) -> {
            throw vm.typeError("Illegal constructor");
        });
    }

    /** Has the functions that are declared from now on check their arguments. A length is how many are required. */
    public static void checks(Declaration d, String owner) {
        if (d.engine().isBrowser()) {
            d.guard((name, length, body) -> new Checked(owner, name, length, body));
        }
    }

    /** Whether a value inherits from the prototype of an interface. A member's body then requires its slots. */
    public static boolean isInstance(Vm vm, Value value, String interfaceName) {
        Obj at = value instanceof Obj object ? vm.prototypeOf(object) : null;
        while (at != null && !vm.peekData(at, Symbol.TO_STRING_TAG).equals(Str.of(interfaceName))) {
            at = vm.prototypeOf(at);
        }
        return at != null;
    }

    /** Converts a value to an {@code [EnforceRange] unsigned long long}. */
    public static long enforceRange(Vm vm, Args args, String owner, Value value) {
        double number = vm.toNumber(value);
        if (!(number > -1 && number <= Num.MAX_SAFE_INTEGER)) {
            throw vm.typeError(failure(vm, args, owner) + "Value is outside the 'unsigned long long' value range.");
        }
        return (long) number;
    }

    /** Converts a value to a sequence. A string is none. */
    public static List<Value> sequence(Vm vm, Value value) {
        if (!(value instanceof Obj)) {
            throw vm.typeError("The provided value cannot be converted to a sequence.");
        }
        return vm.toList(value);
    }

    /** The start of a message about the running native function, in Chromium's words. */
    public static String failure(Vm vm, Args args, String owner) {
        return args.newTarget() != null
                ? "Failed to construct '" + owner + "': "
                : "Failed to execute '" + vm.nameOf(args.callee()) + "' on '" + owner + "': ";
    }

    private static final class Checked implements Native.Body {
        private final String owner;
        private final String name;
        private final int required;
        private final Native.Body body;

        /** Looked up at the first call. It is immutable, so threads may race to set it. */
        private Signatures.@Nullable Signature signature;

        Checked(String owner, String name, int required, Native.Body body) {
            this.owner = owner;
            this.name = name;
            this.required = required;
            this.body = body;
        }

        @Override
        public Value call(Vm vm, Args args) {
            Signatures.Signature known = signature == null ? Signatures.of(owner, name) : signature;
            signature = known;
            try {
                String fault = args.count() < required
                        ? required + (required == 1 ? " argument" : " arguments") + " required, but only "
                                + args.count() + " present."
                        : known.faultOf(vm, args, required);
                if (fault != null) {
                    StandIns.noteWording(vm, fault);
                    throw vm.typeError(failure(vm, args, owner) + fault);
                }
                return body.call(vm, args);
            } catch (Thrown thrown) {
                if (known.givesPromise()) {
                    return vm.rejectedPromise(thrown.value());
                }
                throw thrown;
            }
        }
    }
}
