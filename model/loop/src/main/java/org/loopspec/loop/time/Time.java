package org.loopspec.loop.time;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Environment;
import org.loopspec.loop.Event;
import org.loopspec.loop.Shortcut;

/** The clock as one step uses it: it reads, compares and waits, and turns open comparisons into choices. */
public final class Time {
    /** How far into a millisecond the usual run wakes. */
    private static final int WAKE_MICROS = 100;

    private final Environment environment;
    private final Option<Moment> horizon;
    private Clock clock;
    private boolean shared;
    private long ahead;

    /** Nothing that is due after the horizon ever comes. */
    public Time(Clock clock, Option<Moment> horizon, Environment environment) {
        this.clock = clock;
        this.horizon = horizon;
        this.environment = environment;
    }

    public Clock clock() {
        return clock;
    }

    public Reading now() {
        return clock.now();
    }

    public Reading read(Site site) {
        clock = clock.read();
        environment.emit(new Event.ClockRead(now(), site, false));
        return now();
    }

    /** Reads the clock that {@code Date.now()} and {@code performance.now()} show. */
    public Reading readWall(Site site) {
        read(site);
        return clock.wall();
    }

    /** Reads the clock, ends the turn there and starts the next. */
    public void nextTurn(Site site) {
        read(site);
        clock = clock.startTurn();
    }

    public void spend(Cost cost) {
        clock = clock.spend(cost);
    }

    public void assume(Bound bound) {
        clock = clock.assume(bound);
    }

    public void withinLag(Reading later, Reading earlier) {
        withinLag(later.moment(), earlier.moment());
    }

    public void withinLag(Moment later, Moment earlier) {
        clock = clock.withinLag(later, earlier);
    }

    /**
     * Keeps this step's busy-waits off the clock, which other agents share. The running agent gets {@link #ahead} of
     * the clock instead, and must wait for it before anything that it did later can be seen.
     */
    public void share() {
        shared = true;
    }

    /** How many milliseconds the running agent's own time is ahead of the clock's readings. */
    public long ahead() {
        return ahead;
    }

    /** The running agent's own time at the latest reading. */
    public Moment present() {
        return ahead == 0 ? now().moment() : clock.wall().plus(ahead);
    }

    public boolean surely(Bound bound) {
        return !clock.allows(bound.negated());
    }

    /** Whether the bound holds; a choice if that is open. The wording is given the answer. */
    public boolean holds(Bound bound, Function<Boolean, String> wording) {
        if (!clock.allows(bound) || surely(bound)) {
            return clock.allows(bound);
        }
        return decide(List.of(List.of(bound.negated()), List.of(bound)), option -> wording.apply(option == 1)) == 1;
    }

    /** Whether something due at this moment is due by that reading. */
    public boolean hasCome(Moment due, Reading by, Supplier<String> what) {
        return holds(due.notAfter(by.moment()), yes -> what.get() + (yes ? " is due" : " is not yet due"))
                && willCome(due, what);
    }

    /** Whether this moment is within the horizon. */
    public boolean willCome(Moment due, Supplier<String> what) {
        return horizon.isEmpty()
                || !holds(
                        horizon.get().before(due),
                        yes -> what.get() + " is due " + (yes ? "after" : "by") + " the end");
    }

    public Moment later(Moment a, Moment b) {
        if (surely(b.notAfter(a))) {
            return a;
        }
        return holds(a.notAfter(b), yes -> "one of two waits ends " + (yes ? "last" : "first")) ? b : a;
    }

    /** The agenda's first entry, if it is due by this reading. */
    public <T> Option<Agenda.Entry<T>> firstDue(Agenda<T> agenda, Reading by, Function<T, String> name) {
        List<Agenda.Entry<T>> contenders = agenda.contenders(clock);
        if (contenders.isEmpty()
                || (contenders.tail().isEmpty()
                        && surely(by.moment().before(contenders.head().due())))) {
            return Option.none();
        }
        List<List<Bound>> options = contenders
                .map(entry -> leads(entry, contenders).prepend(entry.due().notAfter(by.moment())))
                .prepend(contenders.map(entry -> by.moment().before(entry.due())));
        int option = decide(
                options,
                i -> i == 0
                        ? contenders.map(entry -> name.apply(entry.value())).mkString(" and ")
                                + (contenders.size() == 1 ? " is" : " are") + " not yet due"
                        : name.apply(contenders.get(i - 1).value())
                                + (contenders.size() == 1 ? " is due" : " is due first"));
        return option == 0 ? Option.none() : ifItWillCome(contenders.get(option - 1), name);
    }

