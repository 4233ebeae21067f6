package org.loopspec.loop.time;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Policies;

class AgendaTest {
    private static Agenda<String> with(Agenda<String> agenda, String name, int reading, long delay) {
        return agenda.add(agenda.entry(new Reading(reading, false, 0).plus(delay), name));
    }

    private static String names(List<Agenda.Entry<String>> entries) {
        return entries.map(Agenda.Entry::value).mkString(" ");
    }

    @Test
    void onlyWhatNoEarlierAndShorterEntryBeatsMayBeFirst() {
        Agenda<String> agenda = with(with(with(with(Agenda.empty(), "a", 1, 20), "b", 2, 10), "c", 2, 10), "d", 3, 15);
        assertEquals("b a", names(agenda.contenders(Zone.start(0, false))));
        assertEquals("b", names(agenda.contenders(Policies.NONE.clock())));
        assertEquals("a c d", names(agenda.remove(agenda.head()).inOrderOfEntry()));
    }

    @Test
    void theEarlierEntryWinsATie() {
        List<Agenda.Entry<String>> both =
                with(with(Agenda.empty(), "a", 1, 5), "b", 2, 5).inOrderOfEntry();
        assertEquals(0, both.head().precedes(both.last()).most());
        assertEquals(-1, both.last().precedes(both.head()).most());
    }
}
