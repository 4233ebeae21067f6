package org.loopspec.node.crypto;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.Validate;

/** The digests that both OpenSSL and the JDK have. */
enum Digest {
    MD5("MD5", "HmacMD5"),
    SHA1("SHA-1", "HmacSHA1"),
    SHA224("SHA-224", "HmacSHA224"),
    SHA256("SHA-256", "HmacSHA256"),
    SHA384("SHA-384", "HmacSHA384"),
    SHA512("SHA-512", "HmacSHA512"),
    SHA3256("SHA3-256", "HmacSHA3-256"),
    SHA3384("SHA3-384", "HmacSHA3-384"),
    SHA3512("SHA3-512", "HmacSHA3-512");

    private final String plain;
    private final String keyed;

    Digest(String plain, String keyed) {
        this.plain = plain;
        this.keyed = keyed;
    }

    static Digest named(Vm vm, Value value, String parameter) {
        String name = Validate.string(vm, value, parameter);
        for (Digest digest : values()) {
            if (digest.plain.equalsIgnoreCase(name)
                    || (!digest.plain.startsWith("SHA3") && digest.name().equalsIgnoreCase(name))) {
                return digest;
            }
        }
        throw vm.notModelled("the digest '" + name + "'");
    }

    byte[] of(byte[] data) {
        try {
            return MessageDigest.getInstance(plain).digest(data);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The JDK takes no empty key. HMAC pads a key with zeros, so one zero is the same. */
    Mac keyedWith(byte[] key) {
        try {
            Mac mac = Mac.getInstance(keyed);
            mac.init(new SecretKeySpec(key.length == 0 ? new byte[1] : key, keyed));
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
