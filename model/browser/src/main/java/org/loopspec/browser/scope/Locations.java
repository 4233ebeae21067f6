package org.loopspec.browser.scope;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.url.Url;
import org.loopspec.runtime.web.url.UrlClass;

/** {@code location} (HTML, 7.2.4). A page can be sent only to a fragment of itself. */
public final class Locations {
    public static final Intrinsic CONSTRUCTOR =
            Intrinsic.of("Location", d -> WebIdl.sealed(d, "Location", Locations.PROTOTYPE));

    private static final Intrinsic PROTOTYPE = Intrinsic.of("location", d -> {
        WebIdl.prototype(d, "Location", CONSTRUCTOR);
        for (String part : Tokens.split("protocol host hostname port pathname search")) {
            d.accessor(part, (vm, args) -> read(vm, args, part), (vm, args) -> {
                throw vm.notModelled("navigation");
            });
        }
        d.getter("origin", (vm, args) -> read(vm, args, "origin"));
        d.accessor("href", (vm, args) -> read(vm, args, "href"), (vm, args) -> navigate(vm, args, false));
        d.accessor("hash", (vm, args) -> read(vm, args, "hash"), Locations::setHash);
        d.method("assign", 1, (vm, args) -> navigate(vm, args, false));
        d.method("replace", 1, (vm, args) -> navigate(vm, args, true));
        d.method("toString", 0, (vm, args) -> read(vm, args, "href"));
        d.unmodelledMethod("reload", 0);
        d.unmodelled("ancestorOrigins");
    });

    private record Owner(Obj global) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(global);
        }
    }

    private Locations() {}

    static Obj of(Vm vm, Obj global) {
        return Global.part(vm, global, Global.Link.LOCATION, () -> vm.newObject(PROTOTYPE, new Owner(global)));
    }

    private static Obj owner(Vm vm, Args args) {
        return Receiver.slots(vm, args, Owner.class, "Location").global;
    }

    private static Value navigate(Vm vm, Args args, boolean replaces) {
        String address = vm.toText(args.get(0));
        Url url = Addresses.resolve(vm, Browser.of(vm).global(), address);
        if (url == null) {
            throw DomException.error(vm, "SyntaxError", "'" + address + "' is not a valid URL.");
        }
        SessionHistory.navigate(vm, owner(vm, args), url, replaces).finish(vm);
        return Value.UNDEFINED;
    }

    private static Value setHash(Vm vm, Args args) {
        String given = vm.toText(args.get(0));
        Url old = Addresses.of(vm, owner(vm, args));
        Url url = requireNonNull(Url.parse(given.startsWith("#") ? given : "#" + given, old));
        if (!requireNonNullElse(url.fragment(), "").equals(requireNonNullElse(old.fragment(), ""))) {
            SessionHistory.navigate(vm, owner(vm, args), url, false).finish(vm);
        }
        return Value.UNDEFINED;
    }

    private static Value read(Vm vm, Args args, String part) {
        return vm.get(UrlClass.create(vm, Addresses.of(vm, owner(vm, args))), part);
    }
}
