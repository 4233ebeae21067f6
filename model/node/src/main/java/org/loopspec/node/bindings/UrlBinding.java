package org.loopspec.node.bindings;

import static java.util.Objects.requireNonNull;

import java.net.IDN;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.library.Binding;
import org.loopspec.runtime.web.url.Url;
import org.loopspec.runtime.web.url.UrlClass;

/** Parsing URLs (src/node_url.cc). The library keeps a URL as its text, with the positions of its parts. */
final class UrlBinding {
    static final Intrinsic BINDING = Intrinsic.of("binding url", d -> {
        d.method("parse", 3, UrlBinding::parse);
        d.method("canParse", 2, (vm, args) -> Bool.of(tryParse(vm, args) != null));
        d.method("update", 3, UrlBinding::update);
        d.method("pathToFileURL", 3, UrlBinding::ofPath);
        d.method("format", 5, UrlBinding::format);
        d.method("getOrigin", 1, (vm, args) -> {
            Url url = Url.parse(vm.toText(args.get(0)), null);
            return url == null ? Value.UNDEFINED : Str.of(url.origin());
        });
        d.method("domainToASCII", 1, (vm, args) -> Str.of(hostOf(vm.toText(args.get(0)))));
        d.method("domainToUnicode", 1, (vm, args) -> Str.of(toUnicode(hostOf(vm.toText(args.get(0))))));
    });

    /** By the numbers of the library's {@code updateActions}. */
    private static final List<String> ATTRIBUTES = List.of(
            "protocol", "host", "hostname", "port", "username", "password", "pathname", "search", "hash", "href");

    /** By the numbers of ada's scheme types, where 1 is any other scheme. */
    private static final List<String> SCHEMES = List.of("http", "", "https", "ws", "ftp", "wss", "file");

    private static final long ABSENT = 0xFFFF_FFFFL;

    private UrlBinding() {}

    /** The empty string if the domain cannot be converted. */
    static String toAscii(String domain) {
        try {
            boolean ascii = domain.chars().allMatch(c -> c < 0x80);
            return (ascii ? domain : IDN.toASCII(domain, IDN.ALLOW_UNASSIGNED)).toLowerCase(Locale.ROOT);
        } catch (IllegalArgumentException invalid) {
            return "";
        }
    }

    static String toUnicode(String domain) {
        return IDN.toUnicode(domain, IDN.ALLOW_UNASSIGNED);
    }

    private static String hostOf(String domain) {
        Url url = domain.isEmpty() ? null : Url.parse("ws://".concat(domain), null);
        return url == null ? "" : requireNonNull(url.host());
    }

    private static @Nullable Url tryParse(Vm vm, Args args) {
        Url base = args.get(1) instanceof Str text ? Url.parse(text.text(), null) : null;
        return base == null && args.get(1) instanceof Str ? null : Url.parse(vm.toText(args.get(0)), base);
    }

    private static Value parse(Vm vm, Args args) {
        Url url = tryParse(vm, args);
        if (url == null && vm.toBoolean(args.get(2))) {
            throw UrlClass.invalid(vm, vm.toText(args.get(0)), args.get(1));
        }
        return url == null ? Value.UNDEFINED : publish(vm, url);
    }

    private static Value ofPath(Vm vm, Args args) {
        if (vm.toBoolean(args.get(1))) {
            throw vm.notModelled("the URL of a Windows path");
        }
        return publish(vm, Url.ofFile(vm.toText(args.get(0))));
    }

    private static Value update(Vm vm, Args args) {
        String attribute = ATTRIBUTES.get(Binding.integer(vm, args, 1));
        if (attribute.equals("href")) {
            Url url = Url.parse(vm.toText(args.get(2)), null);
            return url == null ? Value.FALSE : publish(vm, url);
        }
        Obj object = UrlClass.create(vm, UrlClass.parse(vm, vm.toText(args.get(0)), null));
        vm.set(object, attribute, args.get(2));
        return publish(vm, requireNonNull(UrlClass.urlOf(vm, object)));
    }

    /** The arguments after the URL say whether to keep its fragment, decode its host, and keep its query and user. */
    private static Value format(Vm vm, Args args) {
        Url url = UrlClass.parse(vm, vm.toText(args.get(0)), null);
        boolean keepsUser = vm.toBoolean(args.get(4));
        String host = url.host();
        return Str.of(new Url(
                        url.scheme(),
                        keepsUser ? url.username() : "",
                        keepsUser ? url.password() : "",
                        host != null && vm.toBoolean(args.get(2)) ? toUnicode(host) : host,
                        url.port(),
                        url.path(),
                        vm.toBoolean(args.get(3)) ? url.query() : null,
                        vm.toBoolean(args.get(1)) ? url.fragment() : null)
                .href());
    }

    /** Gives the URL's text, and leaves the positions of its parts where the library looks for them. */
    private static Str publish(Vm vm, Url url) {
        String href = url.href();
        String host = url.host();
        int schemeEnd = url.scheme().length() + 1;
        int userEnd = host == null ? schemeEnd : schemeEnd + 2 + url.username().length();
        int hostStart =
                userEnd + (url.password().isEmpty() ? 0 : 1 + url.password().length());
        int hostEnd = host == null ? hostStart : hostStart + (hostStart > schemeEnd + 2 ? 1 : 0) + host.length();
        int hashStart = href.length() - lengthWithMark(url.fragment());
        int searchStart = hashStart - lengthWithMark(url.query());
        Binding.share(
                vm,
                "url",
                "urlComponents",
                schemeEnd,
                userEnd,
                hostStart,
                hostEnd,
                url.port().isEmpty() ? ABSENT : Long.parseLong(url.port()),
                searchStart - url.path().length(),
                url.query() == null ? ABSENT : searchStart,
                url.fragment() == null ? ABSENT : hashStart,
                Math.abs(SCHEMES.indexOf(url.scheme())));
        return Str.of(href);
    }

    private static int lengthWithMark(@Nullable String part) {
        return part == null ? 0 : 1 + part.length();
    }
}
