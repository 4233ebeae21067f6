package org.loopspec.js;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.loopspec.js.embedding.Embedder;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.embedding.ModuleRequest;
import org.loopspec.js.program.Program;
import org.loopspec.js.promise.Promise;
import org.loopspec.js.stop.Limits;

/** The least host that runs a file: {@code console.log} of primitives, {@code now()}, a microtask queue, and modules beside it. */
class Shell implements Embedder {
    private static final Intrinsic CONSOLE = Intrinsic.of("shell console", d -> d.method("log", 0, Shell::log));
    private static final Intrinsic GLOBAL = Intrinsic.of("shell global", d -> {
        StandardGlobals.declare(d);
        d.value("console", CONSOLE);
        d.method("now", 0, (vm, args) -> vm.embedder().now());
    });

    final Vm vm;
    final Obj global;
    final Deque<Job> jobs = new ArrayDeque<>();
    private final StringBuilder output = new StringBuilder();
    private final Map<Path, Obj> modules = new HashMap<>();

    Shell(Engine engine) {
        vm = new Vm(Heap.empty(engine), this);
        global = vm.newGlobal(GLOBAL);
    }

    /** Runs files, and prints their output. */
    public static void main(String[] files) throws Exception {
        for (String file : files) {
            Shell shell = new Shell(Engine.node(Integer.getInteger("node", 24)));
            try {
                onLargeStack(() -> shell.runFile(Path.of(file)));
            } finally {
                System.out.print(shell.output);
            }
        }
    }

    /** Runs a task on as much stack as the language's limits assume. */
    static <T> T onLargeStack(java.util.concurrent.Callable<T> task) throws Exception {
        FutureTask<T> future = new FutureTask<>(task);
        new Thread(null, future, "shell", Limits.STACK_BYTES).start();
        try {
            return future.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof Exception cause ? cause : e;
        }
    }

    /** Runs a module if the name ends in .mjs, and otherwise a function body as Node does. Gives all output so far. */
    String runFile(Path file) {
        try {
            if (file.toString().endsWith(".mjs")) {
                Obj module = module(file);
                vm.linkModule(module);
                Promise evaluation = vm.require(vm.evaluateModule(module), Promise.class);
                drain();
                if (evaluation.state() == Promise.State.REJECTED) {
                    throw vm.thrown(evaluation.result());
                }
            } else {
                Program body = Program.functionBody(file.toString(), read(file), List.of(), vm.engine());
                vm.call(vm.instantiate(body, global), vm.newObject());
            }
        } catch (Thrown thrown) {
            output.append("Uncaught ")
                    .append(vm.describe(thrown.value()))
                    .append(" at ")
                    .append(thrown.site());
        }
        return drain();
    }

    /** Runs a classic script, but not its microtasks. */
    Value runScript(String text) {
        return vm.runScript(Program.script("test.js", text, vm.engine()), global);
    }

    /** Runs a function's body, so that its variables are not globals, but not its microtasks. */
    Value runBody(String text) {
        return vm.call(vm.instantiate(Program.functionBody("test.js", text, List.of(), vm.engine()), global), global);
    }

    /** Runs all microtasks, and gives all output so far. */
    String drain() {
        while (!jobs.isEmpty()) {
            jobs.remove().run(vm);
        }
        return output.toString();
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Value log(Vm vm, Args args) {
        StringJoiner line = new StringJoiner(" ", "", "\n");
        for (Value value : args.list()) {
            line.add(vm.toText(value));
        }
        ((Shell) vm.embedder()).output.append(line);
        vm.noteHostEffect();
        return Value.UNDEFINED;
    }

    private Obj module(Path file) {
        return modules.computeIfAbsent(
                file.normalize(),
                path -> vm.newModule(Program.module(path.toString(), read(path), vm.engine()), global));
    }

    @Override
    public Obj resolveModule(Vm running, String referrer, ModuleRequest request) {
        return module(Path.of(referrer).resolveSibling(request.specifier()));
    }

    @Override
    public void enqueueMicrotask(Job job) {
        jobs.add(job);
    }

    @Override
    public Value now() {
        return Num.of(0);
    }

    @Override
    public double random() {
        return 0;
    }
}
