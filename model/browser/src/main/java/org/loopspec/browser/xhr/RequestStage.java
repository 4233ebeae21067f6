package org.loopspec.browser.xhr;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.browser.Timers;
import org.loopspec.runtime.usual.Cost;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.blob.Streams;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventState;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.events.Firing;
import org.loopspec.runtime.web.events.Listeners;
import org.loopspec.runtime.web.fetch.Resource;
import org.loopspec.runtime.web.fetch.Resources;

/** One stage of a request (XMLHttpRequest, 3.5.6 "The send() method"). The body comes in one piece. */
record RequestStage(Obj xhr, Obj request, Stage stage) implements Steps {
    static final EventClass EVENT = EventClass.EVENT.extend(
            "ProgressEvent",
            new EventClass.Field("lengthComputable", Value.FALSE),
            new EventClass.Field("loaded", Num.of(0)),
            new EventClass.Field("total", Num.of(0)));

    enum Stage {
        HEADERS,
        AWAIT_BODY,
        BODY,
        AWAIT_END,
        END,
        TIMEOUT
    }

    static void start(Vm vm, Obj xhr) {
        Browser browser = Browser.of(vm);
        Obj request = vm.create(null, null);
        vm.edit(xhr, RequestState.class).request = request;
        event(vm, xhr, "loadstart", 0).finish(vm);
        RequestState exchange = vm.edit(xhr, RequestState.class);
        if (request.equals(exchange.request)) {
            exchange.answer = load(vm, exchange);
            new RequestStage(xhr, request, Stage.HEADERS).await(vm, exchange.answer.usualMicros());
        }
        if (request.equals(exchange.request) && exchange.timeout > 0) {
            Obj global = browser.global();
            exchange.timer = browser.task(
                    exchange.timeout + " ms request timeout", global, new RequestStage(xhr, request, Stage.TIMEOUT));
            Timers.Kind kind =
                    new Timers.Kind(Global.of(vm, global).id(), Timers.Purpose.REQUEST_TIMEOUT, exchange.timeout);
            browser.loop().timers().after(kind, exchange.timer, browser.site("XMLHttpRequest"));
        }
    }

    /** The blocking kind: nothing else of the agent runs until the response is there. */
    static void block(Vm vm, Obj xhr) {
        RequestState exchange = vm.edit(xhr, RequestState.class);
        Resource resource = load(vm, exchange);
        Browser.of(vm).spend(new Cost("blocking request", resource.usualMicros(), resource.usualMicros()));
        exchange.state = RequestState.DONE;
        if (resource.isNetworkError()) {
            throw DomException.error(
                    vm,
                    "NetworkError",
                    "Failed to execute 'send' on 'XMLHttpRequest': Failed to load '"
                            + requireNonNull(exchange.url).href() + "'.");
        }
        exchange.response = resource;
        Browser.of(vm).atOnce(finish(vm, xhr, "load"));
    }

    private static Resource load(Vm vm, RequestState exchange) {
        return Resources.load(vm, exchange.method, requireNonNull(exchange.url));
    }

    private @Nullable Steps await(Vm vm, int usualMicros) {
        Browser browser = Browser.of(vm);
        String part = stage == Stage.HEADERS ? "headers" : stage == Stage.BODY ? "body" : "end";
        browser.onArrival(browser.task(part + " of a response", browser.global(), this), usualMicros);
        return null;
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        if (!request.equals(vm.require(xhr, RequestState.class).request)) {
            return null;
        }
        RequestState exchange = vm.edit(xhr, RequestState.class);
        Resource resource = requireNonNull(exchange.answer);
        if (stage == Stage.BODY
                && resource.body().length() > Streams.ONE_PACKET
                && !(Listeners.of(vm, xhr, "progress").isEmpty()
                        && Listeners.of(vm, xhr, "readystatechange").isEmpty())) {
            Browser.of(vm).sampled("the pieces in which a long response arrives");
        }
        Steps steps = switch (stage) {
            case HEADERS -> {
                if (resource.isNetworkError()) {
                    yield fail(vm, xhr, "error");
                }
                exchange.response = resource;
                yield change(vm, xhr, RequestState.HEADERS_RECEIVED)
                        .then(at(resource.body().length() == 0 ? Stage.AWAIT_END : Stage.AWAIT_BODY));
            }
            case AWAIT_BODY -> at(Stage.BODY).await(vm, 0);
            case BODY ->
                change(vm, xhr, RequestState.LOADING)
                        .then(event(vm, xhr, "progress", resource.body().length()))
                        .then(at(Stage.AWAIT_END));
            case AWAIT_END -> at(Stage.END).await(vm, 0);
            case END -> finish(vm, xhr, "load");
            case TIMEOUT -> fail(vm, xhr, "timeout");
        };
        return steps == null ? null : steps.advance(vm);
    }

    private RequestStage at(Stage other) {
        return new RequestStage(xhr, request, other);
    }

    /** Forgets the request that is under way. */
    static void forget(Vm vm, RequestState exchange) {
        if (exchange.timer != null) {
            Browser.of(vm).loop().timers().clear(exchange.timer);
        }
        exchange.request = null;
        exchange.timer = null;
        exchange.answer = null;
    }

    /** The standard's "request error steps". */
    static Steps fail(Vm vm, Obj xhr, String type) {
        vm.edit(xhr, RequestState.class).response = null;
        return finish(vm, xhr, type);
    }

    private static Steps finish(Vm vm, Obj xhr, String type) {
        RequestState exchange = vm.edit(xhr, RequestState.class);
        forget(vm, exchange);
        int length = exchange.response == null ? 0 : exchange.response.body().length();
        return change(vm, xhr, RequestState.DONE)
                .then(event(vm, xhr, type, length))
                .then(event(vm, xhr, "loadend", length));
    }

    static Steps change(Vm vm, Obj xhr, int state) {
        vm.edit(xhr, RequestState.class).state = state;
        return Firing.of(xhr, EventTarget.event(vm, "readystatechange"));
    }

    static Steps event(Vm vm, Obj target, String type, int length) {
        Map<String, Value> fields =
                Map.of("lengthComputable", Bool.of(length > 0), "loaded", Num.of(length), "total", Num.of(length));
        return Firing.of(target, EVENT.create(vm, type, fields, EventState.Flag.TRUSTED));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(xhr);
        tracer.value(request);
        tracer.constant(stage);
    }
}
