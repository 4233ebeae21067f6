package org.loopspec.node.bindings;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Key;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Ordinary;
import org.loopspec.js.Site;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.builtins.object.ProxySlots;
import org.loopspec.js.interpret.Closure;
import org.loopspec.js.promise.Promise;
import org.loopspec.loop.Place;
import org.loopspec.node.lib.UtilTypes;
import org.loopspec.node.lib.assertion.CallSource;
import org.loopspec.node.library.Binding;
import org.loopspec.node.library.Library;
import org.loopspec.node.process.Failures;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.inspect.Contents;
import org.loopspec.runtime.inspect.ObjectKind;

/** What the library may know of values that a program cannot (src/node_util.cc, src/node_errors.cc). */
final class UtilBinding {
    static final Intrinsic BINDING = Intrinsic.of("binding util", UtilBinding::declare);

    static final Intrinsic ERRORS = Intrinsic.of("binding errors", d -> {
        d.method("noSideEffectsToString", 1, (vm, args) -> {
            return args.get(0) instanceof Str text ? text : Str.of(vm.describe(args.get(0)));
        });
        d.method(
                "sourceLine",
                2,
                (vm, args) -> Str.of(CallSource.line(vm, vm.toText(args.get(0)), Binding.integer(vm, args, 1))));
        d.method("triggerUncaughtException", 2, (vm, args) -> {
            Failures.uncaught(
                    vm,
                    args.get(0),
                    Place.HOST,
                    vm.toBoolean(args.get(1)) ? "unhandledRejection" : "uncaughtException");
            return Value.UNDEFINED;
        });
    });

    /** Flags of V8's PropertyFilter. */
    private static final int ONLY_ENUMERABLE = 2;

    private static final int SKIP_SYMBOLS = 16;

    /** Among the library's kinds of handle. */
    private static final int PIPE = 4;

    private UtilBinding() {}

    private static void declare(Declaration d) {
        UtilTypes.declare(d);
        d.method("getPromiseDetails", 1, UtilBinding::promiseDetails);
        d.method("getProxyDetails", 2, UtilBinding::proxyDetails);
        d.method("previewEntries", 2, UtilBinding::previewEntries);
        d.method("getOwnNonIndexProperties", 2, UtilBinding::ownNonIndexProperties);
        d.method("getConstructorName", 1, (vm, args) -> Str.of(constructorName(vm, (Obj) args.get(0))));
        d.method("isConstructor", 1, (vm, args) -> Bool.of(vm.isConstructor(args.get(0))));
        d.method("arrayBufferViewHasBuffer", 1, (vm, args) -> Value.TRUE);
        d.method("isArrayBufferDetached", 1, (vm, args) -> {
            ArrayBufferSlots buffer = vm.slots(args.get(0), ArrayBufferSlots.class);
            return Bool.of(buffer != null && buffer.isDetached());
        });
        d.method("markPromiseAsHandled", 1, (vm, args) -> {
            vm.markHandled((Obj) args.get(0));
            return Value.UNDEFINED;
        });
        d.method("constructSharedArrayBuffer", 1, (vm, args) -> {
            return vm.construct(
                    vm.get(vm.get(Library.binding(vm, "loopspec"), "global"), "SharedArrayBuffer"), args.get(0));
        });
        d.method("isInsideNodeModules", 0, (vm, args) -> Bool.of(isInsideNodeModules(vm)));
        d.method("getCallerLocation", 0, UtilBinding::callerLocation);
        d.method("getCallSites", 1, UtilBinding::callSites);
        d.method("guessHandleType", 1, (vm, args) -> Num.of(PIPE));
    }

    private static Value promiseDetails(Vm vm, Args args) {
        Promise promise = vm.slots(args.get(0), Promise.class);
        if (promise == null) {
            return Value.UNDEFINED;
        }
        return switch (promise.state()) {
            case PENDING -> vm.newArray(Num.of(0));
            case FULFILLED -> vm.newArray(Num.of(1), promise.result());
            case REJECTED -> vm.newArray(Num.of(2), promise.result());
        };
    }

    private static Value proxyDetails(Vm vm, Args args) {
        ProxySlots proxy = vm.slots(args.get(0), ProxySlots.class);
        if (proxy == null) {
            return Value.UNDEFINED;
        }
        Obj handler = proxy.handler();
        Value target = handler == null ? Value.NULL : proxy.target();
        boolean whole = args.count() == 1 || vm.toBoolean(args.get(1));
        return whole ? vm.newArray(target, handler == null ? Value.NULL : handler) : target;
    }

    private static Value previewEntries(Vm vm, Args args) {
        if (ObjectKind.WEAK_MAP.includes(vm, args.get(0)) || ObjectKind.WEAK_SET.includes(vm, args.get(0))) {
            throw vm.notModelled("printing the entries of a weak collection");
        }
        List<Value> flat = new ArrayList<>();
        boolean paired = false;
        for (List<Value> entry : Contents.entries(vm, (Obj) args.get(0))) {
            flat.addAll(entry);
            paired = entry.size() == 2;
        }
        return args.count() < 2 ? vm.newArray(flat) : vm.newArray(vm.newArray(flat), Bool.of(paired));
    }

    private static Value ownNonIndexProperties(Vm vm, Args args) {
        Obj object = (Obj) args.get(0);
        int filter = Binding.integer(vm, args, 1);
        List<Key> keys = new ArrayList<>();
        for (Key key : Bytes.isView(vm, object) ? Ordinary.ownKeys(vm, object) : vm.ownKeys(object)) {
            boolean skipped = key.arrayIndex() >= 0
                    || ((filter & SKIP_SYMBOLS) != 0 && key instanceof Symbol)
                    || ((filter & ONLY_ENUMERABLE) != 0 && !vm.isEnumerable(object, key));
            if (!skipped) {
                keys.add(key);
            }
        }
        return vm.newArray(keys);
    }

    private static String constructorName(Vm vm, Obj object) {
        if (vm.get(object, Closure.MAKER) instanceof Str maker && maker.length() > 0) {
            return maker.text();
        }
        String name = vm.nameOf(vm.peekData(object, Str.CONSTRUCTOR));
        return name.isEmpty() ? "Object" : name;
    }

    private static boolean isInsideNodeModules(Vm vm) {
        Site site = Embedding.of(vm).programLocation();
        return site != null && site.file().contains("/node_modules/");
    }

    private static Value callerLocation(Vm vm, Args args) {
        List<Site> frames = vm.callStack(null, 2);
        if (frames.size() < 2) {
            return Value.UNDEFINED;
        }
        Site caller = frames.get(1);
        return vm.newArray(Num.of(caller.line()), Num.of(caller.column()), Str.of(caller.file()));
    }

    private static Value callSites(Vm vm, Args args) {
        Obj sites = vm.newArray();
        List<Site> frames = vm.callStack(null, Binding.integer(vm, args, 0) + 1);
        for (Site frame : frames.subList(1, frames.size())) {
            Obj site = vm.create(null, null);
            vm.define(site, "functionName", Str.of(frame.function()));
            vm.define(site, "scriptId", Str.of(frame.file().hashCode() & 0xFFFF));
            vm.define(site, "scriptName", Str.of(frame.file()));
            vm.define(site, "lineNumber", Num.of(frame.line()));
            vm.define(site, "column", Num.of(frame.column()));
            vm.define(site, "columnNumber", Num.of(frame.column()));
            vm.append(sites, site);
        }
        return sites;
    }
}
