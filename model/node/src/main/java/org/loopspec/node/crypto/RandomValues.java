package org.loopspec.node.crypto;

import java.util.SplittableRandom;
import java.util.UUID;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.OpaqueText;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.builtins.binary.BufferView;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Bytes;

/**
 * Random bytes, numbers and UUIDs. A proof takes an id as {@link OpaqueText}. Any other draw is one fixed sample, so an answer
 * that uses it is not complete.
 */
public final class RandomValues {
    /** The global {@code crypto}. */
    public static final Intrinsic WEB = Intrinsic.of("Crypto", d -> {
        declareWeb(d);
        d.tag("Crypto");
    });

    private static final int MOST_BYTES = 1 << 24;
    private static final String UUID_SHAPE = "$$$$$$$$-$$$$-4$$$-$$$$-$$$$$$$$$$$$";

    /** More bytes than this are data, which the program will read. */
    private static final int LONGEST_ID = 128;

    private static final Intrinsic DRAWS = Intrinsic.of("crypto.draws", d -> d.value("count", Num.of(0)));

    private RandomValues() {}

    private static void declareWeb(Declaration d) {
        d.method("randomUUID", 0, (vm, args) -> {
            if (opaqueUuid(vm) instanceof Str opaque) {
                return opaque;
            }
            SplittableRandom random = draw(vm, "randomUUID");
            long high = (random.nextLong() & ~0xF000L) | 0x4000L;
            return Str.of(new UUID(high, (random.nextLong() >>> 2) | Long.MIN_VALUE).toString());
        });
        d.method("getRandomValues", 1, (vm, args) -> {
            if (!Bytes.isView(vm, args.get(0))) {
                throw vm.notModelled("getRandomValues of something other than a typed array");
            }
            Bytes.write(
                    vm, args.get(0), 0, bytes(vm, "getRandomValues", vm.toLength(vm.get(args.get(0), "byteLength"))));
            return args.get(0);
        });
        d.unmodelled("subtle");
    }

    static void declare(Declaration d) {
        d.method("randomBytes", 2, RandomValues::randomBytes);
        if (d.engine().since(20)) {
            d.method("randomInt", 3, RandomValues::randomInt);
            d.value("webcrypto", WEB);
            declareWeb(d);
        }
    }

    private static Value randomBytes(Vm vm, Args args) {
        Plain.require(
                vm,
                !(args.get(0) instanceof Num size) || size.value() == Math.rint(size.value()),
                "crypto.randomBytes");
        long size = Validate.integer(vm, args.get(0), "size", 0, Integer.MAX_VALUE);
        Obj buffer = Buffers.create(vm, new byte[checked(vm, size)]);
        fill(vm, buffer);
        if (args.get(1).isUndefined()) {
            return buffer;
        }
        Obj callback = Validate.function(vm, args.get(1), "callback");
        if (size == 0 && vm.engine().since(20)) {
            vm.call(callback, Value.UNDEFINED, Value.NULL, buffer);
        } else {
            CryptoModule.answerLater(vm, "randomBytes", callback, buffer, ThreadPool.QUICK_MICROS);
        }
        return Value.UNDEFINED;
    }

    private static Value randomInt(Vm vm, Args args) {
        for (Value bound : args.list()) {
            Plain.require(
                    vm,
                    !(bound instanceof Num number) || number.value() == Math.rint(number.value()),
                    "crypto.randomInt");
        }
        if (vm.isCallable(args.get(1)) || !args.get(2).isUndefined()) {
            throw vm.notModelled("crypto.randomInt with a callback");
        }
        boolean hasLeast = !args.get(1).isUndefined();
        long least =
                hasLeast ? Validate.integer(vm, args.get(0), "min", -Num.MAX_SAFE_INTEGER, Num.MAX_SAFE_INTEGER) : 0;
        long bound = Validate.integer(vm, args.get(hasLeast ? 1 : 0), "max", least + 1, Num.MAX_SAFE_INTEGER);
        Value open = vm.embedder().anyWhole(least, bound - 1);
        return open != null ? open : Num.of(draw(vm, "randomInt").nextLong(least, bound));
    }

    /** Any UUID, if the running search can take that, and otherwise undefined. */
    static Value opaqueUuid(Vm vm) {
        return vm.embedder().makesOpaqueText()
                ? OpaqueText.shaped(OpaqueText.newIdentity(vm), true, UUID_SHAPE)
                : Value.UNDEFINED;
    }

    /** Fills a view. If that is all of its buffer, and the running search can take it, the bytes are left open. */
    static void fill(Vm vm, Obj view) {
        BufferView window = vm.require(view, BufferView.class);
        int size = window.byteLength();
        if (vm.embedder().makesOpaqueText()
                && size > 0
                && size <= LONGEST_ID
                && size == vm.require(window.buffer(), ArrayBufferSlots.class).byteLength()) {
            ArrayBufferSlots.makeOpaque(vm, window.buffer());
        } else {
            Bytes.write(vm, view, 0, bytes(vm, "randomBytes", size));
        }
    }

    private static int checked(Vm vm, long size) {
        if (size > MOST_BYTES) {
            throw vm.notModelled("more than 16 MB of random bytes");
        }
        return (int) size;
    }

    private static byte[] bytes(Vm vm, String name, long size) {
        byte[] bytes = new byte[checked(vm, size)];
        draw(vm, name).nextBytes(bytes);
        return bytes;
    }

    private static SplittableRandom draw(Vm vm, String name) {
        long count = vm.toLength(vm.get(vm.intrinsic(DRAWS), "count"));
        vm.set(vm.intrinsic(DRAWS), "count", Num.of(count + 1));
        Embedding.of(vm).sampled("crypto." + name + "()");
        return new SplittableRandom(count);
    }
}
