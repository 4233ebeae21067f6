package org.loopspec.runtime.web;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.ErrorData;
import org.loopspec.js.ErrorStack;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.engine.StandIns;
import org.loopspec.runtime.errors.NodeErrors;

/** {@code DOMException} (Web IDL, 4.4). */
public final class DomException {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of("DOMException", d -> {
        WebIdl.constructor(d, "DOMException", 0, DomException.PROTOTYPE, DomException::construct);
        declareCodes(d);
    });
    public static final Intrinsic PROTOTYPE = Intrinsic.of("DOMException.prototype", DomException::declarePrototype);

    private static final Symbol NAME = Symbol.hidden("DOMException name");
    private static final Symbol MESSAGE = Symbol.hidden("DOMException message");

    /** The legacy constants in the order of their codes, each with the error name that has that code. */
    private static final String CODES = "INDEX_SIZE:IndexSize DOMSTRING_SIZE: HIERARCHY_REQUEST:HierarchyRequest"
            + " WRONG_DOCUMENT:WrongDocument INVALID_CHARACTER:InvalidCharacter NO_DATA_ALLOWED:"
            + " NO_MODIFICATION_ALLOWED:NoModificationAllowed NOT_FOUND:NotFound NOT_SUPPORTED:NotSupported"
            + " INUSE_ATTRIBUTE:InUseAttribute INVALID_STATE:InvalidState SYNTAX:Syntax"
            + " INVALID_MODIFICATION:InvalidModification NAMESPACE:Namespace INVALID_ACCESS:InvalidAccess VALIDATION:"
            + " TYPE_MISMATCH:TypeMismatch SECURITY:Security NETWORK:Network ABORT:Abort URL_MISMATCH:URLMismatch"
            + " QUOTA_EXCEEDED:QuotaExceeded TIMEOUT:Timeout INVALID_NODE_TYPE:InvalidNodeType DATA_CLONE:DataClone";

    private static final List<String> LEGACY = List.of(CODES.split(" "));

    private DomException() {}

    public static Obj create(Vm vm, String name, String message) {
        StandIns.noteWording(vm, message);
        return create(vm, vm.intrinsic(PROTOTYPE), name, message);
    }

    public static Thrown error(Vm vm, String name, String message) {
        return vm.thrown(create(vm, name, message));
    }

    public static boolean is(Vm vm, Value value) {
        return value instanceof Obj object && vm.hasOwn(object, NAME);
    }

    private static Obj create(Vm vm, Obj prototype, String name, String message) {
        Obj error = vm.create(prototype, new ErrorData(vm.location()));
        ErrorStack.capture(vm, error, null);
        vm.define(error, NAME, Str.of(name));
        vm.define(error, MESSAGE, Str.of(message));
        return error;
    }

    private static Value construct(Vm vm, Args args) {
        String message = args.get(0).isUndefined() ? "" : vm.toText(args.get(0));
        Obj options =
                !vm.engine().isBrowser() && args.get(1) instanceof Obj object && !vm.isCallable(object) ? object : null;
        Value name = options == null ? args.get(1) : vm.get(options, Str.NAME);
        Plain.require(vm, options == null || !name.isUndefined(), "DOMException");
        Obj error = create(
                vm,
                vm.prototypeFor(args.newTarget(), PROTOTYPE),
                name.isUndefined() ? "Error" : vm.toText(name),
                message);
        if (options != null && vm.has(options, "cause")) {
            vm.define(error, "cause", vm.get(options, "cause"), Property.METHOD);
        }
        return error;
    }

    private static void declarePrototype(Declaration d) {
        d.inherits(ErrorType.ERROR.prototype());
        WebIdl.prototype(d, "DOMException", CONSTRUCTOR);
        d.getter("name", (vm, args) -> field(vm, args, NAME));
        d.getter("message", (vm, args) -> field(vm, args, MESSAGE));
        d.getter("code", (vm, args) -> Num.of(code(field(vm, args, NAME).toString())));
        declareCodes(d);
    }

    private static Value field(Vm vm, Args args, Symbol key) {
        if (!is(vm, args.thisValue())) {
            throw NodeErrors.invalidThis(vm, "DOMException");
        }
        return vm.get(args.thisValue(), key);
    }

    private static int code(String name) {
        for (int i = 0; i < LEGACY.size(); i++) {
            if (!name.equals("Error") && LEGACY.get(i).concat("Error").endsWith(":".concat(name))) {
                return i + 1;
            }
        }
        return 0;
    }

    private static void declareCodes(Declaration d) {
        for (int i = 0; i < LEGACY.size(); i++) {
            String entry = LEGACY.get(i);
            d.constant(entry.substring(0, entry.indexOf(':')).concat("_ERR"), Num.of(i + 1))
                    .enumerable();
        }
    }
}
