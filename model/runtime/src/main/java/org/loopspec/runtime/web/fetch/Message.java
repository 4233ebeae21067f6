package org.loopspec.runtime.web.fetch;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Engine;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.web.FormData;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.blob.Blob;
import org.loopspec.runtime.web.blob.Reading;
import org.loopspec.runtime.web.blob.Streams;
import org.loopspec.runtime.web.events.AbortSignal;
import org.loopspec.runtime.web.text.Octets;
import org.loopspec.runtime.web.url.SearchParams;

/**
 * The slots of a {@code Request} or a {@code Response}, and what they share: the Body mixin (Fetch Standard, 5.3).
 *
 * @param attributes an object that no program sees, which holds the value of each attribute
 */
record Message(Obj attributes, @Nullable Octets body, State state) implements Slots {
    private static final int USUAL_READ_MICROS = 200;

    /** The attribute with the body's stream, once a program has given one or asked for it. The bytes then do not count. */
    private static final String STREAM = "stream";

    /** The attribute that is set if the body was given as a Blob. */
    private static final String FROM_BLOB = "fromBlob";

    /** Where a body is. */
    enum State {
        IN_MEMORY,
        /** It has been cloned, so it is read through one more stream. */
        SHARED,
        /** It comes from a server, and may be behind its headers. */
        ON_THE_WAY,
        USED
    }

    /** The standard's "extract a body", with the type that it implies, which may be empty. */
    static Blob extract(Vm vm, Value body) {
        Blob blob = vm.slots(body, Blob.class);
        if (blob != null) {
            return blob;
        }
        if (Streams.is(vm, body)) {
            return new Blob(Octets.NONE, "", 1);
        }
        if (vm.slots(body, FormData.class) != null) {
            throw vm.notModelled("FormData as a body");
        }
        String type = vm.slots(body, SearchParams.class) != null ? "application/x-www-form-urlencoded" : "text/plain";
        return new Blob(new Octets(Blob.bytesOf(vm, body)), Bytes.isSource(vm, body) ? "" : type + ";charset=UTF-8", 1);
    }

    static void declare(Declaration d, Intrinsic prototype, String name, String... attributes) {
        d.tag(name);
        d.enumerable();
        WebIdl.checks(d, name);
        for (String attribute : attributes) {
            d.getter(
                    attribute,
                    (vm, args) -> Receiver.slots(vm, args, Message.class, name).get(vm, attribute));
        }
        d.getter("body", (vm, args) -> Receiver.slots(vm, args, Message.class, name).stream(vm, name));
        d.getter(
                "bodyUsed",
                (vm, args) ->
                        Bool.of(Receiver.slots(vm, args, Message.class, name).isUsed(vm)));
        d.method(
                "clone",
                0,
                (vm, args) -> vm.newObject(
                        prototype,
                        Receiver.slots(vm, args, Message.class, name).share(vm, (Obj) args.thisValue(), name)));
        for (Reading reading : Reading.values()) {
            d.method(
                    reading.method(),
                    0,
                    (vm, args) ->
                            Receiver.slots(vm, args, Message.class, name).read(vm, (Obj) args.thisValue(), reading));
        }
        d.unmodelled("formData");
        if (d.engine().since(26)) {
            d.unmodelled("textStream");
        }
    }

    Value get(Vm vm, String attribute) {
        return vm.get(attributes, attribute);
    }

    /** The same message, whose body is the given one if that is a stream. */
    Message from(Vm vm, Value given) {
        if (given instanceof Obj stream && Streams.is(vm, stream)) {
            if (Streams.isUnusable(vm, stream)) {
                throw vm.typeError("The body's stream is disturbed or locked");
            }
            vm.define(attributes, STREAM, stream);
        } else if (vm.slots(given, Blob.class) != null) {
            vm.define(attributes, FROM_BLOB, Value.TRUE);
        }
        return this;
    }

    private Value stream(Vm vm, String name) {
        if (body != null && get(vm, STREAM).isUndefined()) {
            Obj stream = Streams.of(vm, body, get(vm, Fetch.CONTROLLING_SIGNAL), name + ".body");
            vm.define(attributes, STREAM, stream);
            if (state == State.USED) {
                vm.invoke(stream, "getReader");
            }
        }
        return body == null ? Value.NULL : get(vm, STREAM);
    }

