package org.loopspec.node.crypto;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.system.Opaque;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Bytes;

/** {@code createHash}, {@code createHmac} and {@code hash}. */
final class Hashes {
    private static final Intrinsic PROTOTYPE = Intrinsic.of("Hash.prototype", d -> {
        d.method("update", 2, (vm, args) -> {
            Input input = open(vm, args);
            byte[] more = CryptoModule.bytes(vm, args.get(0), args.get(1), "data");
            vm.spend(input.data.length / 64);
            vm.setSlots(
                    (Obj) args.thisValue(), new Input(input.digest, input.key, Bytes.concat(input.data, more), false));
            return args.thisValue();
        });
        d.method("digest", 1, (vm, args) -> {
            Input input = open(vm, args);
            vm.setSlots((Obj) args.thisValue(), new Input(input.digest, input.key, new byte[0], true));
            byte[] digest = input.key == null
                    ? input.digest.of(input.data)
                    : input.digest.keyedWith(input.key).doFinal(input.data);
            return output(vm, digest, args.get(0));
        });
        d.unmodelled(
                ("copy write end read pipe on once off addListener removeListener emit destroy pause resume setEncoding"
                                + " cork uncork unpipe readable writable destroyed closed errored listenerCount removeAllListeners")
                        .split(" "));
        Opaque.refusePrinting(d, "Hash");
    });

    /** All that a hash has been given. The key is null unless it is an HMAC. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
    private record Input(Digest digest, byte @Nullable [] key, byte[] data, boolean isFinal) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.constant(digest);
            tracer.flag(key == null);
            tracer.bytes(key == null ? new byte[0] : key);
            tracer.bytes(data);
            tracer.flag(isFinal);
        }
    }

    private Hashes() {}

    static void declare(Declaration d) {
        d.method(
                "createHash",
                2,
                (vm, args) -> vm.newObject(
                        PROTOTYPE, new Input(Digest.named(vm, args.get(0), "algorithm"), null, new byte[0], false)));
        d.method("createHmac", 3, (vm, args) -> {
            Digest digest = Digest.named(vm, args.get(0), "hmac");
            byte[] key = CryptoModule.bytes(vm, args.get(1), Value.UNDEFINED, "key");
            return vm.newObject(PROTOTYPE, new Input(digest, key, new byte[0], false));
        });
        d.method("hash", 2, (vm, args) -> {
                    Digest digest = Digest.named(vm, args.get(0), "algorithm");
                    Value encoding = args.get(2) instanceof Obj ? vm.get(args.get(2), "outputEncoding") : args.get(2);
                    byte[] data = CryptoModule.bytes(vm, args.get(1), Value.UNDEFINED, "input");
                    return output(vm, digest.of(data), encoding.isUndefined() ? Str.of("hex") : encoding);
                })
                .since(20);
    }

    private static Input open(Vm vm, Args args) {
        Input input = vm.require(args.thisValue(), Input.class, "of Hash");
        if (input.isFinal && input.key != null) {
            throw vm.notModelled("using an Hmac after its digest");
        }
        if (input.isFinal) {
            throw NodeErrors.error(vm, ErrorType.ERROR, "ERR_CRYPTO_HASH_FINALIZED", "Digest already called");
        }
        return input;
    }

    private static Value output(Vm vm, byte[] digest, Value name) {
        Plain.require(vm, name.isNullish() || name instanceof Str, "digest");
        Encoding encoding = name instanceof Str text ? Encoding.find(text.text()) : null;
        return encoding == null ? Buffers.create(vm, digest) : Str.of(encoding.decode(digest));
    }
}
