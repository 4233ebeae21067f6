package org.loopspec.node.lib.buffer;

import java.util.Arrays;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.web.Receiver;

/** The module {@code string_decoder}, and the slots of a decoder: the bytes of a character that is not yet whole. */
public final class StringDecoder implements Slots {
    public static final Intrinsic MODULE = Intrinsic.of(
            "string_decoder",
            d -> d.value("StringDecoder", StringDecoder.CONSTRUCTOR).enumerable());

    private static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "StringDecoder",
            d -> d.constructor("StringDecoder", 1, StringDecoder.PROTOTYPE, (vm, args) -> {
                        Plain.require(vm, args.newTarget() != null, "StringDecoder");
                        Encoding encoding = Encoding.named(vm, args.get(0));
                        Obj decoder =
                                vm.newInstance(args, StringDecoder.PROTOTYPE, new StringDecoder(encoding, new byte[0]));
                        vm.define(decoder, "encoding", Str.of(encoding.label()));
                        return decoder;
                    })
                    .callable());
    private static final Intrinsic PROTOTYPE = Intrinsic.of("StringDecoder.prototype", d -> {
        d.instancesOf(CONSTRUCTOR);
        d.method("write", 1, (vm, args) -> decode(vm, args, false));
        d.method("end", 1, (vm, args) -> decode(vm, args, true));
        d.unmodelled("text", "lastChar", "lastNeed", "lastTotal");
    });

    private final Encoding encoding;
    private final byte[] held;

    private StringDecoder(Encoding encoding, byte[] held) {
        this.encoding = encoding;
        this.held = held;
    }

    private static Value decode(Vm vm, Args args, boolean last) {
        StringDecoder decoder = Receiver.slots(vm, args, StringDecoder.class, "StringDecoder");
        Value chunk = args.get(0);
        if (chunk instanceof Str) {
            return chunk;
        }
        if (!Bytes.isSource(vm, chunk) && !(last && chunk.isUndefined())) {
            throw NodeErrors.invalidArgType(vm, "buf", "an instance of Buffer, TypedArray, or DataView", chunk);
        }
        byte[] bytes = chunk.isUndefined() ? decoder.held : Bytes.concat(decoder.held, Bytes.of(vm, chunk));
        int whole = bytes.length - (last ? 0 : decoder.encoding.heldByDecoder(bytes, decoder.held.length));
        vm.setSlots(
                (Obj) args.thisValue(),
                new StringDecoder(decoder.encoding, Arrays.copyOfRange(bytes, whole, bytes.length)));
        return Str.of(decoder.encoding.decode(Arrays.copyOf(bytes, whole)));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(encoding);
        tracer.bytes(held);
    }
}
