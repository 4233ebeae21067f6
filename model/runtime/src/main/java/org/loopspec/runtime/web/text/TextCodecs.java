package org.loopspec.runtime.web.text;

import java.util.Arrays;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ElementType;
import org.loopspec.js.builtins.binary.TypedArrays;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.inspect.CustomInspection;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;

/** {@code TextEncoder} and {@code TextDecoder} (Encoding Standard, 7), for UTF-8. */
public final class TextCodecs {
    public static final Intrinsic ENCODER = Intrinsic.of(
            "TextEncoder",
            d -> WebIdl.constructor(
                    d,
                    "TextEncoder",
                    0,
                    TextCodecs.ENCODER_PROTOTYPE,
                    (vm, args) -> vm.newInstance(args, TextCodecs.ENCODER_PROTOTYPE, null)));
    public static final Intrinsic DECODER = Intrinsic.of(
            "TextDecoder",
            d -> WebIdl.constructor(d, "TextDecoder", 0, TextCodecs.DECODER_PROTOTYPE, TextCodecs::newDecoder));

    private static final Intrinsic ENCODER_PROTOTYPE = Intrinsic.of("TextEncoder.prototype", d -> {
        WebIdl.prototype(d, "TextEncoder", ENCODER);
        d.getter("encoding", (vm, args) -> Str.of("utf-8"));
        d.method(
                "encode",
                0,
                (vm, args) -> TypedArrays.create(
                        vm, ElementType.UINT8, Utf8.encode(args.get(0).isUndefined() ? "" : vm.toText(args.get(0)))));
        d.unmodelled("encodeInto");
        CustomInspection.declare(d, (vm, args) -> Str.of("{ encoding: 'utf-8' }"));
    });
    private static final Intrinsic DECODER_PROTOTYPE = Intrinsic.of("TextDecoder.prototype", d -> {
        WebIdl.prototype(d, "TextDecoder", DECODER);
        d.getter("encoding", (vm, args) -> Str.of("utf-8"));
        d.getter("fatal", (vm, args) -> Bool.of(Receiver.slots(vm, args, Decoder.class, "TextDecoder").fatal));
        d.getter("ignoreBOM", (vm, args) -> Bool.of(Receiver.slots(vm, args, Decoder.class, "TextDecoder").keepsMark));
        d.method("decode", 0, TextCodecs::decode);
        CustomInspection.showing(d, "encoding", "fatal", "ignoreBOM");
    });

    /** A decoder's options, whether a stream has begun, and the bytes of its character that is not yet whole. */
    private record Decoder(boolean fatal, boolean keepsMark, boolean begun, Octets held) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.flag(fatal);
            tracer.flag(keepsMark);
            tracer.flag(begun);
            held.trace(tracer);
        }
    }

    private TextCodecs() {}

    private static Value newDecoder(Vm vm, Args args) {
        String label = args.get(0).isUndefined()
                ? "utf-8"
                : vm.toText(args.get(0)).replaceAll("^[ \\t\\n\\f\\r]+|[ \\t\\n\\f\\r]+$", "");
        if (!label.equalsIgnoreCase("utf-8") && !label.equalsIgnoreCase("utf8")) {
            throw vm.notModelled("TextDecoder for " + label);
        }
        return vm.newInstance(
                args,
                DECODER_PROTOTYPE,
                new Decoder(option(vm, args, "fatal"), option(vm, args, "ignoreBOM"), false, Octets.NONE));
    }

    private static Value decode(Vm vm, Args args) {
        Decoder decoder = Receiver.slots(vm, args, Decoder.class, "TextDecoder");
        Value input = args.get(0);
        if (!input.isUndefined() && !Bytes.isSource(vm, input)) {
            throw NodeErrors.invalidArgType(vm, "input", "an instance of ArrayBuffer or ArrayBufferView", input);
        }
        boolean stream = option(vm, args, "stream");
        byte[] all = Bytes.concat(decoder.held.copy(), input.isUndefined() ? new byte[0] : Bytes.of(vm, input));
        byte[] whole = Arrays.copyOf(all, all.length - (stream ? Utf8.unfinished(all) : 0));
        Octets held = new Octets(Arrays.copyOfRange(all, whole.length, all.length));
        vm.setSlots(
                (Obj) args.thisValue(),
                new Decoder(decoder.fatal, decoder.keepsMark, stream && (decoder.begun || whole.length > 0), held));
        if (decoder.fatal && !Arrays.equals(whole, Utf8.encode(Utf8.decode(whole)))) {
            throw NodeErrors.typeError(
                    vm, "ERR_ENCODING_INVALID_ENCODED_DATA", "The encoded data was not valid for encoding utf-8");
        }
        return Str.of(decoder.keepsMark || decoder.begun ? Utf8.decode(whole) : Utf8.decodeDocument(whole));
    }

    private static boolean option(Vm vm, Args args, String name) {
        return vm.toBoolean(Validate.option(vm, Validate.dictionary(vm, args.get(1), "options"), name));
    }
}
