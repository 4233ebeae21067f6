package org.loopspec.properties.programs;

import static org.loopspec.properties.programs.Construct.ADOPTION;
import static org.loopspec.properties.programs.Construct.ASYNC;
import static org.loopspec.properties.programs.Construct.AWAIT;
import static org.loopspec.properties.programs.Construct.BACKGROUND_TASK;
import static org.loopspec.properties.programs.Construct.BEFORE_EXIT;
import static org.loopspec.properties.programs.Construct.BUSY_WAIT;
import static org.loopspec.properties.programs.Construct.CANCEL_FRAME;
import static org.loopspec.properties.programs.Construct.CATCH;
import static org.loopspec.properties.programs.Construct.CHAIN;
import static org.loopspec.properties.programs.Construct.CLEAR_IMMEDIATE;
import static org.loopspec.properties.programs.Construct.CLEAR_TIMER;
import static org.loopspec.properties.programs.Construct.CLICK;
import static org.loopspec.properties.programs.Construct.CLOSE;
import static org.loopspec.properties.programs.Construct.ENDLESS_IMMEDIATES;
import static org.loopspec.properties.programs.Construct.ENDLESS_PROMISES;
import static org.loopspec.properties.programs.Construct.ENDLESS_TICKS;
import static org.loopspec.properties.programs.Construct.EXECUTOR;
import static org.loopspec.properties.programs.Construct.EXIT;
import static org.loopspec.properties.programs.Construct.FETCH;
import static org.loopspec.properties.programs.Construct.FINALLY;
import static org.loopspec.properties.programs.Construct.FRAME;
import static org.loopspec.properties.programs.Construct.HANDLE;
import static org.loopspec.properties.programs.Construct.IDLE;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.INTERVAL;
import static org.loopspec.properties.programs.Construct.LOG;
import static org.loopspec.properties.programs.Construct.MESSAGE;
import static org.loopspec.properties.programs.Construct.MICROTASK;
import static org.loopspec.properties.programs.Construct.MUTATION;
import static org.loopspec.properties.programs.Construct.ON_CLICK;
import static org.loopspec.properties.programs.Construct.ON_EXIT;
import static org.loopspec.properties.programs.Construct.ON_UNCAUGHT;
import static org.loopspec.properties.programs.Construct.ON_UNHANDLED;
import static org.loopspec.properties.programs.Construct.PORT_MESSAGE;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.READ_FILE;
import static org.loopspec.properties.programs.Construct.REF;
import static org.loopspec.properties.programs.Construct.REFRESH;
import static org.loopspec.properties.programs.Construct.REJECT;
import static org.loopspec.properties.programs.Construct.SERVER_CLOSE;
import static org.loopspec.properties.programs.Construct.SETTLE_TWICE;
import static org.loopspec.properties.programs.Construct.SHUTDOWN;
import static org.loopspec.properties.programs.Construct.SLEEP;
import static org.loopspec.properties.programs.Construct.STAT;
import static org.loopspec.properties.programs.Construct.STYLE;
import static org.loopspec.properties.programs.Construct.THENABLE;
import static org.loopspec.properties.programs.Construct.THROW;
import static org.loopspec.properties.programs.Construct.TICK;
import static org.loopspec.properties.programs.Construct.TIMEOUT;
import static org.loopspec.properties.programs.Construct.TOP_LEVEL_AWAIT;
import static org.loopspec.properties.programs.Construct.UNREF;
import static org.loopspec.properties.programs.Construct.URGENT_TASK;
import static org.loopspec.properties.programs.Construct.WINDOW_MESSAGE;

import java.util.List;
import java.util.stream.Stream;
import org.loopspec.Host;

/**
 * Families of programs, each on one theme. Constructs drawn from the whole list seldom meet the ones that they
 * interfere with, so most programs come from these.
 */
public final class Families {
    /** The four constructs of the classic quiz. */
    public static final Programs QUIZZES =
            Programs.of(TICK, PROMISE, TIMEOUT, IMMEDIATE).withDelays(0, 2);

    public static final Programs PROMISES = Programs.of(
                    LOG,
                    PROMISE,
                    TICK,
                    MICROTASK,
                    CHAIN,
                    THENABLE,
                    ADOPTION,
                    CATCH,
                    FINALLY,
                    SETTLE_TWICE,
                    EXECUTOR,
                    ASYNC,
                    AWAIT,
                    SLEEP,
                    TOP_LEVEL_AWAIT)
            .withModules()
            .ofSize(8);

