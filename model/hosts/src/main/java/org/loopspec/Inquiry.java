package org.loopspec;

import java.util.function.Function;
import org.loopspec.checker.replay.ScheduledRun;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.run.Workers;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.js.stop.Stop;
import org.loopspec.js.stop.SyntaxFailure;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.Circumstances;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.Presumption;

/** Puts a question to a program's machine, and again whenever the program refutes a presumption. */
record Inquiry(Source source, Options options, Function<Circumstances, Machine> machines) {
    <T> T ask(Function<Subject, T> question) {
        return Presumption.retrying(options.circumstances(), tried -> {
            String program = ProgramHash.of(source, options.circumstances())
                    + (tried.refuted().isEmpty() ? "" : "-" + String.join("-", tried.refuted()));
            return askOnce(options.under(tried), program, question);
        });
    }

    /**
     * Asks about a schedule, without the presumptions that it names after its hash. A schedule that is older than a
     * presumption cannot name it, so one that does not fit is tried with none.
     */
    <T> T ask(Schedule schedule, Function<Subject, T> question) {
        String[] words = schedule.program().split("-", -1);
        String program = ProgramHash.of(source, options.circumstances())
                + schedule.program().substring(words[0].length());
        Circumstances named = options.circumstances();
        for (int i = 1; i < words.length; i++) {
            named = named.without(new Presumption(words[i]));
        }
        Function<Circumstances, T> attempt = tried -> askOnce(options.under(tried), program, subject -> {
            ScheduledRun.verify(subject, schedule);
            return question.apply(subject);
        });
        try {
            return Presumption.retrying(named, attempt);
        } catch (Refusal misfit) {
            if (misfit.kind() != Refusal.Kind.SYNTAX) {
                throw misfit;
            }
            for (Circumstances guess : Presumption.unnamed(named)) {
                try {
                    return Presumption.retrying(guess, attempt);
                } catch (Refusal alsoMisfit) {
                    misfit.addSuppressed(alsoMisfit);
                }
            }
            return attempt.apply(named.without(Presumption.ALL));
        }
    }

    private <T> T askOnce(Options settings, String program, Function<Subject, T> question) {
        return Workers.call(() -> {
            try {
                return Subject.ask(machines.apply(settings.circumstances()), program, settings, question);
            } catch (Stop stop) {
                Refusal.Kind kind = stop instanceof NotModelled
                        ? Refusal.Kind.UNSUPPORTED
                        : stop instanceof SyntaxFailure ? Refusal.Kind.SYNTAX : Refusal.Kind.LIMIT;
                throw new Refusal(kind, String.valueOf(stop.getMessage()), new Place(stop.file(), stop.line()));
            }
        });
    }
}
