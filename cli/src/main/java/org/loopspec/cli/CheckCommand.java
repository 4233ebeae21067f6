package org.loopspec.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.loopspec.Cause;
import org.loopspec.Claim;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Race;
import org.loopspec.Trace;
import org.loopspec.Verdict;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;

/** {@code loopspec check}. */
final class CheckCommand implements Command {
    private static final int LAST_LINES = 10;
    private static final int MOST_NAMED = 5;
    private static final long LONG_STALL = 10_000;
    private static final String NEVER_EXITS =
            "The program never exits: in the usual run a timer, a server or the like keeps it going.\n";

    @Override
    public List<String> description() {
        return List.of(
                "Whether any schedule makes the program fail.",
                "A schedule fails if it has an uncaught error, an unhandled rejection or a failed assertion, exits with a status other than 0, starves the loop, or hangs: runs out of work before an async call or a then chain of the top level has finished.");
    }

    @Override
    public void declare(Syntax syntax) {
        syntax.files();
        syntax.repeatable("--before", "A B", "Also: line B is never printed without line A before it.");
        syntax.flag("--deterministic", "Also: there is one output only.");
        syntax.flag("--allow-pending", "A hang is no failure.");
        syntax.option(
                "-o",
                "FILE",
                "Draw the failing run beside the nearest passing one: .svg, .png or .dot; or .html, a page to step through it.");
        syntax.host();
        syntax.circumstances();
        syntax.bounds();
        syntax.format();
    }

    @Override
    public int execute(Call call) {
        List<Claim> claims = claims(call);
        Optional<PictureFile> picture = PictureFile.ofRun(call);
        return call.forEachFile(file -> {
            Loopspec program = call.has("--allow-pending") ? call.program(file).allowingPending() : call.program(file);
            Claim claim = claims.get(0);
            Verdict verdict = program.check(claim);
            for (int i = 1; i < claims.size() && verdict.failure().isEmpty(); i++) {
                claim = claims.get(i);
                Verdict next = program.check(claim);
                verdict = next.result() == Verdict.Result.HOLDS ? verdict : next;
            }
            if (verdict.failure().isPresent()) {
                reportFailure(call, file, program, claim, verdict, picture);
            } else {
                report(call, file, program, verdict);
            }
            return switch (verdict.result()) {
                case HOLDS -> Status.ANSWERED;
                case FAILS -> Status.FAILED;
                case INCONCLUSIVE -> Status.INCONCLUSIVE;
            };
        });
    }

    private static List<Claim> claims(Call call) {
        List<Claim> claims = new ArrayList<>();
        List<String> lines = call.texts("--before");
        for (int i = 0; i < lines.size(); i += 2) {
            claims.add(new Claim.Before(lines.get(i), lines.get(i + 1)));
        }
        if (call.has("--deterministic")) {
            claims.add(new Claim.Deterministic());
        }
        return claims.isEmpty() ? List.of(new Claim.Safe()) : claims;
    }

    private static void json(
            Call call, String file, Loopspec program, Verdict verdict, List<Outcome> failing, List<Race> races) {
        JsonAnswers.line(call.out(), file, json -> {
            json.writeStringField("verdict", verdict.result().name().toLowerCase(Locale.ROOT));
            JsonAnswers.search(json, program.options().host(), verdict.coverage(), failing);
            JsonAnswers.races(json, races);
        });
    }

    private static void reportFailure(
            Call call, String file, Loopspec program, Claim claim, Verdict verdict, Optional<PictureFile> picture) {
        Verdict.Failure found = verdict.failure().orElseThrow();
        Cause cause = program.cause(found.outcome().schedule());
        Outcome outcome = found.outcome().by(cause.failing());
        Verdict.Failure failure = new Verdict.Failure(found.reason(), outcome);
        if (call.wantsJson()) {
            json(call, file, program, verdict, List.of(outcome), cause.races());
        } else {
            String rarity = outcome.usual() ? "the usual run" : "a schedule that " + Wording.lag(outcome);
            call.out()
                    .print(Wording.subject(file, program) + ": fails. In " + rarity + ", " + wrong(claim, failure)
                            + ".\n");
            call.out().print(aboutLongStall(call, verdict, outcome) + "\n");
            RaceText.print(call.out(), program, cause.races());
            explain(call, file, program, outcome, cause);
        }
        picture.ifPresent(
                drawn -> drawn.drawFailure(program, claim, failure, cause, "Here " + wrong(claim, failure) + "."));
    }

