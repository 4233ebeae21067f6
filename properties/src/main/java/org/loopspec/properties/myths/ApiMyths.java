package org.loopspec.properties.myths;

import static org.loopspec.properties.myths.Myth.claim;

import java.util.List;
import java.util.stream.Stream;
import org.loopspec.Host;
import org.loopspec.properties.laws.ApiLaws;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.programs.Programs;

/** Folklore about hangs and workers. */
final class ApiMyths {
    static final List<Myth> MYTHS = List.of(
            Myth.of(
                    claim("a-hang-never-exits", "A program that awaits a promise which never settles runs for ever.")
                            .whenever(
                                    "it awaits one",
                                    run -> Stream.of(run.end())
                                            .filter(end -> run.listing().has(ApiLaws.HANG)))
                            .require((run, end) -> !run.output().ending().hasStatus(), "%s ends all the same"),
                    Host.NODE24,
                    Programs.of(Construct.PROMISE, ApiLaws.HANG).ofSize(2),
                    "a-hang-keeps-nothing-alive",
                    "A promise is not work, so it does not keep the loop alive. The process exits with 0, and the code after the"
                            + " `await` never runs. `loopspec check` reports this as a hang."),
            Myth.of(
                    claim("workers-answer-in-starting-order", "The worker that is started first is heard first.")
                            .whenever(
                                    "the second is heard",
                                    run -> run.lines()
                                            .filter(line -> line.text().equals("worker 2 posts 1")))
                            .require(
                                    (run, second) -> run.lines()
                                            .anyMatch(line -> line.time() < second.time()
                                                    && line.text().equals("worker 1 posts 1")),
                                    "%s comes first"),
                    Host.BROWSER,
                    Programs.of(ApiLaws.WORKER).ofSize(2),
                    "worker-messages-keep-order",
                    "Workers run in parallel, and each is a task source of its own. Only the messages of one worker keep their order."));

    private ApiMyths() {}
}
