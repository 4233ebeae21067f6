package org.loopspec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;

/** The runs of one program share the steps that load it, but only where each would have taken the same steps. */
class LoadingOnceTest {
    private static final String RACE = """
            let shared = 'loaded';
            setTimeout(() => console.log(shared += ' timeout'), 0);
            setImmediate(() => console.log(shared += ' immediate'));
            """;

    private static final String SLOW_LOAD = """
            const start = Date.now();
            const speed = Date.now() - start > 5 ? 'slow' : 'quick';
            setTimeout(() => console.log(speed), 1);
            """;

    @Test
    void runsOnTheSameScheduleShareWhatTheLoadMade() {
        Loopspec program = Loopspec.of("main.js", RACE);
        Schedule schedule = program.usualSchedule();

        assertSame(firstQueued(program, schedule), firstQueued(program, schedule));
        assertNotSame(firstQueued(program, schedule), firstQueued(Loopspec.of("main.js", RACE), schedule));
    }

    @Test
    void noRunSeesWhatAnotherWroteAfterTheLoad() {
        assertEquals(
                Set.of("loaded timeout\nloaded timeout immediate\n", "loaded immediate\nloaded immediate timeout\n"),
                replaysOfOutcomes(RACE));
    }

    @Test
    void aLoadThatComparesTimesIsNotSharedWithARunOfOtherTimes() {
        assertEquals(Set.of("quick\n", "slow\n"), replaysOfOutcomes(SLOW_LOAD));
    }

    private static Set<String> replaysOfOutcomes(String text) {
        Loopspec program = Loopspec.of("main.js", text);
        return program.outcomes().all().stream()
                .map(outcome ->
                        program.run(outcome.schedule(), event -> {}).output().stdout())
                .collect(Collectors.toSet());
    }

    private static Callback firstQueued(Loopspec program, Schedule schedule) {
        List<Callback> queued = new ArrayList<>();
        program.run(schedule, event -> {
            if (event instanceof Event.Queued added) {
                queued.add(added.callback());
            }
        });
        return queued.get(0);
    }
}
