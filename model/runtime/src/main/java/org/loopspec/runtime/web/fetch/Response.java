package org.loopspec.runtime.web.fetch;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.BigInt;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.json.Json;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.CustomInspection;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.blob.Blob;
import org.loopspec.runtime.web.text.Octets;
import org.loopspec.runtime.web.url.Url;

/** {@code Response} (Fetch Standard, 5.5). */
public final class Response {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of("Response", d -> {
        WebIdl.constructor(
                d,
                "Response",
                0,
                Response.PROTOTYPE,
                (vm, args) -> vm.newInstance(
                        args,
                        Response.PROTOTYPE,
                        initialize(
                                        vm,
                                        args.get(0).isNullish() ? null : Message.extract(vm, args.get(0)),
                                        Plain.OPTIONS.require(vm, args.get(1), "Response"))
                                .from(vm, args.get(0))));
        d.enumerable();
        d.method(
                "error",
                0,
                (vm, args) -> vm.newObject(
                        Response.PROTOTYPE,
                        message(vm, "error", 0, "", new Headers(List.of(), true), null, Message.State.IN_MEMORY)));
        d.method("json", 1, Response::json);
        d.unmodelled("redirect");
    });

    private static final Intrinsic PROTOTYPE = Intrinsic.of("Response.prototype", d -> {
        d.instancesOf(CONSTRUCTOR);
        Message.declare(
                d,
                Response.PROTOTYPE,
                "Response",
                "type",
                "url",
                "redirected",
                "status",
                "ok",
                "statusText",
                "headers");
        CustomInspection.declare(d, Response::inspect);
    });

    /** It stands for a body in print, and says of it what Node does. */
    private static final Native SHOW_STREAM = Native.of(
            "",
            0,
            (vm, args) -> Str.of(
                    vm.toBoolean(args.captured(0))
                            ? "ReadableStream { locked: true, state: 'closed', supportsBYOB: true }"
                            : "ReadableStream { locked: false, state: 'readable', supportsBYOB: true }"));

    private Response() {}

    /** The answer to a request. */
    static Obj create(Vm vm, Message request, Url url, Resource resource) {
        boolean bodiless =
                hasNoBody(resource.status()) || request.get(vm, "method").equals(Str.of("HEAD"));
        Url base = Resources.base(vm);
        boolean crossOrigin =
                base != null && resource.isRemote() && !base.origin().equals(url.origin());
        Message response = message(
                vm,
                crossOrigin ? "cors" : "basic",
                resource.status(),
                resource.statusText(),
                resource.headers(),
                bodiless ? null : resource.body(),
                resource.isRemote() ? Message.State.ON_THE_WAY : Message.State.IN_MEMORY);
        vm.define(response.attributes(), "url", Str.of(url.withFragment(null).href()));
        vm.define(response.attributes(), Fetch.CONTROLLING_SIGNAL, request.get(vm, "signal"));
        return vm.newObject(PROTOTYPE, response);
    }

    private static Value inspect(Vm vm, Args args) {
        Message response = Receiver.slots(vm, args, Message.class, "Response");
        Obj stream = vm.newObject();
        vm.define(
                stream, CustomInspection.KEY, vm.closure(SHOW_STREAM, Bool.of(response.state() == Message.State.USED)));
        Obj shown = vm.newObject();
        for (String name :
                List.of("status", "statusText", "headers", "body", "bodyUsed", "ok", "redirected", "type", "url")) {
            vm.define(
                    shown,
                    name,
                    name.equals("body") && response.body() != null ? stream : vm.get(args.thisValue(), name));
        }
        return Str.of("Response " + Inspect.of(vm, shown));
    }

    private static Value json(Vm vm, Args args) {
        if (!(Json.stringify(vm, args.get(0)) instanceof Str text)) {
            throw vm.typeError("Value is not JSON serializable");
        }
        return vm.newObject(
                PROTOTYPE, initialize(vm, new Blob(Octets.of(text.text()), "application/json", 1), args.get(1)));
    }

    private static Message initialize(Vm vm, @Nullable Blob body, Value init) {
        Validate.dictionary(vm, init, "init");
        // Web IDL converts every member before the constructor looks at any.
        Value givenStatus = Validate.option(vm, init, "status");
        Plain.require(vm, !(givenStatus instanceof BigInt), "Response");
        int status = givenStatus.isUndefined() ? 200 : vm.toInt32(givenStatus) & 0xFFFF;
        Value givenText = Validate.option(vm, init, "statusText");
        String text = givenText.isUndefined() ? "" : vm.toText(givenText);
        Headers headers = Headers.from(vm, Validate.option(vm, init, "headers"));
        if (status < 200 || status > 599) {
            throw vm.rangeError("init[\"status\"] must be in the range of 200 to 599, inclusive.");
        }
        if (text.chars().anyMatch(c -> (c < ' ' && c != '\t') || c == 0x7F || c > 0xFF)) {
            throw vm.typeError("Invalid statusText");
        }
        if (body != null && hasNoBody(status)) {
            throw vm.typeError("Response constructor: Invalid response status code " + status);
        }
        return message(
                vm,
                "default",
                status,
                text,
                headers.withDefaultType(body == null ? "" : body.type()),
                body == null ? null : body.bytes(),
                Message.State.IN_MEMORY);
    }

    private static boolean hasNoBody(int status) {
        return status == 204 || status == 205 || status == 304;
    }

    private static Message message(
            Vm vm,
            String type,
            int status,
            String statusText,
            Headers headers,
            @Nullable Octets body,
            Message.State state) {
        Obj attributes = vm.create(null, null);
        vm.define(attributes, "type", Str.of(type));
        vm.define(attributes, "url", Str.EMPTY);
        vm.define(attributes, "redirected", Value.FALSE);
        vm.define(attributes, "status", Num.of(status));
        vm.define(attributes, "ok", Bool.of(status / 100 == 2));
        vm.define(attributes, "statusText", Str.of(statusText));
        vm.define(attributes, "headers", headers.toObject(vm));
        return new Message(attributes, body, state);
    }
}
