package org.loopspec.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import org.loopspec.Loopspec;
import org.loopspec.Outcomes;
import org.loopspec.Refusal;
import org.loopspec.Source;
import org.loopspec.TracedRun;
import org.loopspec.cli.play.Example;
import org.loopspec.cli.play.Playground;
import org.loopspec.counterexamples.stepper.Stepper;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.explorer.Shortage;
import org.loopspec.loop.Place;

/** {@code loopspec play}. */
final class PlayCommand implements Command {
    /** What one edit gets: for its search, and then again for its page. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final int MOST_OUTCOMES = 30;

    @Override
    public List<String> description() {
        return List.of(
                "An editor beside the stepper, in your browser. The outcomes follow each edit.",
                "It listens on loopback only, and never writes the file. Ctrl-C ends it.");
    }

    @Override
    public void declare(Syntax syntax) {
        syntax.optionalFile("The program to start with. Without one, the course's examples.");
        syntax.option("--port", "N", "The port. By default, any that is free.");
        syntax.host();
        syntax.circumstances();
        syntax.bounds();
    }

    @Override
    public int execute(Call call) {
        try (Playground playground = open(call)) {
            call.out().print("Open " + playground.address() + " in a browser. Ctrl-C ends it.\n");
            call.out().flush();
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Status.ANSWERED.code();
    }

    private static Playground open(Call call) {
        List<Example> examples = new ArrayList<>(Example.ofCourse());
        Source first = call.files().isEmpty() ? Source.of("main.js", "") : call.source(call.file());
        Loopspec given = call.program(() -> first);
        if (!call.files().isEmpty()) {
            String name = first.file().getFileName().toString();
            examples.add(
                    0,
                    new Example(
                            name,
                            name,
                            first.text(),
                            given.options().host(),
                            given.circumstances().clicks()));
        }
        int port = (int) call.number("--port", 1, 65_535).orElse(0);
        try {
            return new Playground(port, examples, (edit, isWanted) -> answer(call, first.file(), edit, isWanted));
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.IO, "cannot listen on port " + port + ": " + e.getMessage(), Place.HOST);
        }
    }

    /** The text stands for a file beside the first, so that it finds the same imports. */
    private static Playground.Answer answer(Call call, Path first, Example edit, BooleanSupplier isWanted) {
        try {
            Loopspec program = call.program(() -> new Source(first.resolveSibling(edit.name()), edit.text()))
                    .on(edit.host())
                    .clicking(edit.clicks().toArray(new String[0]));
            Outcomes outcomes = bounded(
                            call.has("--max-outcomes") ? program : program.maxOutcomes(MOST_OUTCOMES), isWanted)
                    .outcomes();
            Loopspec shown = bounded(program, isWanted);
            TracedRun usual = shown.usualTrace(Story.MOST_STEPS);
            String page = Stepper.page(
                    Wording.subject(edit.name(), program),
                    shown,
                    outcomes,
                    usual.schedule(),
                    Story.of(usual, program.source()));
            String gaps = outcomes.coverage().stoppedBy().equals(Optional.of(Shortage.INTERRUPT))
                    ? " There may be more: a search gets " + PATIENCE.toSeconds() + " seconds here."
                    : " " + Wording.gaps(outcomes.coverage());
            return new Playground.Answer(
                    page, Wording.count(outcomes.all().size(), "output") + "." + gaps.stripTrailing(), 0);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            Fault fault = Fault.of(e);
            boolean isInEditor = fault.place()
                    .file()
                    .equals(first.resolveSibling(edit.name()).toString());
            return new Playground.Answer(
                    "", fault.text(edit.name()), isInEditor ? fault.place().line() : 0);
        }
    }

    private static Loopspec bounded(Loopspec program, BooleanSupplier isWanted) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        return Call.watched(program, states -> isWanted.getAsBoolean() && System.nanoTime() < deadline);
    }
}
