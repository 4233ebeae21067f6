package org.loopspec.loop.browser;

import static org.loopspec.loop.browser.Point.FRAME_CALLBACKS;
import static org.loopspec.loop.browser.Point.FRAME_EVENTS;
import static org.loopspec.loop.browser.Point.FRAME_LAYOUT;
import static org.loopspec.loop.browser.Point.FRAME_PAINT;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Consumer;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Callback;
import org.loopspec.loop.ChoicePoint;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.Rule;
import org.loopspec.loop.Site;
import org.loopspec.loop.browser.BrowserProgram.Demand;
import org.loopspec.loop.browser.BrowserProgram.Stage;
import org.loopspec.loop.time.Moment;

/** A frame: one task that runs the frame callbacks, then calculates style and layout, then paints. */
final class RenderingRules {
    private static final String UPDATE = "HTML, update the rendering";
    private static final String CALLBACKS = "HTML, run the animation frame callbacks";
    private static final Callback FRAME = () -> new Label("a frame", "", Place.HOST);

    /** The whole milliseconds between frames: a display refreshes 60 times a second. */
    private static final int PERIOD = 16;

    private static final int BACKGROUND_PERIOD = 1000;

    static final Rule<BrowserDraft> UPDATE_RENDERING = Rule.<BrowserDraft>of(
                    "update-rendering", Point.SELECT, RenderingRules::begin, UPDATE)
            .when(TaskRules.from(TaskSource.RENDERING));

    static final Rule<BrowserDraft> PAINT_ALONE = Rule.of("paint-alone", Point.SELECT, RenderingRules::paint, UPDATE)
            .when(s -> s.chosen.isEmpty() && s.agents().exists(agent -> isPaintDue(s, agent)));

    private RenderingRules() {}

    /** The stages of a frame belong to the documents, which may make choices. */
    static List<ChoicePoint<BrowserDraft>> choicePoints() {
        return List.of(ChoicePoint.at(FRAME_EVENTS), ChoicePoint.at(FRAME_LAYOUT), ChoicePoint.at(FRAME_PAINT));
    }

    static List<Rule<BrowserDraft>> rules() {
        return List.of(
                stage("frame-events", FRAME_EVENTS, Stage.EVENTS),
                Rule.of("frame-callback", FRAME_CALLBACKS, RenderingRules::callback, CALLBACKS)
                        .when(s -> s.agent.frames.due().isDefined()),
                Rule.of("frame-snapshot", FRAME_CALLBACKS, RenderingRules::snapshot, CALLBACKS)
                        .when(s -> s.agent.frames.following().isDefined()),
                Rule.of("frame-callbacks-done", FRAME_CALLBACKS, RenderingRules::endCallbacks, CALLBACKS),
                stage("style-and-layout", FRAME_LAYOUT, Stage.LAYOUT),
                stage("paint", FRAME_PAINT, Stage.PAINT));
    }

    private static Rule<BrowserDraft> stage(String name, Point point, Stage stage) {
        Consumer<BrowserDraft> effect = s -> {
            s.agent.goOn();
            s.program.render(stage, s.operations).forEach(callback -> s.call(TaskSource.RUNNING_TASK, callback));
        };
        return Rule.of(name, point, effect, UPDATE);
    }

    private static void begin(BrowserDraft s) {
        begin(s, FRAME_EVENTS, FRAME_CALLBACKS, FRAME_LAYOUT, FRAME_PAINT);
    }

    static void beginWithPaint(BrowserDraft s) {
        begin(s, FRAME_EVENTS, FRAME_LAYOUT, FRAME_PAINT, FRAME_CALLBACKS);
    }

    private static void begin(BrowserDraft s, Point... stages) {
        TaskRules.begin(s);
        s.agent.frames = s.agent.frames.beginning(s.time.readWall(Site.host("a frame")));
        s.agent.visit(stages);
    }

    private static void snapshot(BrowserDraft s) {
        s.agent.frames = s.agent.frames.at(s.agent.frames.following().get());
    }

    private static void callback(BrowserDraft s) {
        Frames frames = s.agent.frames;
        Callback callback = frames.due().get();
        s.agent.frames = frames.remove(frames.snapshot().realm(), callback);
        s.call(TaskSource.RENDERING, callback);
    }

    private static void endCallbacks(BrowserDraft s) {
        s.agent.frames = s.agent.frames.at(Frames.Snapshot.NONE);
        s.agent.goOn();
    }

    /**
     * Looks ahead to the next rendering opportunity, if a frame would do anything. The display's phase is unknown, so
     * it comes within one period, but no sooner than one period after the last. Skipping it is lag.
     */
    static void expectFrame(BrowserDraft s) {
        int period = s.program.isHidden() ? BACKGROUND_PERIOD : PERIOD;
        Option<Moment> spacing = s.agent.frames.last().map(last -> last.plus(period));
        Demand demand = s.agent.frames.hasRequests() ? Demand.OBSERVABLE : s.program.demand(s.operations);
        if (s.agent.frames.next().isEmpty() && demand != Demand.NONE) {
            long soonest =
                    Math.max(s.began().micros(), spacing.map(Moment::micros).getOrElse(0L));
            long expected = s.estimates.frame(soonest, s.program.isHidden());
            if (demand == Demand.OBSERVABLE && hasOpportunities(s)) {
                List<Moment> from = spacing.toList().prepend(s.began().moment());
                Readiness due = new Readiness(from, s.turnStart().plus(period + 1), expected, true);
                s.agent.frames = s.agent.frames.expecting(s.waiting(FRAME, due));
            } else if (!s.program.isHidden()) {
                s.agent.frames =
                        s.agent.frames.paintingAt(s.agent.frames.paintMicros().orElse(Option.some(expected)));
            }
        }
        if (s.agent.frames.next().isDefined()
                || spacing.exists(
                        moment -> s.time.surely(moment.notAfter(s.time.now().moment())))) {
            s.agent.frames = s.agent.frames.forgettingLast();
        }
    }

    /** Whether a frame that only paints comes before any task is chosen, as it can on a concrete clock. */
    static boolean isPaintNext(BrowserDraft s) {
        return s.time.clock().isConcrete() && s.agents().exists(agent -> isPaintDue(s, agent));
    }

    /** A symbolic clock cannot be compared with an estimate, so there the paint waits until all else is done. */
    private static boolean isPaintDue(BrowserDraft s, AgentDraft agent) {
        return agent.running.isEmpty()
                && agent.frames
                        .paintMicros()
                        .exists(micros ->
                                s.time.clock().isConcrete() ? micros < Selection.estimate(s) : s.chosen.isEmpty());
    }

    private static void paint(BrowserDraft s) {
        s.agent = s.agents().find(agent -> isPaintDue(s, agent)).get();
        s.agent.frames = s.agent.frames.paintingAt(Option.none());
        s.program.render(Stage.PAINT, s.operations);
    }

    private static boolean hasOpportunities(BrowserDraft s) {
        return !s.program.isHidden()
                || (s.has(Deviation.BACKGROUND_MAY_RENDER)
                        && s.operations.follows(BrowserPolicy.BACKGROUND_TABS_RENDER));
    }
}
