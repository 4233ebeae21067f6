package org.loopspec.node.process;

import java.nio.file.Path;
import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Engine;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;
import org.loopspec.js.promise.OptionalWaits;
import org.loopspec.loop.Ending;
import org.loopspec.node.fs.Disk;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.library.Library;
import org.loopspec.node.system.NodeHost;
import org.loopspec.node.system.ProcessEnd;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.SampledNumber;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.Validate;

/** {@code process}. It shows nothing of the real machine: its environment has only what was passed, and its platform is Linux. */
public final class ProcessObject {
    public static final Intrinsic OBJECT = Intrinsic.of("process", ProcessObject::declare);

    /** The listeners that Node itself adds. */
    private static final Intrinsic LISTENERS = Intrinsic.of("process._events", d -> {
        d.inherits(null);
        d.enumerable();
        d.method("newListener", 1, ProcessObject::listenerAdded);
        d.method("removeListener", 1, (vm, args) -> Value.UNDEFINED);
        d.method("warning", 1, (vm, args) -> Warnings.print(vm, args.get(0)));
    });

    private static final Intrinsic RELEASE = Intrinsic.of("process.release", d -> {
        d.enumerable();
        d.value("name", Str.of("node"));
        d.unmodelled("lts", "sourceUrl", "headersUrl");
    });
    private static final Intrinsic ARGV = Intrinsic.of("process.argv", d -> d.array());
    private static final Intrinsic EXEC_ARGV = Intrinsic.of("process.execArgv", d -> d.array());
    private static final Intrinsic VERSIONS = Intrinsic.of("process.versions", d -> {
        d.enumerable();
        d.value("node", Str.of(version(d.engine())));
        d.unmodelled("v8 uv modules openssl zlib icu napi ares brotli cldr nghttp2 tz unicode".split(" "));
    });

    private ProcessObject() {}

    /** Only a proof leaves it open, since stored schedules fix the reading here. */
    private static Value uptime(Vm vm) {
        Value millis = Embedding.of(vm).wallClock().monotonic();
        return vm.operate(Operator.DIVIDE, vm.embedder().makesOpaqueText() ? millis : vm.settle(millis), Num.of(1000));
    }

    private static void declare(Declaration d) {
        d.inherits(EventEmitter.PROTOTYPE);
        d.tag("process");
        d.enumerable();
        d.method("nextTick", 1, ProcessObject::nextTick).passingFrom(1);
        d.method("exit", 1, ProcessObject::exit);
        d.accessor("exitCode", (vm, args) -> Lifecycle.exitCode(vm), (vm, args) -> setExitCode(vm, args.get(0)));
        d.getter("_exiting", (vm, args) -> Bool.of(Lifecycle.isExiting(vm)));
        d.method("emitWarning", 4, (vm, args) -> Warnings.emitWarning(vm, args));
        d.lazy("stdout", () -> StandardStreams.OUT);
        d.lazy("stderr", () -> StandardStreams.ERR);
        d.lazy("hrtime", () -> Clocks.HRTIME);
        d.method("uptime", 0, (vm, args) -> uptime(vm));
        d.method("cwd", 0, (vm, args) -> Str.of(cwd(vm).toString()));
        d.getter("argv", (vm, args) -> argv(vm));
        d.value("pid", new SampledNumber("process.pid", 1));
        d.method("getBuiltinModule", 1, (vm, args) -> NodeHost.of(vm).builtinModule(vm.toText(args.get(0))))
                .since(20);
        d.lazy("env", () -> ProcessEnv.OBJECT);
        d.value("_events", LISTENERS);
        d.value("_eventsCount", Num.of(3));
        d.value("release", RELEASE);
        d.method("memoryUsage", 0, (vm, args) -> memoryUsage(vm));
        d.value("execArgv", EXEC_ARGV);
        d.value("versions", VERSIONS);
        d.value("version", Str.of("v".concat(version(d.engine()))));
        d.value("platform", Str.of("linux"));
        d.value("arch", Str.of("x64"));
        d.value("title", Str.of("node"));
        d.value("argv0", Str.of("node"));
        d.value("domain", Value.NULL);
        if (!d.engine().since(23)) {
            d.unmodelled("assert");
        }
        if (d.engine().since(26)) {
            d.unmodelled("addUncaughtExceptionCaptureCallback");
        }

        d.unmodelled(
                ("abort allowedNodeEnvironmentFlags availableMemory binding chdir config constrainedMemory cpuUsage"
                                + " debugPort dlopen execPath execve features finalization getActiveResourcesInfo getegid geteuid"
                                + " getgid getgroups getuid hasUncaughtExceptionCaptureCallback initgroups kill loadEnvFile"
                                + " mainModule moduleLoadList openStdin ppid reallyExit ref report resourceUsage"
                                + " setSourceMapsEnabled setUncaughtExceptionCaptureCallback setegid seteuid setgid setgroups"
                                + " setuid sourceMapsEnabled stdin threadCpuUsage umask unref _fatalException _getActiveHandles"
                                + " _getActiveRequests _linkedBinding _rawDebug _tickCallback")
                        .split(" "));
    }

