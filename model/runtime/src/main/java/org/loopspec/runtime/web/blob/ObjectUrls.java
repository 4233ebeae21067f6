package org.loopspec.runtime.web.blob;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.NodeErrors;

/** The blob URL store (File API, 8). Its identifiers count up, where a real host's are random. */
public final class ObjectUrls {
    /** It has each blob under its URL, and undefined under one that has been revoked. */
    private static final Intrinsic STORE = Intrinsic.of("host.blob URL store", d -> d.inherits(null));

    private ObjectUrls() {}

    public static Value create(Vm vm, Value blob) {
        if (vm.slots(blob, Blob.class) == null) {
            throw NodeErrors.invalidArgType(vm, "obj", "an instance of Blob", blob);
        }
        Obj store = vm.intrinsic(STORE);
        String serial = HexFormat.of().toHexDigits(vm.ownKeys(store).size() + 1L, 12);
        Str url = Str.of((vm.engine().isBrowser() ? "blob:http://localhost/" : "blob:nodedata:")
                + "00000000-0000-4000-8000-" + serial);
        vm.define(store, url, blob);
        return url;
    }

    public static Value revoke(Vm vm, String url) {
        if (find(vm, url) != null) {
            vm.define(vm.intrinsic(STORE), url, Value.UNDEFINED);
        }
        return Value.UNDEFINED;
    }

    public static @Nullable Blob find(Vm vm, String url) {
        return vm.slots(vm.get(vm.intrinsic(STORE), url), Blob.class);
    }
}
