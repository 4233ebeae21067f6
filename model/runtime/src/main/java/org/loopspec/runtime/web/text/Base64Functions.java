package org.loopspec.runtime.web.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Base64;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.WebIdl;

/** {@code atob} and {@code btoa} (HTML, 8.3). */
public final class Base64Functions {
    public static final Intrinsic ATOB =
            Intrinsic.of("atob", d -> WebIdl.function(d, "atob", 1, Base64Functions::atob));
    public static final Intrinsic BTOA =
            Intrinsic.of("btoa", d -> WebIdl.function(d, "btoa", 1, Base64Functions::btoa));

    private Base64Functions() {}

    /** The Infra Standard's "forgiving-base64 decode": null on failure. */
    public static byte @Nullable [] decode(String text) {
        try {
            return Base64.getDecoder().decode(text.replaceAll("[ \t\n\f\r]", ""));
        } catch (IllegalArgumentException invalid) {
            return null;
        }
    }

    private static Value atob(Vm vm, Args args) {
        Plain.require(vm, args.count() > 0, "atob");
        String text = vm.toText(args.get(0));
        byte[] bytes = decode(text);
        if (bytes == null) {
            throw invalid(
                    vm,
                    text.matches("[A-Za-z0-9+/\\s]*")
                            ? "The string to be decoded is not correctly encoded."
                            : "Invalid character");
        }
        return Str.of(new String(bytes, ISO_8859_1));
    }

    private static Value btoa(Vm vm, Args args) {
        Plain.require(vm, args.count() > 0, "btoa");
        String text = vm.toText(args.get(0));
        if (!ISO_8859_1.newEncoder().canEncode(text)) {
            throw invalid(vm, "Invalid character");
        }
        return Str.of(Base64.getEncoder().encodeToString(text.getBytes(ISO_8859_1)));
    }

    private static Thrown invalid(Vm vm, String message) {
        return DomException.error(vm, "InvalidCharacterError", message);
    }
}
