package org.loopspec.browser.xhr;

import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Browser;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.blob.Blob;
import org.loopspec.runtime.web.blob.Reading;
import org.loopspec.runtime.web.events.EventHandlers;
import org.loopspec.runtime.web.events.EventTarget;

/**
 * The slots of a {@code FileReader} (File API, 6.2).
 *
 * @param request stands for the read that is under way, so that the tasks of an aborted one can tell
 */
public record FileReader(int state, Value result, @Nullable Obj request) implements Slots {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of("FileReader", d -> {
        WebIdl.constructor(
                d,
                "FileReader",
                0,
                FileReader.PROTOTYPE,
                (vm, args) -> vm.newInstance(args, FileReader.PROTOTYPE, new FileReader(0, Value.NULL, null)));
        d.inherits(EventTarget.CONSTRUCTOR);
        declareStates(d);
    });

    private static final Intrinsic PROTOTYPE = Intrinsic.of("FileReader.prototype", d -> {
        d.inherits(EventTarget.PROTOTYPE);
        WebIdl.prototype(d, "FileReader", CONSTRUCTOR);
        declareStates(d);
        d.getter("readyState", (vm, args) -> Num.of(self(vm, args).state));
        d.getter("result", (vm, args) -> self(vm, args).result);
        d.getter("error", (vm, args) -> Value.NULL);
        d.method("readAsArrayBuffer", 1, (vm, args) -> read(vm, args, blob -> Reading.ARRAY_BUFFER.convert(vm, blob)));
        d.method("readAsText", 1, (vm, args) -> read(vm, args, blob -> text(vm, args, blob)));
        d.method("readAsDataURL", 1, (vm, args) -> read(vm, args, FileReader::dataUrl));
        d.method("abort", 0, FileReader::abort);
        d.unmodelledMethod("readAsBinaryString", 1);
        EventHandlers.declare(d, "loadstart", "progress", "load", "abort", "error", "loadend");
    });

    private static final int LOADING = 1;
    private static final int DONE = 2;
    private static final int USUAL_MICROS = 200;

    /** One event of a read. Each but the last has a task of its own. */
    private record Stage(Obj reader, Obj request, String type, int size, Value result) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            FileReader now = vm.require(reader, FileReader.class);
            if (type.equals("loadend") ? now.state == LOADING : !request.equals(now.request)) {
                return null;
            }
            Steps firing = RequestStage.event(vm, reader, type, type.equals("loadstart") ? 0 : size);
            if (type.equals("load")) {
                vm.setSlots(reader, new FileReader(DONE, result, null));
                firing = firing.then(new Stage(reader, request, "loadend", size, result));
            } else if (!type.equals("loadend")) {
                new Stage(reader, request, type.equals("loadstart") && size > 0 ? "progress" : "load", size, result)
                        .queue(vm);
            }
            return firing.advance(vm);
        }

        void queue(Vm vm) {
            Browser.of(vm).onArrival(type + " of a file read", Browser.of(vm).global(), this, USUAL_MICROS);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(reader);
            tracer.value(request);
            tracer.text(type);
            tracer.integer(size);
            tracer.value(result);
        }
    }

    private static void declareStates(Declaration d) {
        List<String> names = List.of("EMPTY", "LOADING", "DONE");
        names.forEach(name -> d.constant(name, Num.of(names.indexOf(name))));
    }

    private static FileReader self(Vm vm, Args args) {
        return Receiver.slots(vm, args, FileReader.class, "FileReader");
    }

    private static Value read(Vm vm, Args args, Function<Blob, Value> conversion) {
        if (self(vm, args).state == LOADING) {
            throw DomException.error(
                    vm,
                    "InvalidStateError",
                    WebIdl.failure(vm, args, "FileReader") + "The object is already busy reading Blobs.");
        }
        Blob blob = vm.require(args.get(0), Blob.class, "read");
        Obj request = vm.create(null, null);
        Obj reader = (Obj) args.thisValue();
        vm.setSlots(reader, new FileReader(LOADING, Value.NULL, request));
        new Stage(reader, request, "loadstart", blob.bytes().length(), conversion.apply(blob)).queue(vm);
        return Value.UNDEFINED;
    }

    private static Value text(Vm vm, Args args, Blob blob) {
        if (!args.get(1).isUndefined() && !vm.toText(args.get(1)).matches("(?i)utf-?8")) {
            throw vm.notModelled("reading a blob as " + vm.toText(args.get(1)));
        }
        return Reading.TEXT.convert(vm, blob);
    }

    private static Value dataUrl(Blob blob) {
        String type = blob.type().isEmpty() ? "application/octet-stream" : blob.type();
        return Str.of("data:" + type + ";base64,"
                + Base64.getEncoder().encodeToString(blob.bytes().copy()));
    }

    private static Value abort(Vm vm, Args args) {
        int state = self(vm, args).state;
        Obj reader = (Obj) args.thisValue();
        vm.setSlots(reader, new FileReader(state == LOADING ? DONE : state, Value.NULL, null));
        if (state == LOADING) {
            RequestStage.event(vm, reader, "abort", 0)
                    .then(new Stage(reader, reader, "loadend", 0, Value.NULL))
                    .finish(vm);
        }
        return Value.UNDEFINED;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(state);
        tracer.value(result);
        tracer.value(request);
    }
}
