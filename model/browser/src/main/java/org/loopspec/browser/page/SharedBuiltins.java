package org.loopspec.browser.page;

import java.util.List;
import java.util.stream.Stream;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.js.Bool;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;

/** The windows of one agent share their built-ins here. An answer that may depend on that is sampled, or refused. */
final class SharedBuiltins {
    /** Another window's are taken to tell them apart, or to make nodes of its document. */
    private static final List<String> COMPARED = List.of("Object", "Array", "Text", "Comment", "DocumentFragment");

    /** What is started through these belongs to their window, and ends with it. */
    private static final List<String> ACTIVE = List.of(
            "fetch",
            "XMLHttpRequest",
            "MessageChannel",
            "BroadcastChannel",
            "Worker",
            "AbortSignal",
            "Promise",
            "MutationObserver",
            "Image",
            "Function");

    /** Each other constructor inherits from one of these, or is seldom asked. */
    private static final List<String> ASKED = List.of(
            "Object",
            "Array",
            "Function",
            "Error",
            "Promise",
            "Date",
            "RegExp",
            "Map",
            "Set",
            "ArrayBuffer",
            "EventTarget",
            "Event");

    private static final Native GET = Native.of("", 0, (vm, args) -> {
        if (!Browser.of(vm).global().equals(args.captured(0))) {
            if (COMPARED.contains(args.captured(1).toString())) {
                throw vm.notModelled("another window's " + args.captured(1));
            }
            Global.edit(vm, args.capturedObject(0)).set(Global.Flag.HAS_LENT_AN_INTERFACE, true);
        }
        return args.captured(2);
    });

    private static final Native SET = Native.of("", 1, (vm, args) -> {
        vm.define(args.capturedObject(0), args.captured(1).toString(), args.get(0), Property.METHOD);
        return Value.UNDEFINED;
    });

    private static final Native HAS_INSTANCE = Native.of("[Symbol.hasInstance]", 1, (vm, args) -> {
        boolean found = vm.ordinaryHasInstance(args.thisValue(), args.get(0));
        if (found && vm.siteOf(args.thisValue()) == null) {
            Embedding.of(vm).sampled("instanceof among windows, each of which has its own built-ins");
        }
        return Bool.of(found);
    });

    private SharedBuiltins() {}

    /** Takes each window after its agent's first. */
    static void watch(Vm vm, Obj window) {
        for (String name : ASKED) {
            if (vm.get(window, name) instanceof Obj constructor && !vm.hasOwn(constructor, Symbol.HAS_INSTANCE)) {
                vm.define(
                        constructor,
                        Symbol.HAS_INSTANCE,
                        Property.data(vm.closure(HAS_INSTANCE), Property.CONFIGURABLE));
            }
        }
        for (String name : Stream.concat(COMPARED.stream(), ACTIVE.stream()).toList()) {
            Obj getter = vm.closure(GET, window, Str.of(name), vm.get(window, name));
            vm.define(
                    window,
                    Str.of(name),
                    Property.accessor(getter, vm.closure(SET, window, Str.of(name)), Property.CONFIGURABLE));
        }
    }
}