    /** The agenda's first entry, due or not. */
    public <T> Option<Agenda.Entry<T>> first(Agenda<T> agenda, Function<T, String> name) {
        List<Agenda.Entry<T>> contenders = agenda.contenders(clock);
        if (contenders.isEmpty()) {
            return Option.none();
        }
        int option = decide(
                contenders.map(entry -> leads(entry, contenders)),
                i -> name.apply(contenders.get(i).value()) + " is due first");
        return ifItWillCome(contenders.get(option), name);
    }

    /** Whether some entry is within the horizon. Without a horizon, this needs no choice of which is first. */
    public <T> boolean anyWillCome(Agenda<T> agenda, Function<T, String> name) {
        return horizon.isEmpty() ? !agenda.isEmpty() : first(agenda, name).isDefined();
    }

    public boolean surelyHasDueBy(Agenda<?> agenda, Moment moment) {
        return agenda.contenders(clock).exists(entry -> surely(entry.due().notAfter(moment)));
    }

    /** When the usual run would wake for the agenda's first entry. */
    public long usualMicros(Agenda<?> agenda) {
        return agenda.isEmpty()
                ? Long.MAX_VALUE
                : Math.max(now().micros(), agenda.head().due().millis() * 1000);
    }

    private <T> Option<Agenda.Entry<T>> ifItWillCome(Agenda.Entry<T> entry, Function<T, String> name) {
        return Option.when(willCome(entry.due(), () -> name.apply(entry.value())), entry);
    }

    private static <T> List<Bound> leads(Agenda.Entry<T> entry, List<Agenda.Entry<T>> contenders) {
        return contenders.filter(other -> other.serial() != entry.serial()).map(entry::precedes);
    }

    /**
     * Picks one of the options that the clock allows, and assumes it. The bounds of an option share their left side,
     * so they are possible together if each is possible alone.
     */
    private int decide(List<List<Bound>> options, IntFunction<String> wording) {
        int[] open = new int[options.size()];
        int count = 0;
        int position = 0;
        for (List<List<Bound>> rest = options; !rest.isEmpty(); rest = rest.tail()) {
            open[count] = position++;
            count += allowsAll(rest.head()) ? 1 : 0;
        }
        int option = open[
                environment.decide(new Choice(
                        Choice.CLOCK,
                        count,
                        0,
                        i -> wording.apply(open[i]),
                        i -> options.get(open[i]),
                        Shortcut.NONE))];
        options.get(option).forEach(this::assume);
        return option;
    }

    private boolean allowsAll(List<Bound> bounds) {
        return bounds.isEmpty() || (clock.allows(bounds.head()) && allowsAll(bounds.tail()));
    }

    /** Waits until all these moments have come, which is no lag, and starts a turn. */
    public void sleepUntil(List<Moment> moments, Site site) {
        long usualMillis = moments.foldLeft(0L, (latest, moment) -> Math.max(latest, moment.millis()));
        wake(usualMillis * 1000 + WAKE_MICROS, () -> moments, site);
        moments.forEach(moment -> assume(moment.notAfter(now().moment())));
    }

    /**
     * Waits for something from outside and starts a turn. The wait ends at the latest when all the moments of the
     * timeout have come, if it has any. Gives the reading at which the wait began.
     */
    public Reading wake(long usualMicros, Supplier<List<Moment>> timeout, Site site) {
        Reading asleep = read(site);
        clock = clock.wake(usualMicros);
        environment.emit(new Event.ClockRead(now(), site, true));
        List<Moment> moments = clock.mindsLag() ? timeout.get() : List.empty();
        if (moments.nonEmpty()) {
            assume(now().moment().notAfter(moments.foldLeft(asleep.moment(), this::later)));
        }
        return asleep;
    }

    /** Skips a loop that does nothing but wait for the wall clock to show this moment. The wait splits the turn. */
    public void busyWait(Moment until, Site site) {
        if (shared) {
            long passed = clock.least(clock.wall(), until.reading());
            assume(new Bound(clock.wall(), until.reading(), passed));
            ahead += Math.max(0, until.offset() - passed);
            return;
        }
        wake(until.millis() * 1000, () -> List.of(until), site);
        assume(until.notAfter(clock.wall().moment()));
    }

    /** Gives {@code later - earlier} one value, for a program that needs it as a number. */
    public long fix(Reading later, Reading earlier) {
        if (later.key() < earlier.key()) {
            return -fix(earlier, later);
        }
        long value = environment.sample(later, earlier, clock.least(later, earlier));
        assume(new Bound(later, earlier, value));
        assume(new Bound(earlier, later, -value));
        return value;
    }
}
