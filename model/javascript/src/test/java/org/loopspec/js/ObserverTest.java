package org.loopspec.js;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.embedding.Observer;

/** What explanations are told about a run. */
class ObserverTest implements Observer {
    private static final String PROGRAM = """
            async function task() {
              await 0;
              return 1;
            }
            task();
            Promise.resolve().then(function handler() {});
            """;

    private final Shell shell = new Shell(Engine.node(24));
    private final StringJoiner events = new StringJoiner(" ");

    @Test
    void hearsOfFramesLinesAndAwaitsInOrder() {
        shell.vm.observe(this);
        shell.runBody(PROGRAM);
        shell.drain();
        assertEquals("( 5 task( 2 await@2 ) 6 ) resumed task( 3 ) handler( )", events.toString());
    }

    @Test
    void aJobNamesTheFunctionAndLineThatItRuns() {
        shell.runBody(PROGRAM);
        assertEquals(
                List.of(
                        new Job.Description(Job.Kind.AWAIT, new Site("task", "test.js", 2, 3)),
                        new Job.Description(Job.Kind.REACTION, new Site("handler", "test.js", 6, 24))),
                shell.jobs.stream().map(job -> job.describe(shell.vm)).toList());
    }

    @Override
    public void frameEntered(Site site) {
        events.add(site.function() + "(");
    }

    @Override
    public void frameLeft(Site site) {
        events.add(")");
    }

    @Override
    public void lineReached(Site site) {
        events.add(String.valueOf(site.line()));
    }

    @Override
    public void awaitSuspended(Obj coroutine, Site site) {
        events.add("await@" + site.line());
    }

    @Override
    public void awaitResumed(Obj coroutine) {
        events.add("resumed");
    }
}