    public static final Programs TIMERS =
            Programs.of(TIMEOUT, TIMEOUT, INTERVAL, IMMEDIATE, PROMISE, CLEAR_TIMER, REFRESH, BUSY_WAIT);

    public static final Programs REFERENCES = Programs.of(
                    TIMEOUT, TIMEOUT, IMMEDIATE, TICK, UNREF, UNREF, REF, CLEAR_TIMER, CLEAR_IMMEDIATE, BEFORE_EXIT)
            .ofSize(6);

    public static final Programs PHASES = Programs.of(
                    TIMEOUT, IMMEDIATE, IMMEDIATE, STAT, READ_FILE, MESSAGE, CLOSE, TICK)
            .withDelays(0)
            .withModules();

    public static final Programs SOCKETS = Programs.of(
                    SHUTDOWN, SHUTDOWN, SERVER_CLOSE, IMMEDIATE, IMMEDIATE, TICK, PROMISE)
            .ofSize(7);

    public static final Programs ERRORS = Programs.of(
                    TICK,
                    PROMISE,
                    MICROTASK,
                    TIMEOUT,
                    IMMEDIATE,
                    THROW,
                    THROW,
                    REJECT,
                    HANDLE,
                    ON_UNCAUGHT,
                    ON_UNCAUGHT,
                    ON_UNHANDLED)
            .withDelays(0)
            .withModules()
            .ofSize(8);

    public static final Programs EXITS = Programs.of(
                    TICK, PROMISE, TIMEOUT, IMMEDIATE, BEFORE_EXIT, ON_EXIT, EXIT, THROW)
            .withDelays(0)
            .ofSize(6);

    public static final Programs ENDLESS = Programs.of(
                    TICK, PROMISE, TIMEOUT, IMMEDIATE, STAT, CLOSE, ENDLESS_TICKS, ENDLESS_PROMISES, ENDLESS_IMMEDIATES)
            .withDelays(0, 5)
            .ofSize(4);

    public static final Programs TASKS = Programs.of(
                    PROMISE, TIMEOUT, PORT_MESSAGE, WINDOW_MESSAGE, IDLE, URGENT_TASK, BACKGROUND_TASK, FETCH)
            .withDelays(0, 5);

    public static final Programs FRAMES = Programs.of(FRAME, FRAME, STYLE, STYLE, CANCEL_FRAME, PROMISE, TIMEOUT)
            .withDelays(0, 20)
            .ofSize(6);

    public static final Programs EVENTS = Programs.of(ON_CLICK, ON_CLICK, CLICK, MUTATION, PROMISE, TIMEOUT, LOG, THROW)
            .withDelays(0)
            .ofSize(6);

    private Families() {}

    /** Families that are small enough for every one of their programs to be checked. */
    public static List<Programs> smallOn(Host host) {
        Stream<Programs> own = host.isNode()
                ? Stream.of(
                        Programs.of(TICK, PROMISE, TIMEOUT, IMMEDIATE),
                        Programs.of(TICK, TIMEOUT, CLEAR_TIMER, REFRESH, UNREF),
                        Programs.of(TICK, TIMEOUT, IMMEDIATE, THROW, ON_UNCAUGHT),
                        Programs.of(TICK, IMMEDIATE, STAT))
                : Stream.of(
                        Programs.of(PROMISE, TIMEOUT, FRAME, STYLE),
                        Programs.of(WINDOW_MESSAGE, PORT_MESSAGE, IDLE),
                        Programs.of(PROMISE, ON_CLICK, CLICK));
        return Stream.concat(
                        own.map(family -> family.withDelays(0).ofSize(4)),
                        Stream.of(Programs.everything().withDelays(0, 2).ofSize(2)))
                .map(family -> family.on(host))
                .toList();
    }

    /** The families that suit a host. The last has every construct that ends. */
    public static List<Programs> on(Host host) {
        Stream<Programs> own = host.isNode()
                ? Stream.of(QUIZZES.ofSize(7), REFERENCES, PHASES, SOCKETS, EXITS)
                : Stream.of(TASKS, FRAMES, EVENTS);
        return Stream.concat(
                        own,
                        Stream.of(
                                PROMISES,
                                TIMERS,
                                ERRORS,
                                ENDLESS,
                                Programs.everything().ofSize(6)))
                .map(family -> family.on(host))
                .toList();
    }
}