    /** Whether the program may have added a listener, or replaced {@code emit}. */
    static boolean isTouched(Vm vm) {
        return !vm.isPristine(OBJECT) || !vm.isPristine(LISTENERS);
    }

    private static Value listenerAdded(Vm vm, Args args) {
        if (args.get(0).equals(Str.of("multipleResolves")) && !vm.engine().since(25)) {
            throw vm.notModelled("the multipleResolves event");
        }
        if (args.get(0) instanceof Str event && event.text().startsWith("SIG")) {
            OptionalWaits.mayNeverCall(vm, args.get(1));
        }
        return Value.UNDEFINED;
    }

    private static Obj memoryUsage(Vm vm) {
        Obj usage = vm.newObject();
        for (String field : List.of("rss", "heapTotal", "heapUsed", "external", "arrayBuffers")) {
            vm.define(usage, field, new SampledNumber("process.memoryUsage()", 1 << 22));
        }
        return usage;
    }

    /** The releases that the model is checked against. */
    private static String version(Engine engine) {
        return switch (engine.version()) {
            case 10 -> "10.22.0";
            case 20 -> "20.20.2";
            case 22 -> "22.22.3";
            case 24 -> "24.16.0";
            default -> "26.10.0";
        };
    }

    public static Path cwd(Vm vm) {
        return Disk.workingFolder(vm);
    }

    private static Obj argv(Vm vm) {
        Obj argv = vm.intrinsic(ARGV);
        if (vm.isPristine(ARGV)) {
            vm.append(argv, Str.of("node"));
            vm.append(argv, Str.of(Embedding.of(vm).setup().file().toString()));
            Embedding.of(vm).setup().circumstances().arguments().forEach(word -> vm.append(argv, Str.of(word)));
        }
        return argv;
    }

    private static Value nextTick(Vm vm, Args args) {
        Obj callback = Validate.function(vm, args.get(0), "callback");
        if (!Lifecycle.isExiting(vm)) {
            Embedding host = Embedding.of(vm);
            host.nextTick(Task.calling(host.label("tick", callback), callback, args.from(1)));
        }
        return Value.UNDEFINED;
    }

    private static Value exit(Vm vm, Args args) {
        if (vm.engine().since(20) ? args.count() > 0 : !args.get(0).isNullish()) {
            setExitCode(vm, args.get(0));
        }
        if (!Lifecycle.isExiting(vm)) {
            Lifecycle.emitExit(vm, vm.toBoolean(Lifecycle.exitCode(vm)) ? Lifecycle.exitCode(vm) : Num.of(0));
        }
        if (Library.isOn(vm)) {
            // Packages that clean up at exit replace it.
            return vm.invoke(vm.intrinsic(OBJECT), "reallyExit", Num.of(Lifecycle.exitCode(vm, 0)));
        }
        throw new ProcessEnd(Ending.exited(Lifecycle.exitCode(vm, 0) & 0xFF));
    }

    private static Value setExitCode(Vm vm, Value code) {
        Value checked = Value.UNDEFINED;
        if (vm.engine().since(20) && !code.isNullish()) {
            boolean numeric = code instanceof Str text && text.length() > 0 && !Double.isNaN(vm.toNumber(text));
            Value number = numeric ? Num.of(vm.toNumber(code)) : code;
            checked = Num.of(Validate.integer(vm, number, "code", -Num.MAX_SAFE_INTEGER, Num.MAX_SAFE_INTEGER));
        }
        Lifecycle.setExitCode(vm, vm.engine().since(22) ? checked : code);
        return Value.UNDEFINED;
    }
}
