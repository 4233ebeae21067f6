package org.loopspec.loop.browser;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.Scenario;
import org.loopspec.loop.Site;

/** A page whose callbacks are Java lambdas. */
final class ScriptedPage implements BrowserProgram {
    static final BrowserLoop HTML = BrowserLoop.standard();
    static final BrowserLoop REAL = BrowserLoop.real();
    static final Site HERE = Site.host("a test");

    /** A callback that is logged by name, unless it has none. */
    record Job(String name, Function<BrowserOperations, Completion> body) implements Callback {
        @Override
        public Label label() {
            return new Label("job", name, Place.HOST);
        }
    }

    private final boolean hidden;
    private final List<Job> clicks;
    private Estimates estimates = Estimates.SOONEST;
    private Demand demand = Demand.NONE;

    private ScriptedPage(boolean hidden, List<Job> clicks) {
        this.hidden = hidden;
        this.clicks = clicks;
    }

    static Scenario page(BrowserLoop loop, Consumer<BrowserOperations> script, Job... clicks) {
        return scenario(loop, script, () -> new ScriptedPage(false, List.of(clicks)));
    }

    static ScriptedPage blank() {
        return new ScriptedPage(false, List.empty());
    }

    static Scenario hiddenPage(BrowserLoop loop, Consumer<BrowserOperations> script) {
        return scenario(loop, script, () -> new ScriptedPage(true, List.empty()));
    }

    private static Scenario scenario(
            BrowserLoop loop, Consumer<BrowserOperations> script, Supplier<ScriptedPage> pages) {
        return new Scenario(
                clock -> BrowserState.start(job("", script), clock),
                policies -> {
                    ScriptedPage page = pages.get();
                    page.estimates = policies.estimates();
                    return (state, environment, horizon, steps) ->
                            loop.advance((BrowserState) state, page, environment, horizon, steps);
                },
                Option.none());
    }

    static Job job(String name) {
        return job(name, s -> {});
    }

    static Job job(String name, Consumer<BrowserOperations> body) {
        return new Job(name, s -> {
            body.accept(s);
            return Completion.RETURNED;
        });
    }

    static Job timer(BrowserOperations s, long delay, Job job) {
        s.timers().set(0, job, delay, false, HERE);
        return job;
    }

    static void changeScreen(BrowserOperations s) {
        ((ScriptedPage) s.draft().program).demand = Demand.PAINT;
    }

    /** Gives the next frame an event to fire and an observer to call. */
    static void resize(BrowserOperations s) {
        ((ScriptedPage) s.draft().program).demand = Demand.OBSERVABLE;
    }

    static void busyWait(BrowserOperations s, long millis) {
        s.time().busyWait(s.time().readWall(HERE).plus(millis), HERE);
    }

    @Override
    public Completion run(Callback callback, BrowserOperations step) {
        Job job = (Job) callback;
        if (!job.name.isEmpty()) {
            step.draft().environment.emit(new Event.Noted("job", job.name));
        }
        return job.body.apply(step);
    }

    @Override
    public void release(Callback effect, BrowserOperations step) {
        run(effect, step);
    }

    @Override
    public Callback notifyAbout(List<Callback> rejections, BrowserOperations step) {
        return job(rejections.map(rejection -> rejection.label().name()).mkString("+"));
    }

    @Override
    public Option<Callback> click(int index) {
        return Option.narrow(clicks.drop(index).headOption());
    }

    @Override
    public Estimates estimates() {
        return estimates;
    }

    @Override
    public boolean isHidden() {
        return hidden;
    }

    @Override
    public Demand demand(BrowserOperations step) {
        return demand;
    }

    @Override
    public Option<Callback> render(Stage stage, BrowserOperations step) {
        if (stage == Stage.PAINT && demand != Demand.NONE) {
            demand = Demand.NONE;
            step.draft().environment.emit(new Event.Noted(Scenario.UNOBSERVABLE, "paint"));
        }
        return Option.when(demand == Demand.OBSERVABLE, job(stage == Stage.EVENTS ? "event" : "observer"));
    }
}
