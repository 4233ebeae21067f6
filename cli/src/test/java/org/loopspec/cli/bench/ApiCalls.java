package org.loopspec.cli.bench;

import java.util.Optional;
import java.util.Set;
import org.loopspec.LogVerdict;
import org.loopspec.Loopspec;
import org.loopspec.Outcomes;
import org.loopspec.Output;
import org.loopspec.Run;
import org.loopspec.Schedule;
import org.loopspec.StateGraph;
import org.loopspec.Trace;
import org.loopspec.Verdict;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each question of the Java API, from the program's text on. */
@State(Scope.Thread)
public class ApiCalls {
    private static final int MOST_NODES = 200;

    @Param({"quiz.js", "sleeps.js"})
    public String name;

    private String text;
    private String log;
    private Schedule schedule;

    @Setup
    public void prepare() {
        text = Bench.text(name);
        log = run().output().stdout();
        schedule = program().usualSchedule();
    }

    private Loopspec program() {
        return Loopspec.of(name, text);
    }

    @Benchmark
    public Run run() {
        return program().run();
    }

    @Benchmark
    public Outcomes outcomes() {
        return program().outcomes();
    }

    @Benchmark
    public Optional<Set<Output>> outputs() {
        return program().outputs();
    }

    @Benchmark
    public Verdict check() {
        return program().check();
    }

    @Benchmark
    public LogVerdict explain() {
        return program().explain(log, false);
    }

    @Benchmark
    public Trace trace() {
        return program().trace(schedule);
    }

    @Benchmark
    public StateGraph graph() {
        return program().graph(MOST_NODES);
    }
}
