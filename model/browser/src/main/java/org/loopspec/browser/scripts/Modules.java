package org.loopspec.browser.scripts;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.ErrorReport;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.SourceText;
import org.loopspec.browser.realm.Sources;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.ModuleRequest;
import org.loopspec.js.promise.Promise;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.url.Url;

/** Module scripts and {@code import()} (HTML, 8.1.4 to 8.1.6). A graph arrives as a whole. */
public final class Modules {
    /** {@code import.meta.resolve}, over the module's file. */
    public static final Native RESOLVE = Native.of(
            "resolve",
            1,
            (vm, args) ->
                    Str.of(locate(vm, Browser.of(vm).global(), args.captured(0).toString(), vm.toText(args.get(0)))
                            .href()));

    private static final Native NAMESPACE = Native.of("", 0, (vm, args) -> {
        vm.resolvePromise(args.capturedObject(0), vm.namespace(args.capturedObject(1)));
        return Value.UNDEFINED;
    });

    private static final Native REPORT = Native.of("", 1, (vm, args) -> {
        Browser.of(vm).atOnce(ErrorReport.of(vm, args.capturedObject(0), args.get(0), null));
        return Value.UNDEFINED;
    });

    /** On the TypeError for a specifier that names no address. Unlike a failed fetch, it is reported. */
    static final Symbol UNRESOLVED = Symbol.hidden("unresolved specifier");

    private Modules() {}

    private static Url locate(Vm vm, Obj global, String referrer, String specifier) {
        String own = Addresses.ofSource(vm, referrer);
        boolean isInline = own.equals(Addresses.ofSource(
                vm, Addresses.fileOf(vm, Global.of(vm, global).address().url())));
        String base = own.startsWith("http") && !isInline ? own : Addresses.base(vm, global);
        return ImportMap.of(vm, global).resolve(vm, specifier, base);
    }

    /** The module that a request names, or a TypeError if it cannot be fetched. */
    public static Obj resolve(Vm vm, Obj global, String referrer, ModuleRequest request) {
        if (StreamLibrary.includes(referrer)) {
            return StreamLibrary.module(vm, request.specifier());
        }

        if (!request.attributes().isEmpty()) {
            throw vm.notModelled("an import with attributes");
        }
        Url url = locate(vm, global, referrer, request.specifier());
        Obj module = fetch(vm, global, url);
        if (module == null) {
            throw vm.typeError("Failed to fetch dynamically imported module: " + url.href());
        }
        return module;
    }

    public static @Nullable Obj fetch(Vm vm, Obj global, Url url) {
        if (vm.get(map(vm, global), url.href()) instanceof Obj known) {
            return known;
        }
        SourceText source = Sources.fetch(vm, url);
        if (source == null) {
            return null;
        }
        Obj module = vm.newModule(Sources.module(vm, source), global);
        vm.define(map(vm, global), url.href(), module);
        return module;
    }

    /** The record of an entry module, which its own imports may import in turn. */
    public static Obj record(Vm vm, Obj global, SourceText source) {
        Obj module = vm.newModule(Sources.module(vm, source), global);
        vm.define(map(vm, global), Addresses.ofSource(vm, source.file()), module);
        return module;
    }

    static Obj map(Vm vm, Obj global) {
        return Global.part(vm, global, Global.Link.MODULES, () -> vm.create(null, null));
    }

    /** HTML's "run a module script": an exception is reported from a microtask. False if an import is missing. */
    public static boolean run(Vm vm, Obj global, Obj module) {
        Obj completion;
        try {
            vm.linkModule(module);
            completion = vm.evaluateModule(module);
        } catch (Thrown thrown) {
            if (vm.inherits(thrown.value(), vm.intrinsic(ErrorType.TYPE_ERROR.prototype()))
                    && !vm.hasOwn((Obj) thrown.value(), UNRESOLVED)) {
                return false;
            }
            completion = vm.rejectedPromise(thrown.value());
        }
        if (vm.require(completion, Promise.class).state() != Promise.State.FULFILLED) {
            vm.then(completion, Value.UNDEFINED, vm.closure(REPORT, global));
        }
        return true;
    }

    public static void importLater(Vm vm, Obj global, String referrer, ModuleRequest request, Obj promise) {
        Browser browser = Browser.of(vm);
        Import arrival = new Import(global, referrer, request, promise);
        browser.onArrival(browser.task("import of " + request.specifier(), global, arrival), Sources.FETCH_MICROS);
    }

    private record Import(Obj global, String referrer, ModuleRequest request, Obj promise) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            try {
                Obj module = resolve(vm, global, referrer, request);
                vm.linkModule(module);
                vm.then(vm.evaluateModule(module), vm.closure(NAMESPACE, promise, module), vm.rejectFunction(promise));
            } catch (Thrown thrown) {
                vm.rejectPromise(promise, thrown.value());
            }
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(global);
            tracer.text(referrer);
            request.trace(tracer);
            tracer.value(promise);
        }
    }
}
