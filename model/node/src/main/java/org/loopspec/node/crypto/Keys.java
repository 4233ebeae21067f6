package org.loopspec.node.crypto;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.loopspec.Refusal;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.usual.Cost;

/** {@code pbkdf2} and {@code scrypt}: one trip each, or a long pause of the main thread. */
final class Keys {
    /** The most work in one key, in the time that it usually takes. */
    private static final long MOST_MICROS = 20_000_000;

    private static final int LONGEST_KEY = 1 << 16;
    private static final int REMEMBERED = 256;

    /** The search repeats a step for each way in which it can go, and these steps are slow by design. */
    private static final Map<String, byte[]> DERIVED = new ConcurrentHashMap<>();

    private record Work(String inputs, long micros, Supplier<byte[]> derivation) {}

    private Keys() {}

    static void declare(Declaration d) {
        declare(d, "pbkdf2", Keys::pbkdf2);
        declare(d, "scrypt", Keys::scrypt);
    }

    private static void declare(Declaration d, String name, BiFunction<Vm, Args, Work> parse) {
        d.method(name, 5, (vm, args) -> {
            Work work = parse.apply(vm, args);
            Obj callback = Validate.function(vm, args.get(args.count() - 1), "callback");
            CryptoModule.answerLater(vm, name, callback, key(vm, work), (int) work.micros);
            return Value.UNDEFINED;
        });
        d.method(name + "Sync", 4, (vm, args) -> {
            Work work = parse.apply(vm, args);
            Obj key = key(vm, work);
            Embedding.of(vm).spend(new Cost(name, (int) work.micros, (int) work.micros));
            return key;
        });
    }

    private static Obj key(Vm vm, Work work) {
        if (work.micros > MOST_MICROS) {
            throw new Refusal(
                    Refusal.Kind.LIMIT,
                    "deriving this key takes too long",
                    Embedding.of(vm).place());
        }
        if (DERIVED.size() >= REMEMBERED) {
            DERIVED.clear();
        }
        return Buffers.create(
                vm,
                DERIVED.computeIfAbsent(work.inputs, unused -> work.derivation.get())
                        .clone());
    }

    private static Work pbkdf2(Vm vm, Args args) {
        Validate.string(vm, vm.isCallable(args.get(4)) ? Value.UNDEFINED : args.get(4), "digest");
        byte[] password = CryptoModule.bytes(vm, args.get(0), Value.UNDEFINED, "password");
        byte[] salt = CryptoModule.bytes(vm, args.get(1), Value.UNDEFINED, "salt");
        long iterations = Validate.integer(vm, args.get(2), "iterations", 1, Integer.MAX_VALUE);
        int length = length(vm, args.get(3));
        Plain.require(vm, length > 0, "crypto.pbkdf2");
        Digest digest = Digest.named(vm, args.get(4), "digest");
        long blocks = 1L + (length - 1) / digest.of(salt).length;
        return new Work(
                inputs(password, salt, digest + " " + iterations + " " + length),
                ThreadPool.QUICK_MICROS + iterations * blocks / 2,
                () -> KeyDerivation.pbkdf2(digest, password, salt, iterations, length));
    }

    private static Work scrypt(Vm vm, Args args) {
        byte[] password = CryptoModule.bytes(vm, args.get(0), Value.UNDEFINED, "password");
        byte[] salt = CryptoModule.bytes(vm, args.get(1), Value.UNDEFINED, "salt");
        int length = length(vm, args.get(2));
        int cost = option(vm, args.get(3), "N", "cost", 16384);
        int blockSize = option(vm, args.get(3), "r", "blockSize", 8);
        int lanes = option(vm, args.get(3), "p", "parallelization", 1);
        double memory = 128.0 * blockSize * (cost + 2.0 + lanes);
        if (cost < 2 || Integer.bitCount(cost) != 1 || memory > Math.min(1 << 28, mostMemory(vm, args.get(3)))) {
            throw vm.notModelled("scrypt with invalid or very large parameters");
        }
        return new Work(
                inputs(password, salt, cost + " " + blockSize + " " + lanes + " " + length),
                ThreadPool.QUICK_MICROS + (long) cost * blockSize * lanes / 3,
                () -> KeyDerivation.scrypt(password, salt, cost, blockSize, lanes, length));
    }

    private static int length(Vm vm, Value value) {
        long length = Validate.integer(vm, value, "keylen", 0, Integer.MAX_VALUE);
        if (length > LONGEST_KEY) {
            throw vm.notModelled("a key of more than 64 KB");
        }
        return (int) length;
    }

    private static int option(Vm vm, Value options, String name, String alias, int usual) {
        Value given = Validate.option(vm, options, name);
        Value value = given.isUndefined() ? Validate.option(vm, options, alias) : given;
        return vm.toBoolean(value) ? (int) Validate.integer(vm, value, name, 0, Integer.MAX_VALUE) : usual;
    }

    private static long mostMemory(Vm vm, Value options) {
        Value value = Validate.option(vm, options, "maxmem");
        return vm.toBoolean(value) ? Validate.integer(vm, value, "maxmem", 0, (1L << 53) - 1) : 32 << 20;
    }

    private static String inputs(byte[] password, byte[] salt, String parameters) {
        return Encoding.HEX.decode(password) + " " + Encoding.HEX.decode(salt) + " " + parameters;
    }
}
