package org.loopspec.node.bindings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Key;
import org.loopspec.js.LazyProperty;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.json.Json;
import org.loopspec.js.program.Program;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.node.library.Binding;
import org.loopspec.node.library.Library;
import org.loopspec.node.modules.BuiltinModules;
import org.loopspec.node.modules.ModuleLoader;
import org.loopspec.node.process.ProcessObject;
import org.loopspec.node.timers.Timeouts;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.SampledNumber;
import org.loopspec.runtime.engine.StandIns;

/** The model's side of bootstrap.js, which our own files of the library reach as {@code internalBinding('loopspec')}. */
public final class Bootstrap {
    private static final Intrinsic HOST = Intrinsic.of("library.host", Bootstrap::declare);

    private Bootstrap() {}

    /** Sets the library up. It is the first thing that a run does. */
    public static void run(Vm vm, Obj global) {
        Obj host = vm.copyOf(HOST);
        vm.define(host, "global", global);
        Library.start(vm, global, host, vm.intrinsic(ProcessObject.OBJECT));
    }

    private static void declare(Declaration d) {
        d.method("exists", 1, (vm, args) -> Bool.of(exists(vm, name(vm, args))));
        d.method("resolve", 1, (vm, args) -> Str.of(resolve(vm, name(vm, args))));
        d.method(
                "compile", 1, (vm, args) -> instantiate(vm, args, Library.of(vm).module(name(vm, args))));
        d.method(
                "compileBinding",
                1,
                (vm, args) -> instantiate(vm, args, Library.of(vm).binding(name(vm, args))));
        d.method("data", 1, (vm, args) -> {
            String text = Library.of(vm).text(name(vm, args));
            return text == null ? vm.newObject() : Json.parse(vm, text);
        });
        d.method("main", 0, (vm, args) -> ModuleLoader.main(vm));
        d.method("builtin", 1, (vm, args) -> {
            Intrinsic kept = BuiltinModules.keptUnderLibrary(name(vm, args));
            return kept == null ? Value.UNDEFINED : vm.intrinsic(kept);
        });
        d.method("modelled", 1, (vm, args) -> {
            Intrinsic binding = Bindings.named(name(vm, args));
            return binding == null ? vm.newObject() : vm.copyOf(binding);
        });
        d.method("refusing", 3, (vm, args) -> Refusing.function(vm, name(vm, args), args.get(1), args.get(2)));
        d.method("lacks", 2, (vm, args) -> Bool.of(lacks(vm, (Obj) args.get(0), vm.toKey(args.get(1)))));
        d.method("privateSymbol", 1, (vm, args) -> vm.newPrivateName(name(vm, args)));
        d.method("defineLazily", 3, (vm, args) -> {
            new LazyProperty((Obj) args.get(0), vm.toKey(args.get(1)), args.get(2)).define(vm);
            return Value.UNDEFINED;
        });
        d.method("sample", 2, (vm, args) -> new SampledNumber(name(vm, args), Binding.integer(vm, args, 1)));
        d.method("sampled", 1, (vm, args) -> {
            Embedding.of(vm).sampled(name(vm, args));
            return Value.UNDEFINED;
        });
        d.method("standIn", 2, (vm, args) -> {
            StandIns.note(vm, vm.toText(args.get(1)), name(vm, args));
            return args.get(1);
        });
        d.method("refuse", 1, (vm, args) -> {
            throw vm.notModelled(name(vm, args));
        });
        d.method("isCalledFrom", 1, (vm, args) -> {
            return Bool.of(
                    vm.callStack().stream().anyMatch(frame -> frame.file().startsWith(name(vm, args))));
        });
        d.method("isProgramAt", 1, Bootstrap::isProgramAt);
        d.method("startTimeout", 5, Bootstrap::startTimeout);
    }

    private static String name(Vm vm, Args args) {
        return vm.toText(args.get(0));
    }

    private static boolean exists(Vm vm, String id) {
        return Library.of(vm).text("lib/".concat(id).concat(".js")) != null;
    }

    /** The packages that Node carries name the library's files as a program does, and each other without a folder. */
    private static String resolve(Vm vm, String request) {
        String id = request.startsWith(Embedding.HOST_FILE) ? request.substring(Embedding.HOST_FILE.length()) : request;
        if (exists(vm, id)) {
            return id;
        }
        if (exists(vm, "internal/deps/".concat(id))) {
            return "internal/deps/".concat(id);
        }
        throw vm.notModelled("the module node:" + id + ", which this Node does not hand over,");
    }

    private static Value instantiate(Vm vm, Args args, @Nullable Program body) {
        return body == null ? Value.UNDEFINED : vm.instantiate(body, (Obj) vm.get(args.thisValue(), "global"));
    }

    /** It takes what the constructor of Node's {@code Timeout} takes. */
    private static Value startTimeout(Vm vm, Args args) {
        Value[] arguments = args.get(2).isUndefined() ? new Value[0] : vm.elementsOf(args.get(2));
        Obj timeout = Timeouts.start(vm, args.get(0), args.get(1), vm.toBoolean(args.get(3)), arguments);
        return Timeouts.reference(vm, timeout, vm.toBoolean(args.get(4)));
    }

    /** Whether the frame so many calls below the running one is the program's, and not the library's. */
    private static Value isProgramAt(Vm vm, Args args) {
        int depth = Binding.integer(vm, args, 0);
        List<Site> frames = vm.callStack(null, depth + 1);
        return Bool.of(frames.size() > depth && !frames.get(depth).isHost());
    }

    /** Whether an object of the model has no such member, or one that is not modelled. */
    private static boolean lacks(Vm vm, Obj object, Key key) {
        try {
            return vm.getOwnProperty(object, key) == null;
        } catch (NotModelled unmodelled) {
            return true;
        }
    }
}
