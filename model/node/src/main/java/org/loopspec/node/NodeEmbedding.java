package org.loopspec.node;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Heap;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.ModuleRequest;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Time;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.loop.node.NodeOperations;
import org.loopspec.loop.node.NodeProgram;
import org.loopspec.loop.node.NodeState;
import org.loopspec.loop.node.Requests;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.node.library.BufferPool;
import org.loopspec.node.library.Library;
import org.loopspec.node.library.LibraryChoice;
import org.loopspec.node.library.NodeLibrary;
import org.loopspec.node.modules.BuiltinModules;
import org.loopspec.node.modules.ModuleLoader;
import org.loopspec.node.process.Failures;
import org.loopspec.node.process.Lifecycle;
import org.loopspec.node.process.ProcessEnv;
import org.loopspec.node.process.StandardStreams;
import org.loopspec.node.process.Warnings;
import org.loopspec.node.system.Costs;
import org.loopspec.node.system.NodeHost;
import org.loopspec.node.system.ProcessEnd;
import org.loopspec.node.worker.Threads;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.NeverReturns;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.engine.Task;

/** Runs the callbacks that Node's loop calls, and hands the loop what they schedule. */
public final class NodeEmbedding extends Embedding implements NodeProgram, NodeHost, Library.Host, Threads.Host {
    private final NodeLoop loop;
    private final boolean module;
    private final @Nullable NodeLibrary library;
    private @Nullable NodeOperations step;
    private boolean printed;

    NodeEmbedding(
            Setup setup, NodeLoop loop, boolean module, @Nullable NodeLibrary library, Heap heap, Driver environment) {
        super(setup, heap, environment);
        this.loop = loop;
        this.module = module;
        this.library = library;
    }

    @Override
    public @Nullable NodeLibrary library() {
        return library;
    }

    @Override
    public NodeOperations step() {
        return requireNonNull(step);
    }

    @Override
    public Obj global() {
        return vm().intrinsic(NodeGlobals.GLOBAL);
    }

    @Override
    public Value builtinModule(String specifier) {
        return BuiltinModules.find(vm(), specifier);
    }

    @Override
    public LoopState advance(LoopState state, long mostSteps) {
        return loop.advance(
                (NodeState) state, this, environment(), setup().circumstances().horizon(), mostSteps);
    }

    @Override
    public Callback entry() {
        return Entry.task(module);
    }

    @Override
    public Completion run(Callback callback, NodeOperations running) {
        return inThread(running, () -> run((Task) callback, running));
    }

    private <T> T inThread(NodeOperations running, Supplier<T> work) {
        step = running;
        return running.agent() == Agents.MAIN ? work.get() : Threads.inWorker(vm(), running.agent(), work);
    }

    private Completion run(Task task, NodeOperations running) {
        printed = false;
        try {
            task.run(vm());
            return Completion.RETURNED;
        } catch (Thrown thrown) {
            // Before Node 24, a microtask's async context has ended when its error is reported.
            boolean keepsContext =
                    vm().engine().since(24) || !task.label().kind().equals("microtask");
            return new Completion.Threw(
                    Failures.reportOf(thrown).inContext(keepsContext ? thrown.context() : Value.UNDEFINED));
        } catch (ProcessEnd end) {
            return new Completion.Ended(end.ending());
        } catch (NotModelled lack) {
            throw LibraryChoice.startAgain(vm(), lack);
        } finally {
            vm().setAsyncContext(Value.UNDEFINED);
            if (time().clock() instanceof ConcreteClock) {
                spend(running.isBeforeTheLoop() ? Costs.BEFORE_THE_LOOP : Costs.CALLBACK);
            }
            if (printed) {
                spend(Costs.AFTER_PRINT);
            }
        }
    }

    @Override
    public Callback beforeExit() {
        return Lifecycle.BEFORE_EXIT;
    }

    @Override
    public Callback exit() {
        return Lifecycle.EXIT;
    }

