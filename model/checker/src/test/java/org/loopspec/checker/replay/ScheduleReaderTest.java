package org.loopspec.checker.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.loopspec.Schedule;
import org.loopspec.loop.Choice;

class ScheduleReaderTest {
    private static Schedule schedule(String picks) {
        return Schedule.parse("1.node24.00000000.." + picks + ".end");
    }

    /** The option that the schedule takes at each choice, or -1 where it does not fit. */
    private static List<Integer> options(String picks, String... kinds) {
        ScheduleReader reader = new ScheduleReader(schedule(picks));
        return Stream.of(kinds)
                .map(kind -> reader.next(Choice.of(kind, 3, 2, option -> "")).orElse(-1))
                .toList();
    }

    @Test
    void aScheduleOlderThanAKindOfChoiceTakesItsFirstOption() {
        assertEquals(List.of(0, 2, 0, 1), options("io2_io1", "newer", "io", "newer", "io"));
    }

    @Test
    void aScheduleThatNamesALaterKindAnswersEveryChoiceOfIt() {
        assertEquals(List.of(0, 2, 1, -1), options("newer0_io2_newer1", "newer", "io", "newer", "newer"));
    }

    @Test
    void aKindThatTheFormatBeganWithIsNeverLeftOut() {
        assertEquals(List.of(-1), options("", "io"));
    }

    @Test
    void aLaterKindIsWrittenOnlyIfItDepartsFromItsFirstOption() {
        assertEquals(
                schedule("io0_newest1").toString(),
                schedule("newer0_io0_newest1").toString());
    }
}
