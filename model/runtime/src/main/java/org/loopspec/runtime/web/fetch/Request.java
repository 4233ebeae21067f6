package org.loopspec.runtime.web.fetch;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.CustomInspection;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.blob.Blob;
import org.loopspec.runtime.web.blob.Streams;
import org.loopspec.runtime.web.events.AbortSignal;
import org.loopspec.runtime.web.url.Url;
import org.loopspec.runtime.web.url.UrlClass;

/** {@code Request} (Fetch Standard, 5.4). Options such as {@code mode} are kept, but have no effect. */
public final class Request {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "Request",
            d -> WebIdl.constructor(
                    d,
                    "Request",
                    1,
                    Request.PROTOTYPE,
                    (vm, args) -> vm.newInstance(args, Request.PROTOTYPE, from(vm, args.get(0), args.get(1)))));

    private static final Intrinsic PROTOTYPE = Intrinsic.of("Request.prototype", d -> {
        d.instancesOf(CONSTRUCTOR);
        Message.declare(
                d,
                Request.PROTOTYPE,
                "Request",
                "method",
                "url",
                "headers",
                "mode",
                "credentials",
                "cache",
                "redirect",
                "signal");
        CustomInspection.declare(d, (vm, args) -> {
            throw vm.notModelled("printing a Request");
        });
        d.unmodelled(
                "destination",
                "referrer",
                "referrerPolicy",
                "integrity",
                "keepalive",
                "isReloadNavigation",
                "isHistoryNavigation",
                "duplex");
    });

    private Request() {}

    static Message from(Vm vm, Value input, Value init) {
        Validate.dictionary(vm, init, "init");
        Message base = vm.slots(input, Message.class);
        Obj attributes = vm.create(null, null);
        BiFunction<String, Value, Value> option = (name, otherwise) -> {
            Value given = Validate.option(vm, init, name);
            Value inherited = base == null ? otherwise : base.get(vm, name);
            return given.isUndefined() ? inherited : given;
        };
        vm.define(
                attributes,
                "url",
                base == null ? Str.of(resolve(vm, vm.toText(input)).href()) : base.get(vm, "url"));
        String method = normalize(vm, vm.toText(option.apply("method", Str.of("GET"))));
        vm.define(attributes, "method", Str.of(method));
        vm.define(attributes, "mode", vm.toStr(option.apply("mode", Str.of("cors"))));
        vm.define(attributes, "credentials", vm.toStr(option.apply("credentials", Str.of("same-origin"))));
        vm.define(attributes, "cache", vm.toStr(option.apply("cache", Str.of("default"))));
        vm.define(attributes, "redirect", vm.toStr(option.apply("redirect", Str.of("follow"))));
        vm.define(attributes, "signal", follow(vm, option.apply("signal", Value.NULL)));
        Headers headers = Headers.from(vm, option.apply("headers", Value.UNDEFINED));
        Value given = Validate.option(vm, init, "body");
        if (Streams.is(vm, given)) {
            throw vm.notModelled("a stream as the body of a request");
        }
        Blob body = given.isNullish() ? null : Message.extract(vm, given);
        if (body != null && (method.equals("GET") || method.equals("HEAD"))) {
            throw vm.typeError("Request with GET/HEAD method cannot have body.");
        }
        vm.define(
                attributes,
                "headers",
                headers.withDefaultType(body == null ? "" : body.type()).toObject(vm));
        if (body == null && base != null) {
            base.use(vm, (Obj) input);
            return new Message(attributes, base.body(), Message.State.IN_MEMORY);
        }
        return new Message(attributes, body == null ? null : body.bytes(), Message.State.IN_MEMORY);
    }

    /** A URL, which in a browser may be relative to the page. */
    static Url resolve(Vm vm, String text) {
        try {
            return UrlClass.parse(vm, text, Resources.base(vm));
        } catch (Thrown invalid) {
            throw Fetch.failure(vm, "Failed to parse URL from " + text, invalid.value());
        }
    }

    private static String normalize(Vm vm, String method) {
        String upper = method.toUpperCase(Locale.ROOT);
        if (!method.matches("[-!#$%&'*+.^_`|~0-9A-Za-z]+")) {
            throw vm.typeError("'" + method + "' is not a valid HTTP method.");
        }
        if (List.of("CONNECT", "TRACE", "TRACK").contains(upper)) {
            throw vm.typeError("'" + method + "' HTTP method is unsupported.");
        }
        return List.of("DELETE", "GET", "HEAD", "OPTIONS", "POST", "PUT").contains(upper) ? upper : method;
    }

    private static Obj follow(Vm vm, Value signal) {
        if (!signal.isNullish() && !AbortSignal.is(vm, signal)) {
            throw vm.typeError("RequestInit: Expected signal to be an instance of AbortSignal.");
        }
        return AbortSignal.any(vm, signal.isNullish() ? List.of() : List.of(signal));
    }
}
