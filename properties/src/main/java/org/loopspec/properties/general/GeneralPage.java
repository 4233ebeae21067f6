package org.loopspec.properties.general;

import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Environment;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Site;
import org.loopspec.loop.browser.Agent;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.browser.BrowserOperations;
import org.loopspec.loop.browser.BrowserProgram;
import org.loopspec.loop.browser.BrowserState;
import org.loopspec.loop.browser.Point;
import org.loopspec.loop.browser.Port;
import org.loopspec.loop.browser.RunningTask;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.loop.browser.Timers;
import org.loopspec.properties.general.Move.Position;
import org.loopspec.properties.monitors.Ledger;
import org.loopspec.properties.programs.Construct;

/** The most general program of one page, with no workers. */
final class GeneralPage extends GeneralProgram<BrowserOperations> implements BrowserProgram {
    private static final Site HERE = Site.host("any program");
    private static final Port PORT = new Port(1, Agents.MAIN, true, false);
    private static final int REALM = 0;
    private static final int URGENT = 4;
    private static final int BACKGROUND = 0;

    /** Delays after clamping. The rules ask only which of two is the longer. */
    private static final List<Integer> DELAYS = List.of(0, 5);

    private final BrowserLoop loop;
    private Completion completion = Completion.RETURNED;
    private @Nullable Environment environment;

    GeneralPage(BrowserLoop loop, Scope scope) {
        super(scope);
        this.loop = loop;
    }

    @Override
    List<LoopState> starts() {
        return List.of(BrowserState.start(new Anything("main script"), FreeClock.INSTANCE));
    }

    @Override
    LoopState advance(LoopState state, Environment listener, long mostSteps) {
        environment = listener;
        return loop.advance((BrowserState) state, this, listener, Option.none(), mostSteps);
    }

    @Override
    LoopState stateOf(BrowserOperations operations) {
        return operations.state();
    }

    @Override
    void offerMoves(Position at) {
        Agent page = ((BrowserState) at.loop()).agents().moving();
        boolean ticks = page.running().exists(task -> task.repeat().isDefined());
        boolean hasRoom = at.ledger().entries().size() + (ticks ? 1 : 0) < scope.bound();
        if (hasRoom) {
            offerNewCallbacks(at);
        }
        at.ledger().entries().forEach(entry -> offerChanges(at, entry));
        for (RunningTask.NextTick tick : page.running().flatMap(RunningTask::repeat)) {
            change(
                    at,
                    Construct.CLEAR_TIMER,
                    ops -> ops.timers().clear(tick.timer().task().callback()));
        }
        finish(at, null, ops -> {});
        boolean mayPause = page.control().head() == Point.CHECKPOINT;
        if (!Anything.isReport(page.stack().head()) && hasRoom) {
            finishAs(at, Construct.THROW, new Completion(Option.some(Anything.report("error event")), Option.none()));
        }
        if (mayPause && hasRoom && page.later().isEmpty()) {
            finishAs(at, null, new Completion(Option.none(), Option.some(new Anything("listener"))));
        }
    }

    /** A nesting level only lengthens a delay that is shorter than any interval's here, so all levels are alike. */
    @Override
    Position canonical(Position position) {
        BrowserState state = (BrowserState) position.loop();
        Agent page = state.agents().moving();
        boolean isNested = page.running().exists(task -> task.nesting() > 0)
                || page.timers().inOrderOfStart().exists(timer -> timer.nesting() > 0);
        return isNested ? new Position(state.withoutNesting(), position.ledger()) : position;
    }

    private void finishAs(Position at, @Nullable Construct construct, Completion how) {
        completion = how;
        finish(at, construct, ops -> {});
        completion = Completion.RETURNED;
    }

    private void offerNewCallbacks(Position at) {
        queue(at, Construct.PROMISE, 0, "microtask", BrowserOperations::queueMicrotask);
        for (int delay : DELAYS) {
            Timers.Kind kind = new Timers.Kind(REALM, Timers.Purpose.SET_TIMEOUT, delay);
            queue(
                    at,
                    Construct.TIMEOUT,
                    delay,
                    "timer",
                    (ops, it) -> ops.timers().after(kind, it, HERE));
        }
        queue(at, Construct.INTERVAL, 5, "timer", (ops, it) -> ops.timers().set(REALM, it, 5, true, HERE));
        queue(at, Construct.WINDOW_MESSAGE, 0, "message", (ops, it) -> ops.queueTask(TaskSource.POSTED_MESSAGE, it));
        queue(at, Construct.PORT_MESSAGE, 0, "message", (ops, it) -> ops.ports().post(PORT, it));
        queue(at, Construct.URGENT_TASK, 0, "user-blocking task", (ops, it) -> ops.queueScheduled(it, URGENT));
        queue(at, Construct.BACKGROUND_TASK, 0, "background task", (ops, it) -> ops.queueScheduled(it, BACKGROUND));
        queue(at, Construct.IDLE, 0, "idle callback", (ops, it) -> ops.frames().requestIdle(it));
        queue(
                at,
                Construct.FRAME,
                0,
                "frame callback",
                (ops, it) -> ops.frames().requestFrame(REALM, it));
        queue(at, Construct.FETCH, 0, "response", (ops, it) -> ops.request(it, 0));
        queue(at, Construct.REJECT, 0, "rejection", BrowserOperations::rejected);
    }

    private void offerChanges(Position at, Ledger.Entry entry) {
        Callback it = entry.callback();
        switch (entry.list()) {
            case TIMER -> change(at, Construct.CLEAR_TIMER, ops -> ops.timers().clear(it));
            case FRAME -> change(at, Construct.CANCEL_FRAME, ops -> ops.frames().cancelFrame(REALM, it));
            case IDLE -> change(at, null, ops -> ops.frames().cancelIdle(it));
            case URGENT_TASK, BACKGROUND_TASK -> change(at, null, ops -> ops.cancelTask(TaskSource.SCHEDULER, it));
            case TASK -> change(at, Construct.HANDLE, ops -> ops.rejectionHandled(it));
            default -> {}
        }
    }

    @Override
    public Completion run(Callback callback, BrowserOperations operations) {
        perform(operations);
        return completion;
    }

    @Override
    public void release(Callback effect, BrowserOperations operations) {
        throw new IllegalStateException("a page with no workers sends nothing");
    }

    @Override
    public Callback notifyAbout(io.vavr.collection.List<Callback> rejections, BrowserOperations operations) {
        return new Anything("unhandledrejection event");
    }

    @Override
    public Option<Callback> click(int index) {
        return Option.none();
    }

    @Override
    public boolean isHidden() {
        return false;
    }

    @Override
    public Demand demand(BrowserOperations operations) {
        return Demand.NONE;
    }

    /** Every frame paints something. */
    @Override
    public Option<Callback> render(Stage stage, BrowserOperations operations) {
        if (stage == Stage.PAINT && environment != null) {
            environment.emit(new Event.Noted(Screen.TOPIC, "anything"));
        }
        return Option.none();
    }
}
