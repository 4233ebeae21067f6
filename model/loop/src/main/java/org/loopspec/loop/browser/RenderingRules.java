package org.loopspec.loop.browser;

import static org.loopspec.loop.browser.Point.FRAME_CALLBACKS;
import static org.loopspec.loop.browser.Point.FRAME_EVENTS;
import static org.loopspec.loop.browser.Point.FRAME_INTERSECTIONS;
import static org.loopspec.loop.browser.Point.FRAME_LAYOUT;
import static org.loopspec.loop.browser.Point.FRAME_PAINT;
import static org.loopspec.loop.browser.Point.FRAME_START;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Consumer;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.Rule;
import org.loopspec.loop.browser.BrowserProgram.Stage;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Site;

/** A frame: one task that runs the frame callbacks, then calculates style and layout, then paints. */
final class RenderingRules {
    private static final String UPDATE = "HTML, update the rendering";
    private static final String CALLBACKS = "HTML, run the animation frame callbacks";
    private static final Callback FRAME = () -> new Label("a frame", "", Place.HOST);

    /** The display refreshes 60 times a second. */
    private static final int REFRESH_MICROS = 16_667;

    private static final int BACKGROUND_MICROS = 1_000_000;

    private RenderingRules() {}

    static Rule<BrowserStep> update() {
        return Rule.of(
                "update-rendering",
                Point.SELECT,
                RenderingRules::begin,
                UPDATE,
                "The browser takes a rendering opportunity, as a task like any other.");
    }

    static List<Rule<BrowserStep>> rules() {
        return List.of(
                Rule.of(
                                "early-style",
                                FRAME_START,
                                RenderingRules::recalculateEarly,
                                "CSS Transitions, starting of transitions",
                                "Style was recalculated before the frame, which a browser may do at any time.")
                        .when(RenderingRules::recalculatesEarly),
                Rule.<BrowserStep>of(
                        "frame-starts",
                        FRAME_START,
                        s -> s.agent.go(),
                        UPDATE,
                        "Changes to style since the last frame have yet to be seen."),
                stage("frame-events", FRAME_EVENTS, Stage.EVENTS, "Scroll and transition events fire."),
                Rule.of(
                                "frame-callback",
                                FRAME_CALLBACKS,
                                RenderingRules::callback,
                                CALLBACKS,
                                "The snapshot's next callback is called, with the frame's timestamp.")
                        .when(s -> s.agent.frames.due().isDefined()),
                Rule.of(
                                "frame-snapshot",
                                FRAME_CALLBACKS,
                                RenderingRules::snapshot,
                                CALLBACKS,
                                "A document's frame callbacks are listed; one that is requested from now on waits a frame.")
                        .when(s -> s.agent.frames.following().isDefined()),
                Rule.of(
                        "frame-callbacks-done",
                        FRAME_CALLBACKS,
                        RenderingRules::endCallbacks,
                        CALLBACKS,
                        "Every frame callback of this frame has run."),
                stage(
                        "style-and-layout",
                        FRAME_LAYOUT,
                        Stage.LAYOUT,
                        "Style and layout are calculated from the latest values, and resize observers are called."),
                stage(
                        "intersections",
                        FRAME_INTERSECTIONS,
                        Stage.INTERSECTIONS,
                        "Changed intersections are queued for a later task."),
                stage("paint", FRAME_PAINT, Stage.PAINT, "The screen shows the page as it is now."));
    }

    private static Rule<BrowserStep> stage(String name, Point point, Stage stage, String sentence) {
        Consumer<BrowserStep> effect = s -> {
            s.agent.go();
            s.program.render(stage, s).forEach(callback -> s.call(Source.RUNNING_TASK, callback));
        };
        return Rule.of(name, point, effect, UPDATE, sentence);
    }

    private static void begin(BrowserStep s) {
        begin(s, FRAME_START, FRAME_EVENTS, FRAME_CALLBACKS, FRAME_LAYOUT, FRAME_INTERSECTIONS, FRAME_PAINT);
    }

    static void beginWithPaint(BrowserStep s) {
        begin(s, FRAME_EVENTS, FRAME_LAYOUT, FRAME_INTERSECTIONS, FRAME_PAINT, FRAME_CALLBACKS);
    }

    private static void begin(BrowserStep s, Point... stages) {
        TaskRules.begin(s);
        s.agent.frames = s.agent.frames.beginning(s.time.readWall(Site.host("a frame")));
        s.agent.visit(stages);
    }

    /** Only a frame callback can tell, since the frame itself recalculates style right after them. */
    private static boolean recalculatesEarly(BrowserStep s) {
        Choice choice = Choice.of(
                "style", 2, 0, option -> "style is " + (option == 1 ? "" : "not ") + "recalculated before the frame");
        return s.agent.frames.hasRequests() && s.program.isStyleStale(s) && s.environment.decide(choice) == 1;
    }

    private static void recalculateEarly(BrowserStep s) {
        s.program.recalculateStyle(s);
        s.agent.go();
    }

    private static void snapshot(BrowserStep s) {
        s.agent.frames = s.agent.frames.at(s.agent.frames.following().get());
    }

    private static void callback(BrowserStep s) {
        Frames frames = s.agent.frames;
        Callback callback = frames.due().get();
        s.agent.frames = frames.remove(frames.snapshot().realm(), callback);
        s.call(Source.RENDERING, callback);
    }

    private static void endCallbacks(BrowserStep s) {
        s.agent.frames = s.agent.frames.at(Frames.Snapshot.NONE);
        s.agent.go();
    }

    /**
     * Looks ahead to the next rendering opportunity, if a frame would do anything. The display's phase is unknown, so
     * it comes within one period, but no sooner than one period after the last. Skipping it is lag.
     */
    static void expectFrame(BrowserStep s) {
        int micros = s.program.isHidden() ? BACKGROUND_MICROS : REFRESH_MICROS;
        Option<Moment> spacing = s.agent.frames.last().map(last -> last.plus(micros / 1000));
        if (s.agent.frames.next().isEmpty() && isNeeded(s) && hasOpportunities(s)) {
            List<Moment> from = spacing.toList().prepend(s.began().moment());
            long soonest = spacing.fold(
                    s.began()::micros,
                    moment -> Math.max(Due.micros(moment), s.began().micros()));
            Due due = new Due(from, s.turnStart().plus(micros / 1000 + 1), (soonest / micros + 1) * micros, true);
            s.agent.frames = s.agent.frames.expecting(s.waiting(FRAME, due));
        }
        if (s.agent.frames.next().isDefined()
                || spacing.exists(
                        moment -> s.time.surely(moment.notAfter(s.time.now().moment())))) {
            s.agent.frames = s.agent.frames.forgettingLast();
        }
    }

    private static boolean isNeeded(BrowserStep s) {
        return s.agent.frames.hasRequests() || s.program.needsRendering(s);
    }

    private static boolean hasOpportunities(BrowserStep s) {
        return !s.program.isHidden()
                || (s.has(Deviation.BACKGROUND_MAY_RENDER) && s.follows(Policy.BACKGROUND_TABS_RENDER));
    }
}
