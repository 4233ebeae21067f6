package org.loopspec.properties.laws;

import static org.loopspec.properties.laws.Hosts.NODE;
import static org.loopspec.properties.programs.Construct.BUSY_WAIT;
import static org.loopspec.properties.programs.Construct.CLEAR_IMMEDIATE;
import static org.loopspec.properties.programs.Construct.CLEAR_TIMER;
import static org.loopspec.properties.programs.Construct.EXIT;
import static org.loopspec.properties.programs.Construct.REFRESH;
import static org.loopspec.properties.programs.Construct.REJECT;
import static org.loopspec.properties.programs.Construct.THROW;
import static org.loopspec.properties.programs.Construct.UNREF;

import java.util.List;
import java.util.stream.Stream;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Job;
import org.loopspec.properties.runs.Race;

/** Orders that Node does not promise. A model that never showed them would pass every other law. */
final class FreedomLaws {
    static final Law TIMEOUT_RACES_IMMEDIATE = Law.named(
                    "timeout-races-immediate",
                    NODE,
                    "When a CommonJS script sets a zero timer and an immediate, either can run first, unless it"
                            + " busy-waits, clears or unreferences one, or ends early.")
            .secondCanWin(
                    "a script sets both",
                    run -> Stream.concat(
                                    run.races(Job::isZeroTimer, Job::isImmediate),
                                    run.races(Job::isImmediate, Job::isZeroTimer))
                            .filter(race -> startsInAPlainScript(run, race)));

    static final Law FILES_FINISH_IN_ANY_ORDER = Law.named(
                    "files-finish-in-any-order",
                    NODE,
                    "Of two file operations that a script starts, either can call back first, unless it ends early.")
            .secondCanWin(
                    "a script starts two",
                    run -> run.races(Job::isFileTrip, Job::isFileTrip).filter(race -> startsInAPlainScript(run, race)));

    static final List<Law> ALL_LAWS = List.of(TIMEOUT_RACES_IMMEDIATE, FILES_FINISH_IN_ANY_ORDER);

    private FreedomLaws() {}

    private static boolean startsInAPlainScript(History run, Race race) {
        return race.sharesOrigin()
                && race.first().origin().equals(run.calls(job -> true).findFirst())
                && run.exploration().program().kind() == Program.Kind.SCRIPT
                && run.listing().ends()
                && !run.listing().has(BUSY_WAIT, CLEAR_TIMER, CLEAR_IMMEDIATE, UNREF, REFRESH, THROW, REJECT, EXIT);
    }
}
