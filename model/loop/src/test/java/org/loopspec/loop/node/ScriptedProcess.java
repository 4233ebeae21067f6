package org.loopspec.loop.node;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Function;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.Policies;
import org.loopspec.loop.Scenario;
import org.loopspec.loop.Site;

/** A Node program whose callbacks are Java lambdas. */
final class ScriptedProcess implements NodeProgram {
    static final Site HERE = Site.host("a test");

    /** A callback that is logged by name, unless it has none. */
    record Job(String name, Function<NodeOperations, Completion> body) implements Callback {
        @Override
        public Label label() {
            return new Label("job", name, Place.HOST);
        }
    }

    private final Job entry;
    private final Policies policies;
    private Job beforeExit = job("");
    private Job exit = job("");
    private int status;
    private Consumer<NodeOperations> workerEnd = s -> {};

    private ScriptedProcess(Job entry, Policies policies) {
        this.policies = policies;
        this.entry = entry;
    }

    static Scenario node(int version, Consumer<NodeOperations> script) {
        return scenario(NodeLoop.of(version), false, job("", script));
    }

    static Scenario scenario(NodeLoop loop, boolean module, Job entry) {
        return new Scenario(
                clock -> NodeState.start(module, clock),
                policies -> {
                    ScriptedProcess process = new ScriptedProcess(entry, policies);
                    return (state, environment, horizon, steps) ->
                            loop.advance((NodeState) state, process, environment, horizon, steps);
                },
                Option.none());
    }

    static Job job(String name) {
        return job(name, s -> {});
    }

    static Job job(String name, Consumer<NodeOperations> body) {
        return new Job(name, s -> {
            body.accept(s);
            return Completion.RETURNED;
        });
    }

    /** A job that queues a tick, named like itself with a prime. */
    static Job ticking(String name) {
        return job(name, s -> s.nextTick(job(name + "'")));
    }

    /** A job that throws after its body. A listener catches the error. */
    static Job throwing(String name, Consumer<NodeOperations> body) {
        return new Job(name, s -> {
            body.accept(s);
            return new Completion.Threw(job("caught"));
        });
    }

    /** A body that does something else each time, and nothing once it has done all. */
    @SafeVarargs
    static Consumer<NodeOperations> inTurn(Consumer<NodeOperations>... bodies) {
        Iterator<Consumer<NodeOperations>> rest = List.of(bodies).iterator();
        return s -> (rest.hasNext() ? rest.next() : (Consumer<NodeOperations>) t -> {}).accept(s);
    }

    static Job timeout(NodeOperations s, int delay, Job job) {
        s.timers().start(job, delay, false, true, HERE);
        return job;
    }

    static Job interval(NodeOperations s, int delay, Job job) {
        s.timers().start(job, delay, true, true, HERE);
        return job;
    }

    static Job unref(NodeOperations s, Job timer) {
        s.timers().reference(timer, false, HERE);
        return timer;
    }

    static void clearSelf(NodeOperations s) {
        s.timers().clear(s.current().stack().head());
    }

    static void trip(NodeOperations s, int usualMicros, Job job) {
        s.request(
                Requests.Kind.TRIP,
                job,
                start -> ((ScriptedProcess) s.draft().program).policies.tripEnd(s.time(), start, usualMicros));
    }

    static void busyWait(NodeOperations s, long millis) {
        s.time().busyWait(s.time().readWall(HERE).plus(millis), HERE);
    }

    static void onExit(NodeOperations s, Job beforeExit, Job exit, int status) {
        ScriptedProcess process = (ScriptedProcess) s.draft().program;
        process.beforeExit = beforeExit;
        process.exit = exit;
        process.status = status;
    }

    static void onWorkerEnd(NodeOperations s, Consumer<NodeOperations> body) {
        ((ScriptedProcess) s.draft().program).workerEnd = body;
    }

    @Override
    public void release(Callback effect, NodeOperations loop) {
        run(effect, loop);
    }

    @Override
    public void ended(Ending how, NodeOperations loop) {
        workerEnd.accept(loop);
    }

    @Override
    public Callback entry() {
        return entry;
    }

    @Override
    public Completion run(Callback callback, NodeOperations step) {
        Job job = (Job) callback;
        if (!job.name.isEmpty()) {
            step.draft().environment.emit(new Event.Noted("job", job.name));
        }
        return job.body.apply(step);
    }

    @Override
    public Callback beforeExit() {
        return beforeExit;
    }

    @Override
    public Callback exit() {
        return exit;
    }

    @Override
    public int exitStatus(NodeOperations loop) {
        return status;
    }
}