    /** Any time limit can run out under unbounded lag, which is seldom what was asked. */
    private static String aboutLongStall(Call call, Verdict verdict, Outcome outcome) {
        OptionalLong clear = verdict.coverage().completeUpToLagMs();
        String known = clear.isPresent() ? "Nothing fails with up to " + clear.getAsLong() + " ms of lag.\n" : "";
        boolean isLong = !outcome.usual() && outcome.lagMs() >= LONG_STALL && !call.has("--lag");
        return known + (isLong ? "To leave such long stalls out, give a bound, as with --lag 100.\n" : "");
    }

    private static void report(Call call, String file, Loopspec program, Verdict verdict) {
        String heading = Wording.subject(file, program) + ": ";
        if (call.wantsJson()) {
            json(call, file, program, verdict, List.of(), List.of());
        } else if (verdict.coverage().complete()) {
            call.out()
                    .print(heading + "holds on every schedule ("
                            + Wording.count(verdict.coverage().states(), "state") + ").\n"
                            + Wording.gaps(verdict.coverage()));
            if (program.run().output().ending().hasStatus()) {
                WaitText.summary(call.out(), program.waits(program.usualSchedule()));
            } else {
                call.out().print(NEVER_EXITS);
            }
        } else {
            call.out()
                    .print(heading + "inconclusive. No schedule that was tried fails.\n"
                            + Wording.gaps(verdict.coverage()));
        }
    }

    private static String wrong(Claim claim, Verdict.Failure failure) {
        if (failure.reason() == Verdict.Reason.ORDER && claim instanceof Claim.Before before) {
            return Wording.visible(
                    "\"" + before.second() + "\" is printed with no \"" + before.first() + "\" before it");
        }
        return switch (failure.reason()) {
            case SECOND_OUTPUT -> "it gives another output";
            case HANG -> "it hangs: it runs out of work before all that its top level started has finished";
            case REPORTED_ERROR -> "the page reports an uncaught error";
            case ENDING, ORDER -> "it " + Wording.ending(failure.outcome().ending());
        };
    }

    private static void explain(Call call, String file, Loopspec program, Outcome outcome, Cause cause) {
        PrintWriter out = call.out();
        OutcomeText.output(out, outcome.output(), outcome.lines().size() - LAST_LINES, LAST_LINES);
        if (outcome.ending().kind() == Ending.Kind.STARVED) {
            String cycle = String.join(", then ", cycle(program.trace(outcome.schedule())));
            OutcomeText.section(out, "Cycle:", List.of(cycle + ", and so on"));
        } else if (outcome.ending().kind() == Ending.Kind.EXITED) {
            WaitText.tree(out, program.waits(outcome.schedule()));
        }
        if (!outcome.usual()) {
            OutcomeText.needs(out, program, cause);
        }
        OutcomeText.replay(call, file, outcome.schedule());
    }

    /** The callbacks of the last round of a trace that ends in a cycle. */
    private static List<String> cycle(Trace trace) {
        List<String> called = trace.events().stream()
                .flatMap(event -> event instanceof Event.Called call
                        ? Stream.of(call.callback().label().text())
                        : Stream.empty())
                .toList();
        int last = called.size() - 1;
        return called.subList(called.subList(0, last).lastIndexOf(called.get(last)) + 1, called.size()).stream()
                .distinct()
                .limit(MOST_NAMED)
                .toList();
    }
}
