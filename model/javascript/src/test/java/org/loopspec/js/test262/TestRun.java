package org.loopspec.js.test262;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.loopspec.js.Engine;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Heap;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.StandardGlobals;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBuffers;
import org.loopspec.js.embedding.Embedder;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.embedding.ModuleRequest;
import org.loopspec.js.program.Program;
import org.loopspec.js.promise.Reaction;
import org.loopspec.js.stop.Stop;
import org.loopspec.js.stop.SyntaxFailure;

/** One run of one test in a fresh heap, with the host that test262 asks for. */
final class TestRun implements Embedder {
    private static final long FUEL = 30_000_000;
    private static final Map<Path, Program> HARNESS = new HashMap<>();

    private static final Intrinsic HOOKS = Intrinsic.of("$262", d -> {
        d.method("detachArrayBuffer", 1, (vm, args) -> {
            ArrayBuffers.detach(vm, (Obj) args.get(0));
            return Value.UNDEFINED;
        });
        d.method("evalScript", 1, (vm, args) -> {
            try {
                return vm.runScript(
                        Program.script("evalScript", vm.toText(args.get(0)), vm.engine()),
                        ((TestRun) vm.embedder()).global);
            } catch (SyntaxFailure failure) {
                throw vm.syntaxError(failure.toString());
            }
        });
        d.unmodelled("createRealm", "gc", "agent");
    });
    private static final Intrinsic GLOBAL = Intrinsic.of("test262 global", d -> {
        StandardGlobals.declare(d);
        d.value("$262", HOOKS);
        d.method("print", 1, (vm, args) -> {
            ((TestRun) vm.embedder()).printed.append(vm.toText(args.get(0)));
            return Value.UNDEFINED;
        });
    });

    /** The harness tries these on every typed array if they exist, which would have all such tests refused. */
    private static final String HIDE_OPTIONAL = " delete ArrayBuffer.prototype.resize;";

    private final Vm vm;
    private final Obj global;
    private final Deque<Job> jobs = new ArrayDeque<>();
    private final Map<Path, Obj> modules = new HashMap<>();
    private final StringBuilder printed = new StringBuilder();

    TestRun(Engine engine) {
        vm = new Vm(Heap.empty(engine), this);
        vm.setFuel(FUEL);
        vm.setTranslationThreshold(Integer.getInteger("translateAfter", vm.translationThreshold()));
        global = vm.newGlobal(GLOBAL);
    }

    Verdict run(TestFile test, String prologue, Path harness) {
        try {
            execute(test, prologue, harness);
            if (test.has("async") && !printed.toString().equals("Test262:AsyncTestComplete")) {
                return Verdict.fail("printed: " + printed);
            }
            return ended(test, "", "no error");
        } catch (SyntaxFailure failure) {
            return ended(test, "SyntaxError", failure.toString());
        } catch (Thrown thrown) {
            String name = vm.nameOf(vm.peekData(thrown.value(), Str.CONSTRUCTOR));
            String shown = name + ": " + vm.peekData(thrown.value(), Str.of("message")) + " at " + thrown.site();
            return test.expectsEarlyError() || name.isEmpty() ? Verdict.fail(shown) : ended(test, name, shown);
        } catch (Stop stop) {
            return new Verdict(Verdict.Kind.REFUSED, String.valueOf(stop.getMessage()));
        } catch (RuntimeException | StackOverflowError | AssertionError bug) {
            return Verdict.fail("bug: " + bug + " "
                    + Arrays.stream(bug.getStackTrace()).limit(3).toList());
        }
    }

    private static Verdict ended(TestFile test, String error, String account) {
        return error.equals(test.expectedError()) ? Verdict.PASS : Verdict.fail(account);
    }

    private void execute(TestFile test, String prologue, Path harness) {
        if (!test.list("features").contains("resizable-arraybuffer")
                && test.harness().contains("testTypedArray.js")) {
            vm.runScript(Program.script("prelude", HIDE_OPTIONAL, vm.engine()), global);
        }
        for (String name : test.harness()) {
            vm.runScript(
                    HARNESS.computeIfAbsent(harness.resolve(name), path -> script(TestFile.read(path), "")), global);
        }
        if (test.has("module")) {
            vm.react(evaluate(module(test.path())), new Step((ran, error) -> {
                if (!ran) {
                    throw vm.thrown(error);
                }
            }));
        } else {
            vm.runScript(script(test, prologue), global);
        }
        while (!jobs.isEmpty()) {
            jobs.remove().run(vm);
        }
    }

    private Program script(TestFile file, String prologue) {
        return Program.script(file.path().toString(), prologue + file.text(), vm.engine());
    }

    private Obj evaluate(Obj module) {
        vm.linkModule(module);
        return vm.evaluateModule(module);
    }

    private Obj module(Path file) {
        return modules.computeIfAbsent(file.normalize(), path -> {
            if (!path.toString().endsWith(".js") || !Files.isRegularFile(path)) {
                throw vm.notModelled("a module that is not a JavaScript file");
            }
            return vm.newModule(
                    Program.module(path.toString(), TestFile.read(path).text(), vm.engine()), global);
        });
    }

    @Override
    public Obj resolveModule(Vm running, String referrer, ModuleRequest request) {
        return module(Path.of(referrer).resolveSibling(request.specifier()));
    }

    @Override
    public void importDynamically(Vm running, String referrer, ModuleRequest request, Obj promise) {
        vm.await(Value.UNDEFINED, new Step((fulfilled, result) -> {
            try {
                Obj module = resolveModule(vm, referrer, request);
                vm.react(evaluate(module), new Step((ran, error) -> {
                    if (ran) {
                        vm.resolvePromise(promise, vm.namespace(module));
                    } else {
                        vm.rejectPromise(promise, error);
                    }
                }));
            } catch (Thrown thrown) {
                vm.rejectPromise(promise, thrown.value());
            } catch (SyntaxFailure failure) {
                vm.rejectPromise(promise, vm.newError(ErrorType.SYNTAX_ERROR, failure.toString()));
            }
        }));
    }

    @Override
    public void enqueueMicrotask(Job job) {
        jobs.add(job);
    }

    @Override
    public Value now() {
        return Num.of(1_700_000_000_000L);
    }

    @Override
    public double random() {
        return 0.5;
    }

    /** Java code as a reaction. A run is never forked, so there is nothing to trace. */
    private record Step(BiConsumer<Boolean, Value> action) implements Reaction {
        @Override
        public void react(Vm vm, boolean fulfilled, Value result) {
            action.accept(fulfilled, result);
        }

        @Override
        public Job.Description describe(Vm vm, boolean fulfilled) {
            return new Job.Description(Job.Kind.CALLBACK, null);
        }

        @Override
        public void trace(Tracer tracer) {}
    }
}
