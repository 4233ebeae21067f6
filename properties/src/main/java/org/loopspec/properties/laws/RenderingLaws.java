package org.loopspec.properties.laws;

import static org.loopspec.loop.browser.TaskSource.RENDERING;
import static org.loopspec.properties.laws.Hosts.BROWSERS;
import static org.loopspec.properties.programs.Construct.STYLE;

import java.util.List;
import org.loopspec.properties.monitors.Act;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.monitors.Waitlist;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Job;

/** Frames: their callbacks, and the paint that follows them. */
final class RenderingLaws {
    static final Law FRAME_CALLBACKS_KEEP_ORDER = Law.named(
                    "frame-callbacks-keep-order", BROWSERS, "Frame callbacks run in the order of request.")
            .always(
                    "two frame callbacks wait together",
                    Invariant.firstInFirstOut(Waitlist.FRAME, "a frame callback passes an older one"));

    static final Law A_FRAME_IS_ONE_TASK = Law.named(
                    "a-frame-is-one-task",
                    BROWSERS,
                    "Frame callbacks that are requested together run in one frame, with no task or paint between them.")
            .whenever(
                    "one callback requests two",
                    run -> run.racesAmong(RenderingLaws::isFrameCallback)
                            .filter(race -> race.sharesOrigin() && race.first().wasCalled()))
            .require(
                    (run, race) -> !paintsBetween(run, race.first().time(), race.time())
                            && run.callAfter(race.first().time(), job -> job.isMacrotask() && !isFrameCallback(job))
                                    .filter(task -> task.time() < race.time())
                                    .isEmpty(),
                    "something comes between two callbacks of a frame");

    static final Law FRAME_CALLBACKS_PRECEDE_PAINT = Law.named(
                    "frame-callbacks-precede-paint",
                    BROWSERS,
                    "A frame callback that is requested outside a frame runs before the next paint.")
            .always(
                    "a task requests a frame",
                    Invariant.at(
                                    Act.class,
                                    (memory, act) -> memory.watches(Waitlist.FRAME)
                                            && (act instanceof Act.Paints
                                                    || (act instanceof Act.Calls call && memory.watches(call))))
                            .require(
                                    (memory, act) -> act instanceof Act.Calls,
                                    "the screen is painted before a frame callback that a task requested")
                            .watching(
                                    (memory, list) -> list == Waitlist.FRAME && memory.phase() != Waitlist.FRAME,
                                    Invariant.Together.EVER));

    static final Law NESTED_REQUEST_WAITS_A_FRAME = Law.named(
                    "nested-request-waits-a-frame",
                    BROWSERS,
                    "A frame callback that is requested by another runs in a later frame, so what the first one changed"
                            + " is painted between them.")
            .whenever(
                    "a frame callback changes a style and requests another",
                    run -> run.calls(job -> isFrameCallback(job)
                            && job.origin()
                                    .filter(outer -> isFrameCallback(outer) && restyles(run, outer))
                                    .isPresent()))
            .require(
                    (run, job) -> paintsBetween(run, job.queuedAt(), job.time()),
                    "%s runs in the frame that requested it");

    static final Law PAINT_WAITS_FOR_SCRIPT = Law.named(
                    "paint-waits-for-script",
                    BROWSERS,
                    "Nothing is painted while a callback runs or a microtask waits, so a change that is undone within a"
                            + " task is never seen.")
            .always(
                    "something is painted",
                    Invariant.at(Act.Paints.class, (memory, paint) -> true)
                            .require(
                                    (memory, paint) -> !paint.duringCall()
                                            && !paint.waiting().contains(Waitlist.MICROTASK),
                                    "a paint comes before the script and its microtasks are done"));

    static final List<Law> ALL_LAWS = List.of(
            FRAME_CALLBACKS_KEEP_ORDER,
            A_FRAME_IS_ONE_TASK,
            FRAME_CALLBACKS_PRECEDE_PAINT,
            NESTED_REQUEST_WAITS_A_FRAME,
            PAINT_WAITS_FOR_SCRIPT);

    private RenderingLaws() {}

    private static boolean isFrameCallback(Job job) {
        return job.isIn(RENDERING);
    }

    private static boolean paintsBetween(History run, int from, int to) {
        return run.paints().anyMatch(paint -> from < paint.time() && paint.time() < to);
    }

    private static boolean restyles(History run, Job call) {
        return run.lines()
                .filter(line -> line.call() == call)
                .anyMatch(line -> line.statement().isPresent()
                        && run.listing()
                                .reached(line.statement(), STYLE)
                                .findAny()
                                .isPresent());
    }
}
