package org.loopspec.cli;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;
import org.loopspec.Resumed;
import org.loopspec.Run;
import org.loopspec.Schedule;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.runtime.engine.Circumstances;

/** {@code loopspec run}. */
final class RunCommand implements Command {
    @Override
    public List<String> description() {
        return List.of(
                "The usual run, on virtual time.",
                "Prints what the host prints, and exits with the program's status, or with 3 if the run has no end.");
    }

    @Override
    public void declare(Syntax syntax) {
        syntax.file();
        syntax.option("--schedule", "S", "Replay this run, as outcomes or check gave it.");
        syntax.host();
        syntax.circumstances();
        syntax.bounds();
        syntax.format();
    }

    @Override
    public int execute(Call call) {
        try {
            Resumed printed = new Resumed(event -> print(call.terminal(), (Event.Printed) event));
            return call.onAnyNode(call.file(), file -> run(call, printed.start()));
        } catch (Refusal refusal) {
            return call.report(call.file(), refusal).code();
        }
    }

    private static int run(Call call, Consumer<Event> output) {
        Loopspec program = call.streamingProgram(call.file());
        Terminal terminal = call.terminal();
        boolean json = call.wantsJson();
        Set<String> withheld = new TreeSet<>();
        Consumer<Event> printer = event -> {
            if (event instanceof Event.Sampled value && value.what().startsWith(Circumstances.WITHHELD)) {
                withheld.add(value.what().substring(Circumstances.WITHHELD.length()));
            }
            if (!json && event instanceof Event.Printed) {
                output.accept(event);
            }
        };
        Optional<Schedule> schedule = call.schedule();
        Run run = schedule.isPresent() ? program.run(schedule.get(), printer) : program.run(printer);
        Ending ending = run.output().ending();
        if (json) {
            JsonAnswers.line(call.out(), call.file(), fields -> {
                fields.writeStringField("host", program.options().host().id());
                JsonAnswers.output(fields, run.output());
                fields.writeNumberField("lagMs", run.lagMs());
                fields.writeStringField(
                        "stoppedBy",
                        run.stoppedBy().isPresent() ? run.stoppedBy().get().id() : null);
            });
        } else if (run.stoppedBy().isPresent()) {
            terminal.complain(Wording.stopped(run.stoppedBy().get(), run.excess()));
        } else if (!ending.hasStatus()) {
            terminal.complain("from here on the program " + Wording.ending(ending));
        }
        withheld.forEach(name -> terminal.complain("inconclusive: the program " + Wording.withheld(name)));
        return ending.hasStatus() && withheld.isEmpty() ? ending.status() : Status.INCONCLUSIVE.code();
    }

    private static void print(Terminal terminal, Event.Printed printed) {
        if (printed.output() == Event.Output.STDOUT) {
            terminal.out().print(printed.text());
        } else {
            terminal.out().flush();
            terminal.err().print(printed.text());
            terminal.err().flush();
        }
    }
}
