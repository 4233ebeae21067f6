package org.loopspec.loop.browser;

import io.vavr.collection.List;
import io.vavr.collection.Set;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Environment;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.Impossible;
import org.loopspec.loop.time.Site;
import org.loopspec.loop.time.Zone;

/** A page whose callbacks are Java lambdas, and every order in which a loop can call them. */
final class ScriptedPage implements BrowserProgram, Environment {
    static final Site HERE = Site.host("a test");

    /** A callback that is logged by name, unless it has none. */
    record Job(String name, Function<BrowserStep, Completion> body) implements Callback {
        @Override
        public Label label() {
            return new Label("job", name, Place.HOST);
        }
    }

    private final java.util.List<Integer> choices;
    private final Deque<java.util.List<Integer>> untried;
    private final java.util.List<String> log = new ArrayList<>();
    private int made;
    private boolean dirty;

    private ScriptedPage(java.util.List<Integer> choices, Deque<java.util.List<Integer>> untried) {
        this.choices = new ArrayList<>(choices);
        this.untried = untried;
    }

    static Job job(String name) {
        return job(name, s -> {});
    }

    static Job job(String name, Consumer<BrowserStep> body) {
        return new Job(name, s -> {
            body.accept(s);
            return Completion.RETURNED;
        });
    }

    static Job timer(BrowserStep s, long delay, Job job) {
        TimerOperations.set(s, 0, job, delay, false, HERE);
        return job;
    }

    static void changeScreen(BrowserStep s) {
        ((ScriptedPage) s.program).dirty = true;
    }

    /** The logs of all runs, with the names in each joined by spaces. */
    static Set<String> orders(BrowserLoop loop, long lag, Consumer<BrowserStep> script) {
        Deque<java.util.List<Integer>> untried = new ArrayDeque<>();
        untried.push(java.util.List.of());
        Set<String> logs = TreeSet.empty();
        while (!untried.isEmpty()) {
            logs = logs.addAll(new ScriptedPage(untried.pop(), untried).run(loop, Zone.start(lag, false), script));
        }
        return logs;
    }

    private Option<String> run(BrowserLoop loop, Clock clock, Consumer<BrowserStep> script) {
        try {
            BrowserState state = BrowserState.start(job("", script), clock);
            while (state.ending().isEmpty()) {
                state = loop.step(state, this, this, Option.none());
            }
            return Option.some(String.join(" ", log));
        } catch (Impossible tooMuchLag) {
            return Option.none();
        }
    }

    @Override
    public int choose(Choice choice) {
        if (made == choices.size()) {
            for (int option = 1; option < choice.size(); option++) {
                untried.push(List.ofAll(choices).append(option).asJava());
            }
            choices.add(0);
        }
        return choices.get(made++);
    }

    @Override
    public void emit(Event event) {}

    @Override
    public Completion run(Callback callback, BrowserStep step) {
        Job job = (Job) callback;
        if (!job.name.isEmpty()) {
            log.add(job.name);
        }
        return job.body.apply(step);
    }

    @Override
    public void release(Callback effect, BrowserStep step) {
        run(effect, step);
    }

    @Override
    public Callback notifyAbout(List<Callback> rejections, BrowserStep step) {
        return job(rejections.map(rejection -> rejection.label().name()).mkString("+"));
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
    public Demand demand(BrowserStep step) {
        return dirty ? Demand.PAINT : Demand.NONE;
    }

    @Override
    public Option<Callback> render(Stage stage, BrowserStep step) {
        if (stage == Stage.PAINT && dirty) {
            dirty = false;
            log.add("paint");
        }
        return Option.none();
    }
}
