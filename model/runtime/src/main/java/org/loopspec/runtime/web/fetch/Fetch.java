package org.loopspec.runtime.web.fetch;

import org.loopspec.js.Args;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Invocation;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.events.AbortSignal;
import org.loopspec.runtime.web.url.Url;

/** {@code fetch} (Fetch Standard, 5.6). The answer comes from {@link Resources}, at any time. */
public final class Fetch {
    public static final Intrinsic FUNCTION = Intrinsic.of("fetch", d -> WebIdl.function(d, "fetch", 1, Fetch::fetch));

    /** The attribute, which no getter shows, with the signal that can abort the reading of a response's body. */
    static final String CONTROLLING_SIGNAL = "controlling signal";

    private Fetch() {}

    /** Node's function adds a handler of its own, which costs a microtask. */
    private static Value fetch(Vm vm, Args args) {
        Obj promise = start(vm, args);
        return vm.engine().isBrowser() ? promise : vm.then(promise, Value.UNDEFINED, Value.UNDEFINED);
    }

    private static Obj start(Vm vm, Args args) {
        Message request;
        try {
            request = Request.from(vm, args.get(0), args.get(1));
        } catch (Thrown thrown) {
            return vm.rejectedPromise(thrown.value());
        }
        Obj promise = vm.newPromise();
        if (AbortSignal.rejects(vm, request.get(vm, "signal"), promise)) {
            return promise;
        }
        Url url = Request.resolve(vm, request.get(vm, "url").toString());
        Resource resource = Resources.load(vm, request.get(vm, "method").toString(), url);
        Action answer = resource.isNetworkError()
                ? new Invocation(vm.rejectFunction(promise), Value.UNDEFINED, networkError(vm))
                : new Invocation(
                        vm.resolveFunction(promise), Value.UNDEFINED, Response.create(vm, request, url, resource));
        if (vm.engine().isBrowser() || resource.isRemote()) {
            Embedding host = Embedding.of(vm);
            host.onArrival(
                    new Task(host.label("fetch", Value.UNDEFINED).about(url.href()), answer), resource.usualMicros());
        } else {
            // Node answers from memory in this many microtasks, as measured.
            Async.afterJobs(vm, vm.engine().since(24) ? 2 : 3, answer);
        }
        return promise;
    }

    /** A TypeError, which under Node names its cause. */
    static Thrown failure(Vm vm, String message, Value cause) {
        Thrown thrown = vm.typeError(message);
        if (!vm.engine().isBrowser()) {
            vm.define((Obj) thrown.value(), "cause", cause, Property.METHOD);
        }
        return thrown;
    }

    private static Value networkError(Vm vm) {
        return failure(
                        vm,
                        vm.engine().isBrowser() ? "Failed to fetch" : "fetch failed",
                        vm.newError(ErrorType.ERROR, "network error"))
                .value();
    }
}
