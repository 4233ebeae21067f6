package org.loopspec.loop.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Awaited;
import org.loopspec.loop.Choice;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Environment;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.Site;
import org.loopspec.loop.Time;

class TimeTest {
    private static final Site HERE = Site.host("a test");

    private final List<Choice> chosen = new ArrayList<>();

    /** A symbolic time that always takes this option, and fixes a difference at 3 ms more than its least. */
    private Time taking(int option) {
        return new Time(Zone.start(Zone.ANY_LAG, false), Option.none(), new Environment() {
            @Override
            public int choose(Choice choice) {
                chosen.add(choice);
                return option;
            }

            @Override
            public void emit(Event event) {}

            @Override
            public long sample(Reading later, Reading earlier, long least) {
                return least + 3;
            }
        });
    }

    @Test
    void whetherAMomentHasComeIsChosenOnlyOnce() {
        for (int option = 0; option < 2; option++) {
            Time time = taking(option);
            Moment due = time.read(HERE).plus(5);
            Reading now = time.read(HERE);
            assertEquals(
                    option == 1,
                    time.hasCome(due, now, () -> new Awaited.Task(() -> new Label("it", "", Place.HOST), Agents.MAIN)));
            assertEquals(
                    option == 1,
                    time.hasCome(due, now, () -> new Awaited.Task(() -> new Label("it", "", Place.HOST), Agents.MAIN)));
        }
        assertAskedTwice(ClockChoice.IsDue.class);
    }

    @Test
    void eitherOfTwoWaitsMayEndLast() {
        for (int option = 0; option < 2; option++) {
            Time time = taking(option);
            List<Moment> ends = List.of(time.read(HERE).plus(5), time.read(HERE).plus(1));
            assertEquals(ends.get(option), time.later(ends.get(0), ends.get(1)));
        }
        assertAskedTwice(ClockChoice.EndsLast.class);
    }

    @Test
    void aDifferenceThatWasFixedCanBeNothingElse() {
        Time time = taking(0);
        Reading start = time.read(HERE);
        Reading end = time.read(HERE);
        assertEquals(3, time.fix(end, start));
        assertEquals(3, time.clock().least(end, start));
        assertEquals(-3, time.clock().least(/* later= */ start, /* earlier= */ end));
    }

    @Test
    void aSharedBusyWaitCountsTheTimeThatHasAlreadyPassed() {
        Time time = taking(0);
        Reading start = time.readWall(HERE);
        Reading now = time.readWall(HERE);
        time.assume(start.plus(4).notAfter(now.moment()));
        time.share();
        time.busyWait(start.plus(10), HERE);
        assertEquals(6, time.ahead());
        assertTrue(time.surely(now.moment().notAfter(start.plus(4))));
    }

    @Test
    void anAgendaSurelyHasSomethingDueOnlyFromItsFirstDeadline() {
        Time time = taking(0);
        Reading start = time.read(HERE);
        Agenda<String> empty = Agenda.empty();
        Agenda<String> agenda = empty.add(empty.entry(start.plus(5), "it"));
        assertTrue(time.surelyHasDueBy(agenda, start.plus(5)));
        assertFalse(time.surelyHasDueBy(agenda, start.plus(4)));
    }

    private void assertAskedTwice(Class<? extends ClockChoice.Question> question) {
        assertEquals(
                List.of(question, question),
                chosen.stream()
                        .map(choice -> ((ClockChoice) choice).question().getClass())
                        .toList());
    }
}
