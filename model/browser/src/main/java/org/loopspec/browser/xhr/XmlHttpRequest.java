package org.loopspec.browser.xhr;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.blob.Blob;
import org.loopspec.runtime.web.blob.Reading;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventHandlers;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.fetch.Resource;
import org.loopspec.runtime.web.url.Url;

/** The members of {@code XMLHttpRequest}. */
public final class XmlHttpRequest {
    private static final String NAME = "XMLHttpRequest";

    public static final EventClass PROGRESS_EVENT = RequestStage.EVENT;

    public static final Intrinsic CONSTRUCTOR = Intrinsic.of(NAME, d -> {
        WebIdl.constructor(
                d,
                NAME,
                0,
                XmlHttpRequest.PROTOTYPE,
                (vm, args) -> vm.newInstance(args, XmlHttpRequest.PROTOTYPE, new RequestState()));
        declareStates(d);
    });

    private static final Intrinsic PROTOTYPE = Intrinsic.of("XMLHttpRequest.prototype", d -> {
        d.inherits(EventTarget.PROTOTYPE);
        WebIdl.prototype(d, NAME, CONSTRUCTOR);
        declareStates(d);
        d.method("open", 2, XmlHttpRequest::open);
        d.method("setRequestHeader", 2, XmlHttpRequest::requireOpened);
        d.method("send", 0, XmlHttpRequest::send);
        d.method("abort", 0, XmlHttpRequest::abort);
        d.method("getResponseHeader", 1, XmlHttpRequest::header);
        d.getter("readyState", (vm, args) -> Num.of(read(vm, args).state));
        d.getter("status", (vm, args) -> ofResponse(vm, args, Num.of(0), response -> Num.of(response.status())));
        d.getter(
                "statusText", (vm, args) -> ofResponse(vm, args, Str.EMPTY, response -> Str.of(response.statusText())));
        d.getter(
                "responseURL",
                (vm, args) -> ofResponse(
                        vm,
                        args,
                        Str.EMPTY,
                        response -> Str.of(
                                Objects.requireNonNull(read(vm, args).url).href())));
        d.getter("responseText", XmlHttpRequest::text);
        d.getter("response", XmlHttpRequest::response);
        d.accessor("responseType", (vm, args) -> Str.of(read(vm, args).responseType), XmlHttpRequest::setType);
        d.accessor("timeout", (vm, args) -> Num.of(read(vm, args).timeout), XmlHttpRequest::setTimeout);
        d.value("withCredentials", Value.FALSE);
        EventHandlers.declare(
                d, "readystatechange", "loadstart", "progress", "abort", "error", "load", "timeout", "loadend");
        d.method(
                "getAllResponseHeaders",
                0,
                (vm, args) -> ofResponse(
                        vm,
                        args,
                        Str.EMPTY,
                        response -> Str.of(response.headers().pairs(vm).stream()
                                .map(pair -> pair.name() + ": " + pair.value() + "\r\n")
                                .collect(Collectors.joining()))));
        d.unmodelled("upload", "responseXML");
        d.unmodelledMethod("overrideMimeType", 1);
    });

    private XmlHttpRequest() {}

    private static void declareStates(Declaration d) {
        List<String> names = List.of("UNSENT", "OPENED", "HEADERS_RECEIVED", "LOADING", "DONE");
        names.forEach(name -> d.constant(name, Num.of(names.indexOf(name))));
    }

    private static RequestState read(Vm vm, Args args) {
        return Receiver.slots(vm, args, RequestState.class, NAME);
    }

    private static RequestState edit(Vm vm, Args args) {
        return Receiver.edit(vm, args, RequestState.class, NAME);
    }

    private static Value ofResponse(Vm vm, Args args, Value otherwise, Function<Resource, Value> part) {
        Resource response = read(vm, args).response;
        return response == null ? otherwise : part.apply(response);
    }

