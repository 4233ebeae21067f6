package org.loopspec.checker.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.loopspec.Schedule;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;

class ScheduleReaderTest {
    private static Schedule schedule(String picks) {
        return Schedule.parse("1.node24.00000000.." + picks + ".end");
    }

    /** The option that the schedule takes at each choice, or -1 where it does not fit. */
    private static List<Integer> options(String picks, String... kinds) {
        ScheduleReader reader = new ScheduleReader(schedule(picks));
        return Stream.of(kinds)
                .map(kind -> reader.next(choice(kind)).orElse(-1))
                .toList();
    }

    private static Choice choice(String kind) {
        Label rival = new Label("rival", "", Place.HOST);
        BindingChoice.Resource resource = BindingChoice.Resource.valueOf(kind.toUpperCase(Locale.ROOT));
        return new BindingChoice.Race(resource, "a call", List.of(rival, rival), false, false);
    }

    @Test
    void aScheduleOlderThanAKindOfChoiceTakesItsFirstOption() {
        assertEquals(List.of(0, 2, 0, 1), options("disk2_disk1", "buffer", "disk", "buffer", "disk"));
    }

    @Test
    void aScheduleThatNamesALaterKindAnswersEveryChoiceOfIt() {
        assertEquals(List.of(0, 2, 1, -1), options("buffer0_disk2_buffer1", "buffer", "disk", "buffer", "buffer"));
    }

    @Test
    void aKindThatTheFormatBeganWithIsNeverLeftOut() {
        assertEquals(List.of(-1), options("", "disk"));
    }

    @Test
    void aLaterKindIsWrittenOnlyIfItDepartsFromItsFirstOption() {
        assertEquals(
                schedule("disk0_module1").toString(),
                schedule("buffer0_disk0_module1").toString());
    }
}
