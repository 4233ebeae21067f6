package org.loopspec.loop;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.loopspec.loop.ClockChoice.Answer;
import org.loopspec.loop.ClockChoice.Question;
import org.loopspec.loop.time.Agenda;
import org.loopspec.loop.time.Bound;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/** The clock as the rules use it: it reads, compares and waits, and turns open comparisons into choices. */
public final class Time {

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

    /** Lets a policy move a concrete clock on, or change its pace. A symbolic clock allows every pace already. */
    public void pace(UnaryOperator<ConcreteClock> change) {
        if (clock instanceof ConcreteClock concrete) {
            clock = change.apply(concrete);
        }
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

    /** Records that the time between two moments is spent waiting for I/O. */
    public void withinLatency(Moment later, Moment earlier) {
        clock = clock.withinLatency(later, earlier);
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

    /** Ends a step. An agent that got ahead has by now arranged to wait for the clock. */
    public void catchUp() {
        ahead = 0;
    }

    /** The running agent's own time at the latest reading. */
    public Moment present() {
        return ahead == 0 ? now().moment() : clock.wall().plus(ahead);
    }

    public boolean surely(Bound bound) {
        return !clock.allows(bound.negated());
    }

    /** Whether the bound holds. If that is open it is a choice, in which "yes" answers the question. */
    public boolean holds(Bound bound, Supplier<Question> question) {
        if (!clock.allows(bound) || surely(bound)) {
            return clock.allows(bound);
        }
        return decide(List.of(List.of(bound.negated()), List.of(bound)), question) == 1;
    }

    /** Whether something due at this moment is due by that reading. */
    public boolean hasCome(Moment due, Reading by, Supplier<Awaited> what) {
        return holds(due.notAfter(by.moment()), () -> new ClockChoice.IsDue(what.get())) && willCome(due, what);
    }

    /** Whether this moment is within the horizon. */
    public boolean willCome(Moment due, Supplier<Awaited> what) {
        return horizon.isEmpty()
                || !holds(horizon.get().before(due), () -> new ClockChoice.IsBeyondHorizon(what.get()));
    }

    public Moment later(Moment a, Moment b) {
        if (surely(b.notAfter(a))) {
            return a;
        }
        return holds(a.notAfter(b), ClockChoice.EndsLast::new) ? b : a;
    }

    /** The agenda's first entry, if it is due by this reading. */
    public <T> Option<Agenda.Entry<T>> firstDue(Agenda<T> agenda, Reading by, Function<T, Awaited> name) {
        List<Agenda.Entry<T>> contenders = agenda.contenders(clock);
        if (contenders.isEmpty()
                || (contenders.tail().isEmpty()
                        && surely(by.moment().before(contenders.head().due())))) {
            return Option.none();
        }
        List<List<Bound>> options = contenders
                .map(entry -> leads(entry, contenders).prepend(entry.due().notAfter(by.moment())))
                .prepend(contenders.map(entry -> by.moment().before(entry.due())));
        int option =
                decide(options, () -> new ClockChoice.WhichIsDue(contenders.map(entry -> name.apply(entry.value()))));
        return option == 0 ? Option.none() : ifItWillCome(contenders.get(option - 1), name);
    }

    /** The agenda's first entry, due or not. */
    public <T> Option<Agenda.Entry<T>> first(Agenda<T> agenda, Function<T, Awaited> name) {
        List<Agenda.Entry<T>> contenders = agenda.contenders(clock);
        if (contenders.isEmpty()) {
            return Option.none();
        }
        int option = decide(
                contenders.map(entry -> leads(entry, contenders)),
                () -> new ClockChoice.WhichIsFirst(contenders.map(entry -> name.apply(entry.value()))));
        return ifItWillCome(contenders.get(option), name);
    }

    /** Whether some entry is within the horizon. Without a horizon, this needs no choice of which is first. */
    public <T> boolean anyWillCome(Agenda<T> agenda, Function<T, Awaited> name) {
        return horizon.isEmpty() ? !agenda.isEmpty() : first(agenda, name).isDefined();
    }

    public boolean surelyHasDueBy(Agenda<?> agenda, Moment moment) {
        return agenda.contenders(clock).exists(entry -> surely(entry.due().notAfter(moment)));
    }

    private <T> Option<Agenda.Entry<T>> ifItWillCome(Agenda.Entry<T> entry, Function<T, Awaited> name) {
        return Option.when(willCome(entry.due(), () -> name.apply(entry.value())), entry);
    }

    private static <T> List<Bound> leads(Agenda.Entry<T> entry, List<Agenda.Entry<T>> contenders) {
        return contenders.filter(other -> other.serial() != entry.serial()).map(entry::precedes);
    }

    /**
     * Picks one of the answers that the clock allows, and assumes its bounds. The bounds of an answer share their left
     * side, so they are possible together if each is possible alone.
     */
    private int decide(List<List<Bound>> answers, Supplier<Question> question) {
        List<Answer> open = List.empty();
        int number = 0;
        for (List<List<Bound>> rest = answers; !rest.isEmpty(); rest = rest.tail(), number++) {
            if (allowsAll(rest.head())) {
                open = open.prepend(new Answer(number, rest.head()));
            }
        }
        Answer answer = open.head();
        if (open.size() > 1) {
            open = open.reverse();
            answer = open.get(environment.decide(new ClockChoice(question.get(), open)));
        }
        answer.bounds().forEach(this::assume);
        return answer.number();
    }

    private boolean allowsAll(List<Bound> bounds) {
        return bounds.isEmpty() || (clock.allows(bounds.head()) && allowsAll(bounds.tail()));
    }

    /** Waits until all these moments have come, which is no lag, and starts a turn. */
    public void sleepUntil(List<Moment> moments, Site site) {
        long millis = moments.foldLeft(0L, (latest, moment) -> Math.max(latest, moment.millis()));
        Reading asleep = read(site);
        woken(clock.sleep(millis), asleep, () -> moments, site);
        moments.forEach(moment -> assume(moment.notAfter(now().moment())));
    }

    /**
     * Waits for something from outside and starts a turn. The wait ends at the latest when all the moments of the
     * timeout have come, if it has any. Gives the reading at which the wait began.
     */
    public Reading wake(long expectedMicros, Supplier<List<Moment>> timeout, Site site) {
        Reading asleep = read(site);
        woken(clock.wake(expectedMicros), asleep, timeout, site);
        return asleep;
    }

    private void woken(Clock awake, Reading asleep, Supplier<List<Moment>> timeout, Site site) {
        clock = awake;
        environment.emit(new Event.ClockRead(now(), site, true));
        List<Moment> moments = clock.mindsLag() ? timeout.get() : List.empty();
        if (moments.nonEmpty()) {
            assume(now().moment().notAfter(moments.foldLeft(asleep.moment(), this::later)));
        }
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
