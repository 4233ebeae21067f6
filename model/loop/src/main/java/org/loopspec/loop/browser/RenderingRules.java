package org.loopspec.loop.browser;

import static org.loopspec.loop.browser.Point.FRAME_CALLBACKS;
import static org.loopspec.loop.browser.Point.FRAME_EVENTS;
import static org.loopspec.loop.browser.Point.FRAME_LAYOUT;
import static org.loopspec.loop.browser.Point.FRAME_PAINT;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Consumer;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.Rule;
import org.loopspec.loop.browser.BrowserProgram.Demand;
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

    static Rule<BrowserStep> paintAlone() {
        return Rule.of(
                        "paint-alone",
                        Point.SELECT,
                        RenderingRules::paint,
                        UPDATE,
                        "A frame paints what changed. It calls no code, so it is no choice: it comes when it usually does.")
                .when(s -> s.agents().exists(agent -> isPaintDue(s, agent)));
    }

    static List<Rule<BrowserStep>> rules() {
        return List.of(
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
                        "Style and layout are calculated from the latest values, resize observers are called, and intersections are queued."),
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
        begin(s, FRAME_EVENTS, FRAME_CALLBACKS, FRAME_LAYOUT, FRAME_PAINT);
    }

    static void beginWithPaint(BrowserStep s) {
        begin(s, FRAME_EVENTS, FRAME_LAYOUT, FRAME_PAINT, FRAME_CALLBACKS);
    }

    private static void begin(BrowserStep s, Point... stages) {
        TaskRules.begin(s);
        s.agent.frames = s.agent.frames.beginning(s.time.readWall(Site.host("a frame")));
        s.agent.visit(stages);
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
        Demand demand = s.agent.frames.hasRequests() ? Demand.OBSERVABLE : s.program.demand(s);
        if (s.agent.frames.next().isEmpty() && demand != Demand.NONE) {
            long soonest = Math.max(s.began().micros(), spacing.map(Due::micros).getOrElse(0L));
            long usual = (soonest / micros + 1) * micros;
            if (demand == Demand.OBSERVABLE && hasOpportunities(s)) {
                List<Moment> from = spacing.toList().prepend(s.began().moment());
                Due due = new Due(from, s.turnStart().plus(micros / 1000 + 1), usual, true);
                s.agent.frames = s.agent.frames.expecting(s.waiting(FRAME, due));
            } else if (!s.program.isHidden()) {
                s.agent.frames =
                        s.agent.frames.paintingAt(s.agent.frames.paintMicros().orElse(Option.some(usual)));
            }
        }
        if (s.agent.frames.next().isDefined()
                || spacing.exists(
                        moment -> s.time.surely(moment.notAfter(s.time.now().moment())))) {
            s.agent.frames = s.agent.frames.forgettingLast();
        }
    }

    /** A symbolic clock has no usual time, so there the paint waits until all else is done. */
    private static boolean isPaintDue(BrowserStep s, AgentDraft agent) {
        return agent.running.isEmpty()
                && agent.frames
                        .paintMicros()
                        .exists(micros -> s.time.clock().isConcrete()
                                ? micros < Selection.usualMicros(s)
                                : s.chosen().isEmpty());
    }

    private static void paint(BrowserStep s) {
        s.agent = s.agents().find(agent -> isPaintDue(s, agent)).get();
        s.agent.frames = s.agent.frames.paintingAt(Option.none());
        s.program.render(Stage.PAINT, s);
    }

    private static boolean hasOpportunities(BrowserStep s) {
        return !s.program.isHidden()
                || (s.has(Deviation.BACKGROUND_MAY_RENDER) && s.follows(Policy.BACKGROUND_TABS_RENDER));
    }
}
