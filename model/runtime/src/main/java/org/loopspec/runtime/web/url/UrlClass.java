package org.loopspec.runtime.web.url;

import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.CustomInspection;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.blob.ObjectUrls;

/** {@code URL} (URL Standard, 6.1). */
public final class UrlClass {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of("URL", d -> {
        WebIdl.constructor(d, "URL", 1, UrlClass.PROTOTYPE, UrlClass::construct);
        d.enumerable();
        d.method("canParse", 1, (vm, args) -> Bool.of(tryParse(vm, args) != null))
                .since(19);
        d.method("parse", 1, (vm, args) -> {
                    Url url = tryParse(vm, args);
                    return url == null ? Value.NULL : create(vm, url);
                })
                .since(20);
        d.method("createObjectURL", 1, (vm, args) -> ObjectUrls.create(vm, args.get(0)))
                .since(16);
        d.method("revokeObjectURL", 1, (vm, args) -> ObjectUrls.revoke(vm, vm.toText(args.get(0))))
                .since(16);
    });
    private static final Intrinsic PROTOTYPE = Intrinsic.of("URL.prototype", UrlClass::declarePrototype);
    private static final Symbol SEARCH_PARAMS = Symbol.hidden("URL searchParams");

    private record State(Url url) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.text(url.href());
        }
    }

    /** Gives the URL that results from assigning to an attribute, or null if the assignment is ignored. */
    private interface Setter {
        @Nullable
        Url apply(Url url, String text);
    }

    private UrlClass() {}

    public static Obj create(Vm vm, Url url) {
        return vm.newObject(PROTOTYPE, new State(url));
    }

    /** Null unless the value is a URL object. */
    public static @Nullable Url urlOf(Vm vm, Value value) {
        State state = vm.slots(value, State.class);
        return state == null ? null : state.url;
    }

    /** A URL, or the TypeError that the constructor throws. */
    public static Url parse(Vm vm, String text, @Nullable Url base) {
        Url url = Url.parse(text, base);
        if (url == null) {
            throw invalid(vm, text, base == null ? Value.UNDEFINED : Str.of(base.href()));
        }
        return url;
    }

    static void store(Vm vm, Obj object, Url url) {
        vm.setSlots(object, new State(url));
    }

    /** The error for text that is no URL. The base may be undefined. */
    public static Thrown invalid(Vm vm, String input, Value base) {
        if (vm.engine().isBrowser()) {
            return vm.typeError("Failed to construct 'URL': Invalid URL");
        }
        Obj error = vm.newError(ErrorType.TYPE_ERROR, "Invalid URL");
        vm.define(error, "code", Str.of("ERR_INVALID_URL"));
        vm.define(error, "input", Str.of(input));
        if (!base.isUndefined()) {
            vm.define(error, "base", vm.toStr(base));
        }
        return vm.thrown(error);
    }

    private static @Nullable Url tryParse(Vm vm, Args args) {
        if (args.count() == 0) {
            throw NodeErrors.missingArgs(vm, "url");
        }
        Url base = args.get(1).isUndefined() ? null : Url.parse(vm.toText(args.get(1)), null);
        return base == null && !args.get(1).isUndefined() ? null : Url.parse(vm.toText(args.get(0)), base);
    }

    private static Value construct(Vm vm, Args args) {
        Url url = tryParse(vm, args);
        if (url == null) {
            throw invalid(vm, vm.toText(args.get(0)), args.get(1));
        }
        return vm.newInstance(args, PROTOTYPE, new State(url));
    }

    private static void declarePrototype(Declaration d) {
        WebIdl.prototype(d, "URL", CONSTRUCTOR);
        Native.Body href = (vm, args) -> Str.of(read(vm, args).href());
        d.method("toString", 0, href);
        d.accessor("href", href, (vm, args) -> {
            read(vm, args);
            store(vm, (Obj) args.thisValue(), parse(vm, vm.toText(args.get(0)), null));
            return Value.UNDEFINED;
        });
        d.getter("origin", (vm, args) -> Str.of(read(vm, args).origin()));
        attribute(d, "protocol", url -> url.scheme() + ":", UrlClass::withProtocol);
        attribute(
                d,
                "username",
                Url::username,
                (url, text) -> isNetworked(url) ? url.withCredentials(text, url.password()) : null);
        attribute(
                d,
                "password",
                Url::password,
                (url, text) -> isNetworked(url) ? url.withCredentials(url.username(), text) : null);
        attribute(d, "host", Url::hostAndPort, UrlClass::withHost);
        attribute(
                d,
                "hostname",
                url -> Objects.requireNonNullElse(url.host(), ""),
                (url, text) -> text.matches("[^\\[]*:.*") ? null : withHost(url, text));
        attribute(d, "port", Url::port, UrlClass::withPort);
        attribute(d, "pathname", Url::path, (url, text) -> url.hasOpaquePath() ? null : UrlParser.withPath(url, text));
        attribute(d, "search", Url::search, (url, text) -> url.withQuery(unmarked(text, "?")));
        d.getter("searchParams", UrlClass::searchParams);
        attribute(d, "hash", Url::hash, (url, text) -> url.withFragment(unmarked(text, "#")));
        d.method("toJSON", 0, href);
        CustomInspection.showing(
                d,
                "href",
                "origin",
                "protocol",
                "username",
                "password",
                "host",
                "hostname",
                "port",
                "pathname",
                "search",
                "searchParams",
                "hash");
    }

    private static void attribute(Declaration d, String name, Function<Url, String> getter, Setter setter) {
        d.accessor(name, (vm, args) -> Str.of(getter.apply(read(vm, args))), (vm, args) -> {
            Url changed = setter.apply(read(vm, args), vm.toText(args.get(0)));
            if (changed != null) {
                store(vm, (Obj) args.thisValue(), changed);
            }
            return Value.UNDEFINED;
        });
    }

    private static boolean isNetworked(Url url) {
        return !url.hostAndPort().isEmpty() && !url.scheme().equals("file");
    }

    private static @Nullable Url withProtocol(Url url, String text) {
        String scheme = text.split(":", 2)[0].toLowerCase(Locale.ROOT);
        return scheme.matches("[a-z][a-z0-9+.-]*") && url.isSpecial() == (Url.defaultPort(scheme) != null)
                ? url.withServer(scheme, url.host(), url.port())
                : null;
    }

    private static @Nullable Url withHost(Url url, String text) {
        return url.hasOpaquePath() || text.contains("@")
                ? null
                : UrlParser.withAuthority(url, text.split("[/?#]", 2)[0]);
    }

    private static @Nullable Url withPort(Url url, String text) {
        if (!isNetworked(url)) {
            return null;
        }
        return text.isEmpty()
                ? url.withServer(url.scheme(), url.host(), "")
                : withHost(url, url.host() + ":" + text.split("\\D", 2)[0]);
    }

    private static @Nullable String unmarked(String text, String mark) {
        return text.isEmpty() ? null : text.substring(text.startsWith(mark) ? 1 : 0);
    }

    private static Value searchParams(Vm vm, Args args) {
        read(vm, args);
        Obj url = (Obj) args.thisValue();
        if (!vm.hasOwn(url, SEARCH_PARAMS)) {
            vm.define(url, SEARCH_PARAMS, SearchParams.viewOf(vm, url));
        }
        return vm.get(url, SEARCH_PARAMS);
    }

    private static Url read(Vm vm, Args args) {
        if (vm.engine().since(20) && !vm.engine().isBrowser() && !vm.hasSlots(args.thisValue(), State.class)) {
            throw vm.notModelled("using a member of URL on something else");
        }
        return Receiver.slots(vm, args, State.class, "URL").url;
    }
}
