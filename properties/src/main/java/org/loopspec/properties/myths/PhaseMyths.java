package org.loopspec.properties.myths;

import static org.loopspec.Host.NODE24;
import static org.loopspec.properties.myths.Myth.claim;
import static org.loopspec.properties.programs.Construct.CLOSE;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.ON_UNCAUGHT;
import static org.loopspec.properties.programs.Construct.READ_FILE;
import static org.loopspec.properties.programs.Construct.SERVER_CLOSE;
import static org.loopspec.properties.programs.Construct.STAT;
import static org.loopspec.properties.programs.Construct.THROW;
import static org.loopspec.properties.programs.Construct.TICK;

import java.util.List;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.programs.Statement;
import org.loopspec.properties.runs.Job;

/** Folklore about immediates, I/O and closing. */
final class PhaseMyths {
    private static final String BOTH = "both wait together";

    static final List<Myth> MYTHS = List.of(
            Myth.of(
                    claim("nested-immediate-always-waits", "An immediate that an immediate sets always waits a turn.")
                            .firstWins(
                                    BOTH,
                                    run -> run.races(Job::isClose, Job::isImmediate)
                                            .filter(race -> race.isInQueueOrder()
                                                    && race.second()
                                                            .origin()
                                                            .filter(Job::isImmediate)
                                                            .isPresent())),
                    NODE24,
                    Programs.of(IMMEDIATE, IMMEDIATE, CLOSE, THROW, ON_UNCAUGHT).ofSize(7),
                    "nested-immediate-waits-a-turn",
                    "When the last immediate of a batch throws and the error is handled, Node starts on the immediates"
                            + " again, and takes the next batch in the same check phase. Here that is before the close"
                            + " phase."),
            Myth.of(
                    claim("files-keep-call-order", "File operations call back in the order in which they were started.")
                            .firstWins(BOTH, run -> run.racesAmong(Job::isFileTrip)),
                    NODE24,
                    Programs.of(STAT, TICK, IMMEDIATE),
                    "files-finish-in-any-order",
                    "They run on different threads of the pool, and call back in the order in which they finish."),
            Myth.of(
                    claim("read-file-is-one-task", "`fs.readFile` is a single trip to the thread pool, like `fs.stat`.")
                            .sameBehaviour("it reads", listing -> true, Statement.replacing(READ_FILE, STAT)),
                    NODE24,
                    Programs.of(IMMEDIATE, READ_FILE),
                    "nested-io-waits-a-turn",
                    "It opens, measures, reads and closes, and each trip needs a turn of its own. So `fs.stat` can beat"
                            + " an immediate, and `fs.readFile` cannot. Node 26 does all four in one trip."),
            Myth.of(
                    claim("closes-keep-call-order", "Handles report `close` in the order in which they were closed.")
                            .firstWins(BOTH, run -> run.racesAmong(Job::isClose)),
                    NODE24,
                    Programs.of(CLOSE, TICK, IMMEDIATE),
                    "handles-close-in-reverse",
                    "libuv keeps the handles that are closing in a stack."),
            Myth.of(
                    claim("close-events-in-close-phase", "Every `close` event belongs to the close phase.")
                            .whenever("something closes", run -> run.linesFrom(CLOSE, SERVER_CLOSE))
                            .require((run, line) -> line.call().isClose(), "%s is printed outside the close phase"),
                    NODE24,
                    Programs.of(CLOSE, SERVER_CLOSE, IMMEDIATE),
                    "phases-come-in-order",
                    "A server with no connections emits `close` from a tick, before the loop has turned at all."));

    private PhaseMyths() {}
}
