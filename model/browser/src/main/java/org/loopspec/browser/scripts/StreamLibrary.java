package org.loopspec.browser.scripts;

import java.util.List;
import org.loopspec.browser.dom.tree.ResourceTable;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.program.Program;
import org.loopspec.runtime.engine.Embedding;

/** The Streams standard, which is written as modules of JavaScript. A realm loads them when it first needs a stream. */
public final class StreamLibrary {
    private static final String PREFIX = "browser:streams/";
    private static final List<String> GLOBALS = Tokens.split("ReadableStream ReadableStreamDefaultReader"
            + " ReadableStreamDefaultController WritableStream WritableStreamDefaultWriter"
            + " WritableStreamDefaultController TransformStream TransformStreamDefaultController TextDecoderStream"
            + " TextEncoderStream CountQueuingStrategy ByteLengthQueuingStrategy");

    /** What {@code host.js} gets as {@code import.meta}. */
    private static final Intrinsic HOST = Intrinsic.of("browser.streamsHost", d -> {
        d.enumerable();
        d.method("deferred", 0, StreamLibrary::deferred);
        d.method("resolved", 1, (vm, args) -> vm.promiseResolve(args.get(0)));
        d.method("upon", 3, (vm, args) -> vm.then((Obj) args.get(0), args.get(1), args.get(2)));
        d.method("invoke", 2, (vm, args) -> vm.call(args.get(0), args.get(1), args.from(2)))
                .passingFrom(2);
        d.method("markHandled", 1, (vm, args) -> {
            vm.markHandled((Obj) args.get(0));
            return Value.UNDEFINED;
        });
        d.method("assume", 1, (vm, args) -> {
            Embedding.of(vm).assumed(vm.toText(args.get(0)));
            return Value.UNDEFINED;
        });
        d.method("refuse", 1, (vm, args) -> {
            throw vm.notModelled(vm.toText(args.get(0)));
        });
    });

    private StreamLibrary() {}

    /** Each global is an accessor until it is first used. */
    public static void declare(Declaration d) {
        for (String name : GLOBALS) {
            d.accessor(
                            name,
                            (vm, args) -> replace(vm, args, name, export(vm, name)),
                            (vm, args) -> replace(vm, args, name, args.get(0)))
                    .attributes(Property.CONFIGURABLE);
        }
    }

    /** Something that {@code index.js} exports, in the running realm. */
    public static Value export(Vm vm, String name) {
        Obj index = module(vm, "./index.js");
        vm.linkModule(index);
        vm.evaluateModule(index);
        return vm.get(vm.namespace(index), name);
    }

    public static boolean includes(String file) {
        return file.startsWith(PREFIX);
    }

    public static void initializeImportMeta(Vm vm, Obj meta) {
        vm.copyProperties(meta, vm.intrinsic(HOST), List.of());
    }

    /** The module that one of the library's imports names. */
    public static Obj module(Vm vm, String specifier) {
        String name = specifier.substring("./".length());
        Obj global = Browser.of(vm).global();
        Obj loaded = Modules.map(vm, global);
        if (!vm.has(loaded, PREFIX + name)) {
            Program program = Browser.of(vm)
                    .setup()
                    .files()
                    .compiled(PREFIX + name, () -> Program.module(PREFIX + name, text(name), vm.engine()));
            vm.define(loaded, PREFIX + name, vm.newModule(program, global));
        }
        return (Obj) vm.get(loaded, PREFIX + name);
    }

    private static String text(String name) {
        return ResourceTable.text("/org/loopspec/browser/streams/" + name);
    }

    private static Value replace(Vm vm, Args args, String name, Value value) {
        vm.define(Global.receiver(vm, args), name, value, Property.METHOD);
        return value;
    }

    private static Value deferred(Vm vm, Args args) {
        Obj promise = vm.newPromise();
        Obj deferred = vm.create(null, null);
        vm.define(deferred, "promise", promise);
        vm.define(deferred, "resolve", vm.resolveFunction(promise));
        vm.define(deferred, "reject", vm.rejectFunction(promise));
        return deferred;
    }
}
