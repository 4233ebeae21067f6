package org.loopspec.browser.scope;

import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.SourceText;
import org.loopspec.browser.realm.Sources;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.url.Url;

/** {@code DedicatedWorkerGlobalScope} (HTML, 10.2.1). */
public final class WorkerScope {
    private static final Intrinsic BASE =
            Intrinsic.of("WorkerGlobalScope", d -> WebIdl.sealed(d, "WorkerGlobalScope", WorkerScope.BASE_PROTOTYPE));

    private static final Intrinsic BASE_PROTOTYPE = Intrinsic.of("WorkerGlobalScope.prototype", d -> {
        d.inherits(EventTarget.PROTOTYPE);
        d.slots(MissingGlobals.WORKER);
        WebIdl.prototype(d, "WorkerGlobalScope", BASE);
        d.getter("self", (vm, args) -> Global.receiver(vm, args));
        d.method("importScripts", 0, WorkerScope::importScripts);
    });

    private static final Intrinsic DEDICATED = Intrinsic.of(
            "DedicatedWorkerGlobalScope", d -> WebIdl.sealed(d, "DedicatedWorkerGlobalScope", WorkerScope.PROTOTYPE));

    private static final Intrinsic PROTOTYPE = Intrinsic.of("DedicatedWorkerGlobalScope.prototype", d -> {
        d.inherits(BASE_PROTOTYPE);
        WebIdl.prototype(d, "DedicatedWorkerGlobalScope", DEDICATED);
    });

    public static final Intrinsic TEMPLATE = Intrinsic.of("worker.global", d -> {
        d.inherits(PROTOTYPE);
        d.value("WorkerGlobalScope", BASE);
        d.value("DedicatedWorkerGlobalScope", DEDICATED);
        SharedScope.declare(d);
        d.method("postMessage", 1, Workers::postToOwner);
        d.method("close", 0, (vm, args) -> {
            Browser.of(vm).loop().close();
            return Value.UNDEFINED;
        });
    });

    private WorkerScope() {}

    private static Value importScripts(Vm vm, Args args) {
        Obj global = Global.receiver(vm, args);
        for (Value each : args.list()) {
            String named = vm.toText(each);
            Url url = Addresses.resolve(vm, global, named);
            String failure = WebIdl.failure(vm, args, "WorkerGlobalScope");
            if (url == null) {
                throw DomException.error(vm, "SyntaxError", failure + "The URL '" + named + "' is invalid.");
            }
            SourceText source = Sources.fetch(vm, url);
            if (source == null) {
                throw DomException.error(
                        vm, "NetworkError", failure + "The script at '" + url.href() + "' failed to load.");
            }
            Sources.evaluate(vm, global, source);
        }
        return Value.UNDEFINED;
    }
}
