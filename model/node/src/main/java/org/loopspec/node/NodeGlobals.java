package org.loopspec.node;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.StandardGlobals;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.crypto.RandomValues;
import org.loopspec.node.lib.SharedGlobals;
import org.loopspec.node.lib.Surroundings;
import org.loopspec.node.process.Clocks;
import org.loopspec.node.process.ProcessObject;
import org.loopspec.node.timers.TimersModule;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.Validate;

/** Node's global object. */
public final class NodeGlobals {
    public static final Intrinsic GLOBAL = Intrinsic.of("node.global", NodeGlobals::declare);

    private NodeGlobals() {}

    private static void declare(Declaration d) {
        unmodelled(d);
        StandardGlobals.declare(d);
        SharedGlobals.declare(d);
        d.tag("global");
        d.value("globalThis", GLOBAL).since(12);
        d.value("process", ProcessObject.OBJECT);
        d.lazy("MessageChannel", () -> MessagePorts.CHANNEL).since(15);
        d.lazy("MessagePort", () -> MessagePorts.PORT).since(15);
        d.enumerable();
        d.value("global", GLOBAL);
        TimersModule.declareFunctions(d);
        d.method("queueMicrotask", 1, NodeGlobals::queueMicrotask).since(11);
        d.lazy("crypto", () -> RandomValues.WEB).since(19);
        d.lazy("navigator", () -> Surroundings.NAVIGATOR).since(21);
        d.lazy("performance", () -> Clocks.PERFORMANCE).since(16);
    }

    private static void unmodelled(Declaration d) {
        if (d.engine().since(20)) {
            d.unmodelled(
                    ("BroadcastChannel ByteLengthQueuingStrategy CompressionStream CountQueuingStrategy Crypto CryptoKey"
                                    + " DecompressionStream File FormData Performance PerformanceEntry PerformanceMark PerformanceMeasure"
                                    + " PerformanceObserver PerformanceObserverEntryList PerformanceResourceTiming"
                                    + " ReadableByteStreamController ReadableStream ReadableStreamBYOBReader ReadableStreamBYOBRequest"
                                    + " ReadableStreamDefaultController ReadableStreamDefaultReader SubtleCrypto TextDecoderStream"
                                    + " TextEncoderStream TransformStream TransformStreamDefaultController WritableStream"
                                    + " WritableStreamDefaultController WritableStreamDefaultWriter")
                            .split(" "));
        }
        if (d.engine().since(22)) {
            d.unmodelled("Navigator", "WebSocket");
        }
        if (d.engine().since(24)) {
            d.unmodelled("CloseEvent", "URLPattern");
        }
        if (d.engine().since(26)) {
            d.unmodelled("QuotaExceededError", "Storage", "localStorage", "sessionStorage");
        }
    }

    private static Value queueMicrotask(Vm vm, Args args) {
        Obj callback = Validate.function(vm, args.get(0), "callback");
        Embedding host = Embedding.of(vm);
        host.queueMicrotask(
                Task.calling(host.label("microtask", callback), callback).inCurrentContext(vm));
        return Value.UNDEFINED;
    }
}
