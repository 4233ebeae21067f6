package org.loopspec.node.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.loopspec.Refusal;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;
import org.loopspec.node.modules.HarnessModules;
import org.loopspec.node.system.ProcessEnd;
import org.loopspec.node.testing.TestListener.End;
import org.loopspec.node.testing.TestListener.Status;
import org.loopspec.node.timers.Stopwatch;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Presumption;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.engine.TestSetup;
import org.loopspec.runtime.engine.WallClock;

/** The harness's {@code host} module. Its members are described in host.d.ts. */
final class HarnessHost {
    private static final Intrinsic FUNCTIONS = Intrinsic.of("harness.host", HarnessHost::declare);

    /** That a file needs nothing of the others that its runner loads. A failure in the usual run calls it in doubt. */
    static final Presumption STANDS_ALONE = new Presumption("shared");

    /** That the file's usual run has no late error; and that no test of it leaves an exit status behind. */
    private static final Presumption NO_LATE_ERROR = new Presumption("late");

    private static final Presumption NO_STATUS = new Presumption("status");

    private HarnessHost() {}

    static Obj create(Vm vm) {
        Setup setup = Embedding.of(vm).setup();
        TestSetup tests = setup.circumstances().tests().orElseThrow();
        Obj host = vm.newObject(FUNCTIONS, null);
        vm.define(host, "runner", Str.of(word(tests.runner())));
        vm.define(host, "file", Str.of(setup.file().toString()));
        vm.define(host, "setupFiles", texts(vm, tests.setupFiles().stream()));
        vm.define(
                host, "flags", texts(vm, tests.flags().stream().map(Enum::name).sorted()));
        List<Path> sharing = STANDS_ALONE.holds(vm) ? List.of() : tests.sharingFiles();
        vm.define(host, "sharingFiles", texts(vm, sharing.stream().map(Path::toString)));
        tests.timeout().ifPresent(millis -> vm.define(host, "timeout", Num.of(millis)));
        return host;
    }

    private static void declare(Declaration d) {
        d.value("epoch", Num.of(WallClock.EPOCH));
        d.method("find", 2, (vm, args) -> HarnessModules.find(vm, text(vm, args, 0), text(vm, args, 1)));
        d.method("load", 1, (vm, args) -> HarnessModules.load(vm, text(vm, args, 0)));
        d.method("provide", 2, (vm, args) -> {
            HarnessModules.provide(vm, text(vm, args, 0), args.get(1));
            return Value.UNDEFINED;
        });
        d.method("begin", 2, (vm, args) -> {
            listener(vm)
                    .ifPresent(
                            heard -> heard.began(text(vm, args, 0), args.get(1).equals(Value.TRUE)));
            return Value.UNDEFINED;
        });
        d.method("earlierEnd", 1, HarnessHost::earlierEnd);
        d.method("finish", 3, HarnessHost::finish);
        d.value("fileFails", Str.of(Harness.FILE_FAILS));
        d.method("failFile", 2, HarnessHost::failFile);
        d.method("done", 0, (vm, args) -> {
            listener(vm).ifPresent(TestListener::done);
            return Value.UNDEFINED;
        });
        d.method("watch", 2, (vm, args) -> {
            Stopwatch.watch(vm, args.count() == 0 ? 0 : (long) vm.toNumber(args.get(0)), args.get(1));
            return Value.UNDEFINED;
        });
        d.method("context", 0, (vm, args) -> vm.asyncContext());
        d.method("setContext", 1, (vm, args) -> {
            vm.setAsyncContext(args.get(0));
            return Value.UNDEFINED;
        });
        d.method("refuse", 1, (vm, args) -> {
            throw refusal(vm, text(vm, args, 0) + " is not modelled");
        });
    }

    private static Value earlierEnd(Vm vm, Args args) {
        Optional<End> end = listener(vm).flatMap(heard -> heard.earlierEnd(text(vm, args, 0)));
        if (end.isEmpty()) {
            return Value.UNDEFINED;
        }
        Obj result = vm.newObject();
        vm.define(result, "status", Str.of(word(end.get().status())));
        vm.define(result, "reason", Str.of(end.get().reason()));
        return result;
    }

    /** The test that questions are about ends the process: with status 1 and its error if it failed, else with 0. */
    private static Value finish(Vm vm, Args args) {
        String name = text(vm, args, 0);
        End end = new End(Status.valueOf(text(vm, args, 1).toUpperCase(Locale.ROOT)), text(vm, args, 2));
        Embedding host = Embedding.of(vm);
        List<Path> sharing = host.setup().circumstances().tests().orElseThrow().sharingFiles();
        if (listener(vm).isPresent()
                && end.status() == Status.FAILED
                && sharing.size() > 1
                && sharing.contains(host.setup().file())) {
            STANDS_ALONE.refute(vm);
        }
        listener(vm).ifPresent(heard -> heard.finished(name, end));
        if (listener(vm).isPresent() || !host.setup().circumstances().test().equals(Optional.of(name))) {
            return Value.UNDEFINED;
        }
        throw exit(host, end);
    }

    /** A fault of the usual run is reported once, at the end of the file. Any other is the searched test's. */
    private static Value failFile(Vm vm, Args args) {
        Presumption absent = text(vm, args, 0).equals("error") ? NO_LATE_ERROR : NO_STATUS;
        if (listener(vm).isPresent()) {
            absent.refute(vm);
        } else if (absent.holds(vm)) {
            throw exit(Embedding.of(vm), new End(Status.FAILED, text(vm, args, 1)));
        }
        return Value.UNDEFINED;
    }

    private static RuntimeException exit(Embedding host, End end) {
        if (end.status() == Status.REFUSED) {
            return new Refusal(Refusal.Kind.UNSUPPORTED, end.reason(), Place.HOST);
        }
        if (end.status() == Status.FAILED) {
            host.print(Event.Output.STDERR, end.reason() + "\n");
        }
        return new ProcessEnd(Ending.exited(end.status() == Status.FAILED ? 1 : 0));
    }

    /** It is no {@code NotModelled}, since Node's library would not help. */
    private static Refusal refusal(Vm vm, String reason) {
        Place caller = vm.callStack().stream()
                .map(Embedding::placeOf)
                .filter(Place::isKnown)
                .findFirst()
                .orElse(Place.HOST);
        return new Refusal(Refusal.Kind.UNSUPPORTED, reason, caller);
    }

    private static Optional<TestListener> listener(Vm vm) {
        return Embedding.of(vm).environment() instanceof TestListener heard ? Optional.of(heard) : Optional.empty();
    }

    private static String text(Vm vm, Args args, int position) {
        return vm.toText(args.get(position));
    }

    private static Obj texts(Vm vm, Stream<String> texts) {
        return vm.newArray(texts.map(Str::of).toList());
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
