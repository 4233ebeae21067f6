package org.loopspec.node.crypto;

import java.util.Arrays;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Bytes;

/** {@code node:crypto}. */
public final class CryptoModule {
    public static final Intrinsic MODULE = Intrinsic.of("crypto", CryptoModule::declare);

    private CryptoModule() {}

    private static void declare(Declaration d) {
        d.enumerable();
        Hashes.declare(d);
        Keys.declare(d);
        RandomValues.declare(d);
        d.method("timingSafeEqual", 2, CryptoModule::timingSafeEqual);
        refuse(
                d,
                10,
                "createCipheriv createDecipheriv createDiffieHellman createDiffieHellmanGroup createECDH createSign"
                        + " createVerify getCiphers getCurves getDiffieHellman getHashes generateKeyPair generateKeyPairSync"
                        + " privateDecrypt privateEncrypt publicDecrypt publicEncrypt randomFill randomFillSync setEngine getFips"
                        + " setFips fips Certificate Cipher Cipheriv Decipher Decipheriv DiffieHellman DiffieHellmanGroup ECDH Hash"
                        + " Hmac Sign Verify constants prng pseudoRandomBytes rng createCipher createDecipher");
        refuse(
                d,
                20,
                "checkPrime checkPrimeSync createPrivateKey createPublicKey createSecretKey diffieHellman"
                        + " generatePrime generatePrimeSync getCipherInfo hkdf hkdfSync generateKey generateKeySync sign verify"
                        + " KeyObject X509Certificate secureHeapUsed");
        refuse(d, 24, "argon2 argon2Sync encapsulate decapsulate randomUUIDv7");
        refuse(d, 26, "createMac getMacs parsePKCS12");
    }

    private static void refuse(Declaration d, int since, String names) {
        if (d.engine().since(since)) {
            d.unmodelled(names.split(" "));
        }
    }

    /** Hands over a result, which is already known, at the end of a trip. */
    static void answerLater(Vm vm, String name, Obj callback, Value result, int usualMicros) {
        Label label = Embedding.of(vm).label("crypto." + name, callback);
        ThreadPool.submit(vm, Task.calling(label, callback, Value.NULL, result).inCurrentContext(vm), usualMicros);
    }

    static byte[] bytes(Vm vm, Value data, Value encoding, String name) {
        if (data instanceof Str text) {
            Encoding found = encoding instanceof Str given ? Encoding.find(given.text()) : null;
            return (found == null ? Encoding.UTF8 : found).encode(text.text());
        }
        if (!Bytes.isSource(vm, data)) {
            throw NodeErrors.invalidArgType(
                    vm, name, "of type string or an instance of Buffer, TypedArray, or DataView", data);
        }
        return Bytes.of(vm, data);
    }

    static Value timingSafeEqual(Vm vm, Args args) {
        for (int i = 0; i < 2; i++) {
            if (!Bytes.isSource(vm, args.get(i))) {
                throw NodeErrors.invalidArgType(
                        vm,
                        "buf" + (i + 1),
                        "an instance of ArrayBuffer, Buffer, TypedArray, or DataView",
                        args.get(i));
            }
        }
        byte[] left = Bytes.of(vm, args.get(0));
        byte[] right = Bytes.of(vm, args.get(1));
        if (left.length != right.length) {
            throw NodeErrors.error(
                    vm,
                    ErrorType.RANGE_ERROR,
                    "ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH",
                    "Input buffers must have the same byte length");
        }
        return Bool.of(Arrays.equals(left, right));
    }
}