    @Override
    public int exitStatus(NodeOperations running) {
        return inThread(running, () -> Lifecycle.exitCode(vm(), 0) & 0xFF);
    }

    @Override
    public void release(Callback effect, NodeOperations running) {
        step = running;
        ((Task) effect).run(vm());
    }

    @Override
    public void ended(Ending how, NodeOperations running) {
        step = running;
        Threads.ended(vm(), running.agent(), how.status());
    }

    @Override
    public void prepareThread() {
        Entry.prepare(vm());
    }

    @Override
    public void runMain(String file, @Nullable String text) {
        Entry.runInWorker(vm(), file, text);
    }

    @Override
    public Time time() {
        return requireNonNull(step).time();
    }

    @Override
    public void print(Event.Output output, String text) {
        spend(Costs.print(vm().engine()));
        printed = true;
        if (!Threads.isMain(vm())) {
            sampled("when a worker writes straight to a descriptor");
        }
        super.print(output, text);
    }

    @Override
    public boolean logsUnread(Event.Output output) {
        return environment().ignoresText() && StandardStreams.isDirect(vm(), output);
    }

    @Override
    public void log(Event.Output output, String text) {
        StandardStreams.log(vm(), output, text);
    }

    @Override
    public void emitWarning(Obj warning) {
        Warnings.emit(vm(), warning);
    }

    @Override
    public void reportException(Value error) {
        nextTick(new Task(label("rethrow", Value.UNDEFINED), new Failures.Rethrow(error)));
    }

    @Override
    public void queueMicrotask(Task task) {
        NodeHost.loop(vm()).queueMicrotask(task);
    }

    @Override
    public void nextTick(Task task) {
        if (!Lifecycle.isExiting(vm())) {
            NodeHost.loop(vm()).nextTick(task.inCurrentContext(vm()));
        }
    }

    @Override
    public void afterTimeout(long millis, Task task) {
        NodeHost.loop(vm())
                .timers()
                .start(
                        task,
                        (double) Math.max(1, millis),
                        false,
                        false,
                        site(task.label().kind()));
    }

    @Override
    public void onArrival(Task task, int usualMicros) {
        NodeHost.loop(vm()).request(Requests.Kind.SOCKET_REQUEST, task, usualMicros);
    }

    /** Node takes up a new {@code process.env.TZ} at once. */
    @Override
    public String timeZone() {
        return ProcessEnv.find(vm(), "TZ").orElse("UTC");
    }

    @Override
    public @Nullable Value stackFormatter(Obj error, @Nullable Value programs) {
        if (library == null) {
            return programs;
        }
        Obj stacks = Library.require(vm(), "loopspec/stacks");
        Value formatter = vm().invoke(stacks, "formatterOf", error, programs == null ? Value.UNDEFINED : programs);
        return formatter.isUndefined() ? null : formatter;
    }

    @Override
    public void spinsForever() {
        if (!NodeHost.loop(vm()).isAlone()) {
            // The other threads go on, and may terminate this one.
            throw new ProcessEnd(Ending.STARVED);
        }
        throw new NeverReturns();
    }

    @Override
    public void promiseRejected(Obj promise) {
        Failures.rejected(vm(), promise);
    }

    @Override
    public void rejectionHandled(Obj promise) {
        Failures.handled(vm(), promise);
    }

    @Override
    public Obj resolveModule(Vm vm, String referrer, ModuleRequest request) {
        return ModuleLoader.resolveModule(vm, referrer, request);
    }

    @Override
    public void importDynamically(Vm vm, String referrer, ModuleRequest request, Obj promise) {
        ModuleLoader.importDynamically(vm, referrer, request, promise);
    }

    @Override
    public void initializeImportMeta(Vm vm, String file, Obj meta) {
        ModuleLoader.initializeImportMeta(vm, file, meta);
    }

    @Override
    public void noteOffsetRead(Obj buffer, int offset) {
        BufferPool.noteOffsetRead(vm(), buffer, offset);
    }
}