    private static Value open(Vm vm, Args args) {
        String method = vm.toText(args.get(0)).toUpperCase(Locale.ROOT);
        Url url = Addresses.resolve(vm, Browser.of(vm).global(), vm.toText(args.get(1)));
        if (url == null) {
            throw DomException.error(vm, "SyntaxError", WebIdl.failure(vm, args, NAME) + "Invalid URL");
        }
        RequestState exchange = edit(vm, args);
        RequestStage.forget(vm, exchange);
        exchange.method = method;
        exchange.url = url;
        exchange.blocks = args.count() > 2 && !vm.toBoolean(args.get(2));
        exchange.response = null;
        exchange.converted = null;
        if (exchange.state != RequestState.OPENED) {
            RequestStage.change(vm, (Obj) args.thisValue(), RequestState.OPENED).finish(vm);
        }
        return Value.UNDEFINED;
    }

    /** No response depends on a request's headers or body, so this check is all that there is to them. */
    private static Value requireOpened(Vm vm, Args args) {
        RequestState exchange = read(vm, args);
        if (exchange.state != RequestState.OPENED || exchange.request != null) {
            throw DomException.error(
                    vm, "InvalidStateError", WebIdl.failure(vm, args, NAME) + "The object's state must be OPENED.");
        }
        return Value.UNDEFINED;
    }

    private static Value send(Vm vm, Args args) {
        requireOpened(vm, args);
        if (read(vm, args).blocks) {
            RequestStage.block(vm, (Obj) args.thisValue());
        } else {
            RequestStage.start(vm, (Obj) args.thisValue());
        }
        return Value.UNDEFINED;
    }

    private static Value abort(Vm vm, Args args) {
        if (read(vm, args).request != null) {
            RequestStage.fail(vm, (Obj) args.thisValue(), "abort").finish(vm);
        }
        RequestState exchange = edit(vm, args);
        if (exchange.state == RequestState.DONE) {
            exchange.state = RequestState.UNSENT;
            exchange.response = null;
        }
        return Value.UNDEFINED;
    }

    private static Value header(Vm vm, Args args) {
        String name = vm.toText(args.get(0));
        return ofResponse(vm, args, Value.NULL, response -> {
            String value = response.headers().get(name);
            return value == null ? Value.NULL : Str.of(value);
        });
    }

    private static Value setType(Vm vm, Args args) {
        String type = vm.toText(args.get(0));
        if (type.equals("document")) {
            throw vm.notModelled("the response type \"document\"");
        }
        if (List.of("", "text", "json", "arraybuffer", "blob").contains(type)) {
            edit(vm, args).responseType = type;
        }
        return Value.UNDEFINED;
    }

    private static Value setTimeout(Vm vm, Args args) {
        long millis = vm.toUint32(args.get(0));
        if (read(vm, args).request != null || read(vm, args).blocks) {
            throw vm.notModelled("a timeout for a request that is blocking or under way");
        }
        edit(vm, args).timeout = millis;
        return Value.UNDEFINED;
    }

    private static boolean isText(RequestState exchange) {
        return exchange.responseType.isEmpty() || exchange.responseType.equals("text");
    }

    private static Value text(Vm vm, Args args) {
        RequestState exchange = read(vm, args);
        if (!isText(exchange)) {
            throw DomException.error(
                    vm,
                    "InvalidStateError",
                    "The value is only accessible if the object's 'responseType' is '' or 'text'.");
        }
        return exchange.state < RequestState.LOADING
                ? Str.EMPTY
                : ofResponse(
                        vm, args, Str.EMPTY, response -> Str.of(response.body().text()));
    }

    private static Value response(Vm vm, Args args) {
        RequestState exchange = edit(vm, args);
        if (isText(exchange)) {
            return text(vm, args);
        }
        if (exchange.state != RequestState.DONE || exchange.response == null) {
            return Value.NULL;
        }
        if (exchange.converted == null) {
            exchange.converted = convert(vm, exchange.response, exchange.responseType);
        }
        return exchange.converted;
    }

    private static Value convert(Vm vm, Resource response, String type) {
        Blob body = new Blob(
                response.body(), Objects.requireNonNullElse(response.headers().get("content-type"), ""), 1);
        try {
            return (type.equals("json") ? Reading.JSON : type.equals("blob") ? Reading.BLOB : Reading.ARRAY_BUFFER)
                    .convert(vm, body);
        } catch (Thrown notJson) {
            return Value.NULL;
        }
    }
}
