package org.loopspec.runtime.web.blob;

import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBuffers;
import org.loopspec.js.builtins.binary.ElementType;
import org.loopspec.js.builtins.binary.TypedArrays;
import org.loopspec.js.builtins.json.Json;
import org.loopspec.runtime.engine.Action;

/** A way to read bytes, as a method of a Blob, a Request or a Response. */
public enum Reading {
    TEXT("text"),
    JSON("json"),
    ARRAY_BUFFER("arrayBuffer"),
    BYTES("bytes"),
    BLOB("blob");

    /** Settles a promise with what was read. */
    private record Delivery(Reading reading, Blob source, Obj promise) implements Action {
        @Override
        public void run(Vm vm) {
            try {
                vm.resolvePromise(promise, reading.convert(vm, source));
            } catch (Thrown thrown) {
                vm.rejectPromise(promise, thrown.value());
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.constant(reading);
            source.trace(tracer);
            tracer.value(promise);
        }
    }

    private final String method;

    Reading(String method) {
        this.method = method;
    }

    public String method() {
        return method;
    }

    /** The action that ends the reading of these bytes. */
    public Action into(Obj promise, Blob source) {
        return new Delivery(this, source, promise);
    }

    public Value convert(Vm vm, Blob source) {
        return switch (this) {
            case TEXT -> Str.of(source.bytes().text());
            case JSON -> Json.parse(vm, source.bytes().text());
            case ARRAY_BUFFER -> ArrayBuffers.create(vm, source.bytes().copy());
            case BYTES ->
                TypedArrays.create(vm, ElementType.UINT8, source.bytes().copy());
            case BLOB -> source.toObject(vm);
        };
    }
}
