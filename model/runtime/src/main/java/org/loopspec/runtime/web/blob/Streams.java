package org.loopspec.runtime.web.blob;

import java.io.ByteArrayOutputStream;
import java.util.List;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ElementType;
import org.loopspec.js.builtins.binary.TypedArrays;
import org.loopspec.loop.BindingChoice;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Invocation;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.events.AbortSignal;
import org.loopspec.runtime.web.text.Octets;

/** The streams of bodies and blobs, in a host that has the Streams standard built in. */
public final class Streams {
    /** An embedding with such a library. */
    public interface Host {
        /** A function of the library, by name. */
        Value streamFunction(String name);
    }

    /** A body of up to so many bytes has nothing to be divided by. */
    public static final int ONE_PACKET = 1400;

    private static final int USUAL_MICROS = 200;

    /** Gives the promise of a stream's next chunk or its end, which has either come or takes a task. */
    private static final Native ARRIVAL = Native.of("", 0, (vm, args) -> {
        Obj promise = vm.newPromise();
        if (AbortSignal.rejects(vm, args.captured(0), promise)) {
            return promise;
        }
        Action arrival = new Invocation(vm.resolveFunction(promise), Value.UNDEFINED);
        if (Embedding.of(vm).decide(new BindingChoice.BodyIsLate()) == 1) {
            Async.onArrival(vm, "chunk of a body", USUAL_MICROS, arrival);
        } else {
            arrival.run(vm);
        }
        return promise;
    });

    /** Joins the chunks of a stream, and reads them as a method of a body does. */
    private static final Native JOIN = Native.of("", 1, (vm, args) -> {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (Value chunk : vm.elementsOf(args.get(0))) {
            joined.writeBytes(Bytes.of(vm, chunk));
        }
        Blob whole = new Blob(new Octets(joined.toByteArray()), args.captured(2).toString(), 1);
        Action delivery = Reading.valueOf(args.captured(1).toString()).into(args.capturedObject(0), whole);
        Async.onArrival(vm, "body", USUAL_MICROS, delivery);
        return Value.UNDEFINED;
    });

    private Streams() {}

    /** Whether a value is one of the library's readable streams. */
    public static boolean is(Vm vm, Value value) {
        return vm.embedder() instanceof Host
                && WebIdl.isInstance(vm, value, "ReadableStream")
                && vm.toBoolean(call(vm, "isReadable", value));
    }

    /** A stream of some bytes, which fails once a signal, if there is one, has aborted. */
    public static Obj of(Vm vm, Octets bytes, Value signal, String what) {
        if (!(vm.embedder() instanceof Host)) {
            throw vm.notModelled(what + ", a ReadableStream,");
        }
        if (bytes.length() > ONE_PACKET) {
            Embedding.of(vm).sampled("the chunks of a long body");
        }
        return (Obj) call(
                vm, "ofBytes", TypedArrays.create(vm, ElementType.UINT8, bytes.copy()), vm.closure(ARRIVAL, signal));
    }

    public static boolean isDisturbed(Vm vm, Obj stream) {
        return vm.toBoolean(call(vm, "isDisturbed", stream));
    }

    /** Whether it has been read from, or is locked. */
    public static boolean isUnusable(Vm vm, Obj stream) {
        return vm.toBoolean(call(vm, "isUnusable", stream));
    }

    public static List<Value> tee(Vm vm, Obj stream) {
        return List.of(vm.elementsOf(call(vm, "branchesOf", stream)));
    }

    /** Reads a stream to its end. */
    public static Obj read(Vm vm, Obj stream, Reading reading, String type) {
        Obj promise = vm.newPromise();
        vm.then(
                (Obj) call(vm, "readAll", stream),
                vm.closure(JOIN, promise, Str.of(reading.name()), Str.of(type)),
                vm.rejectFunction(promise));
        return promise;
    }

    private static Value call(Vm vm, String function, Value... arguments) {
        return vm.call(((Host) vm.embedder()).streamFunction(function), Value.UNDEFINED, arguments);
    }
}