    private boolean isUsed(Vm vm) {
        return state == State.USED || (get(vm, STREAM) instanceof Obj stream && Streams.isDisturbed(vm, stream));
    }

    private boolean isUnusable(Vm vm) {
        return state == State.USED || (get(vm, STREAM) instanceof Obj stream && Streams.isUnusable(vm, stream));
    }

    Headers headers(Vm vm) {
        return vm.require((Obj) get(vm, "headers"), Headers.class);
    }

    /** Marks the body of the object with these slots as used, or throws if it already is. */
    void use(Vm vm, Obj self) {
        if (isUnusable(vm)) {
            throw vm.typeError("Body is unusable: Body has already been read");
        }
        if (body != null) {
            vm.setSlots(self, new Message(attributes, body, State.USED));
        }
    }

    private Message share(Vm vm, Obj self, String name) {
        if (isUnusable(vm)) {
            throw vm.typeError(name + ".clone: Body has already been consumed.");
        }
        State shared = state == State.IN_MEMORY && body != null ? State.SHARED : state;
        vm.setSlots(self, new Message(attributes, body, shared));
        Obj copy = vm.create(null, null);
        vm.copyProperties(copy, attributes, List.of());
        vm.define(copy, "headers", headers(vm).toObject(vm));
        if (get(vm, STREAM) instanceof Obj stream) {
            List<Value> branches = Streams.tee(vm, stream);
            vm.define(attributes, STREAM, branches.get(0));
            vm.define(copy, STREAM, branches.get(1));
        }
        return new Message(copy, body, shared);
    }

    private Obj read(Vm vm, Obj self, Reading reading) {
        try {
            use(vm, self);
        } catch (Thrown thrown) {
            return vm.rejectedPromise(thrown.value());
        }
        String type =
                Objects.requireNonNullElse(headers(vm).get("content-type"), "").toLowerCase(Locale.ROOT);
        if (get(vm, STREAM) instanceof Obj stream) {
            return Streams.read(vm, stream, reading, type);
        }
        Obj promise = vm.newPromise();
        Action delivery = reading.into(promise, new Blob(Objects.requireNonNullElse(body, Octets.NONE), type, 1));
        AbortSignal.rejects(vm, get(vm, Fetch.CONTROLLING_SIGNAL), promise);
        if (!vm.engine().isBrowser() && isMadeByProgram(vm) && !takesKnownJobs(vm)) {
            Embedding.of(vm).sampled("how soon Node reads a body that the program made");
        }
        boolean needsTask = vm.engine().isBrowser()
                ? body != null || Embedding.of(vm).follows(BrowserPolicy.NULL_BODY_NEEDS_A_TASK)
                : body != null && state == State.ON_THE_WAY && isBehind(vm);
        if (needsTask) {
            Async.onArrival(vm, "body", USUAL_READ_MICROS, delivery);
        } else {
            Async.afterJobs(vm, jobs(vm.engine()), delivery);
        }
        return promise;
    }

    private boolean isMadeByProgram(Vm vm) {
        Value type = get(vm, "type");
        return type.isUndefined() || type.equals(Str.of("default"));
    }

    /**
     * Node reads a Blob in later tasks. It reads an empty or cloned body, and before Node 24 any, one microtask sooner
     * once the body's stream has started.
     */
    private boolean takesKnownJobs(Vm vm) {
        return body == null
                || (vm.engine().since(24)
                        && state != State.SHARED
                        && body.length() > 0
                        && get(vm, FROM_BLOB).isUndefined());
    }

    private static boolean isBehind(Vm vm) {
        return Embedding.of(vm).decide(new BindingChoice.BodyIsLate()) == 1;
    }

    /** How many microtasks the streams of Node's fetch take to give up a body that they hold, as measured. */
    private int jobs(Engine engine) {
        if (body == null) {
            return engine.since(24) ? 0 : 2;
        }
        return (engine.since(24) ? 2 : 6) + (state == State.SHARED ? 2 : 0);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(attributes);
        tracer.item(body);
        tracer.constant(state);
    }
}
