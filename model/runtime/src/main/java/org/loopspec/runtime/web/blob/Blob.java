package org.loopspec.runtime.web.blob;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Locale;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBuffers;
import org.loopspec.js.stop.Limits;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.inspect.CustomInspection;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.text.Octets;
import org.loopspec.runtime.web.text.Utf8;

/**
 * The slots of a {@code Blob} (File API, 3).
 *
 * @param parts how many pieces it was made of, which decides how long Node takes to read it
 */
public record Blob(Octets bytes, String type, int parts) implements Slots {
    public static final Intrinsic CONSTRUCTOR =
            Intrinsic.of("Blob", d -> WebIdl.constructor(d, "Blob", 0, Blob.PROTOTYPE, Blob::construct));

    private static final Intrinsic PROTOTYPE = Intrinsic.of("Blob.prototype", d -> {
        WebIdl.prototype(d, "Blob", CONSTRUCTOR);
        d.getter("size", (vm, args) -> Num.of(self(vm, args).bytes.length()));
        d.getter("type", (vm, args) -> Str.of(self(vm, args).type));
        d.method("slice", 0, Blob::slice);
        for (Reading reading : List.of(Reading.ARRAY_BUFFER, Reading.TEXT, Reading.BYTES)) {
            d.method(reading.method(), 0, (vm, args) -> self(vm, args).read(vm, reading));
        }
        d.method("stream", 0, (vm, args) -> Streams.of(vm, self(vm, args).bytes, Value.UNDEFINED, "Blob.stream"));
        if (d.engine().since(26)) {
            d.unmodelled("textStream");
        }

        CustomInspection.showing(d, "size", "type");
    });
    private static final int USUAL_READ_MICROS = 200;

    public Obj toObject(Vm vm) {
        return vm.newObject(PROTOTYPE, this);
    }

    private static Blob self(Vm vm, Args args) {
        return Receiver.slots(vm, args, Blob.class, "Blob");
    }

    private static Value construct(Vm vm, Args args) {
        if (!args.get(0).isUndefined() && !(args.get(0) instanceof Obj)) {
            throw NodeErrors.invalidArgType(vm, "sources", "a sequence", args.get(0));
        }
        Plain.require(vm, !(args.get(0) instanceof Obj sources) || vm.has(sources, Symbol.ITERATOR), "Blob");
        List<Value> parts = args.get(0).isUndefined() ? List.of() : vm.toList(args.get(0));
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (Value part : parts) {
            Plain.require(vm, !(part instanceof Symbol), "Blob");
            joined.writeBytes(bytesOf(vm, part));
            Limits.checkStringLength(joined.size());
        }
        String type = mediaType(vm, Validate.option(vm, Validate.dictionary(vm, args.get(1), "options"), "type"));
        return vm.newInstance(args, PROTOTYPE, new Blob(new Octets(joined.toByteArray()), type, parts.size()));
    }

    /** The bytes of a blob or a buffer, or else of the value as a string. */
    public static byte[] bytesOf(Vm vm, Value value) {
        Blob blob = vm.slots(value, Blob.class);
        if (blob != null) {
            return blob.bytes.copy();
        }
        return Bytes.isSource(vm, value) ? Bytes.of(vm, value) : Utf8.encode(vm.toText(value));
    }

    private static String mediaType(Vm vm, Value given) {
        String type = given.isUndefined() ? "" : vm.toText(given);
        return type.chars().allMatch(c -> c >= ' ' && c <= '~') ? type.toLowerCase(Locale.ROOT) : "";
    }

    /** A browser rounds a bound of a slice, where Node cuts it. */
    private static Value bound(Vm vm, Value given) {
        return vm.engine().isBrowser() && !given.isUndefined() ? Num.of(Math.rint(vm.toNumber(given))) : given;
    }

    private static Value slice(Vm vm, Args args) {
        Value part = vm.invoke(
                ArrayBuffers.create(vm, self(vm, args).bytes.copy()),
                "slice",
                bound(vm, args.get(0)),
                bound(vm, args.get(1)));
        return new Blob(new Octets(Bytes.of(vm, part)), mediaType(vm, args.get(2)), 1).toObject(vm);
    }

    /** A browser reads in a task. Node reads in microtasks, whose number was measured. */
    private Obj read(Vm vm, Reading reading) {
        Obj promise = vm.newPromise();
        Action delivery = reading.into(promise, this);
        if (vm.engine().isBrowser()) {
            Async.onArrival(vm, "blob read", USUAL_READ_MICROS, delivery);
        } else {
            int converting = reading == Reading.ARRAY_BUFFER ? 0 : 1;
            Async.afterJobs(vm, Math.max(0, 2 * parts - 1) + converting, delivery);
        }
        return promise;
    }

    @Override
    public void trace(Tracer tracer) {
        bytes.trace(tracer);
        tracer.text(type);
        tracer.integer(parts);
    }
}
