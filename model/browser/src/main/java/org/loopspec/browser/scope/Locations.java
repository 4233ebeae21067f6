package org.loopspec.browser.scope;

import java.util.List;
import java.util.Objects;
import org.loopspec.browser.Global;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.url.Url;
import org.loopspec.runtime.web.url.UrlClass;

/** {@code location}, for reading. */
final class Locations {
    private static final Intrinsic PROTOTYPE = Intrinsic.of("location", d -> {
        d.tag("Location");
        d.enumerable();
        for (String part :
                List.of("href", "origin", "protocol", "host", "hostname", "port", "pathname", "search", "hash")) {
            d.accessor(part, (vm, args) -> read(vm, args, part), Locations::navigate);
        }
        d.method("toString", 0, (vm, args) -> read(vm, args, "href"));
        d.unmodelled("assign", "reload", "replace", "ancestorOrigins");
    });

    private record Of(Obj global) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(global);
        }
    }

    private Locations() {}

    static Obj of(Vm vm, Obj global) {
        return Global.part(vm, global, Global.Link.LOCATION, () -> vm.newObject(PROTOTYPE, new Of(global)));
    }

    @SuppressWarnings("DoNotCallSuggester") // It is the setter of every part.
    static Value navigate(Vm vm, Args args) {
        throw vm.notModelled("navigation");
    }

    private static Value read(Vm vm, Args args, String part) {
        String url = Global.of(vm, Receiver.slots(vm, args, Of.class, "Location").global)
                .address()
                .url();
        return vm.get(UrlClass.create(vm, Objects.requireNonNull(Url.parse(url, null))), part);
    }
}
