package org.loopspec.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.conformance.Observation;
import org.loopspec.conformance.Observation.Grade;
import org.loopspec.conformance.Observation.Row;
import org.loopspec.conformance.Observer;
import org.loopspec.conformance.Recording;
import org.loopspec.conformance.real.RealHost;
import org.loopspec.conformance.real.RealNode;
import org.loopspec.loop.Ending;

/** {@code loopspec observe}. */
final class ObserveCommand implements Command {
    private static final int RUNS = 40;
    private static final int TIMEOUT_SECONDS = 20;
    private static final int MOST_UNSEEN = 20;
    private static final int WIDEST_OUTPUT = 64;

    @Override
    public List<String> description() {
        return List.of(
                "What a real host prints, beside what the model allows.",
                "This command really executes the file, many times, with your rights. Three runs in four get random pauses.",
                "Driving a browser needs Node 20 or later on the PATH.");
    }

    @Override
    public void declare(Syntax syntax) {
        syntax.files();
        syntax.option(
                "--real",
                "PROGRAM",
                "node, chromium, firefox, or the path of one. By default node, or chromium for a page.");
        syntax.option("--host", "HOST", "The model. By default the one for the real host's version.");
        syntax.option("--runs", "N", "How many times to run each file (" + RUNS + ").");
        syntax.option("--seed", "N", "Decides the pauses (1).");
        syntax.option("--timeout", "SECONDS", "Give up on a file if one run takes longer (" + TIMEOUT_SECONDS + ").");
        syntax.flag("--save", "Add the runs to the .json file beside the program, in the corpus's format.");
        syntax.repeatable("--click", "SELECTOR", "A user clicks this once the page is quiet. May be repeated.");
        syntax.option("--max-states", "N", "Store at most N states, however long that takes.");
        syntax.format();
    }

    @Override
    public int execute(Call call) {
        int runs = (int) call.number("--runs", 1, 1_000_000).orElse(RUNS);
        long seed = call.number("--seed", 0, Integer.MAX_VALUE).orElse(1);
        Duration limit = Duration.ofSeconds(call.number("--timeout", 1, 86_400).orElse(TIMEOUT_SECONDS));
        if (call.has("--save") && call.files().contains("-")) {
            throw new UsageError("--save needs a file, not standard input");
        }
        Map<String, RealHost> hosts = new HashMap<>();
        try {
            return call.forEachFile(file -> {
                Loopspec given = call.program(file);
                String command =
                        call.text("--real").orElse(given.options().host().isNode() ? "node" : "chromium");
                RealHost host = hosts.computeIfAbsent(command, RealHost::find);
                Loopspec program = given.on(model(call, host));
                Observation observation = new Observer(
                                host,
                                runs,
                                seed,
                                limit,
                                done -> call.showProgress(done + " of " + runs + " runs on " + host.title()))
                        .observe(program);
                report(call, file, program, host, observation);
                if (call.has("--save")) {
                    Recording.add(program, host, observation);
                }
                return !observation.graded(Grade.FORBIDDEN).isEmpty()
                        ? Status.FAILED
                        : observation.graded(Grade.UNDECIDED).isEmpty() ? Status.ANSWERED : Status.INCONCLUSIVE;
            });
        } finally {
            hosts.values().forEach(RealHost::close);
        }
    }

    private static Host model(Call call, RealHost real) {
        Optional<Host> asked = call.hosts().stream().findFirst();
        if (asked.isEmpty()) {
            return real.model()
                    .orElseThrow(() -> new UsageError("there is no model of " + real.title()
                            + ". Name another Node with --real, or the nearest model with --host."));
        }
        boolean fits = real instanceof RealNode
                ? asked.get().isNode() && real.model().orElse(asked.get()) == asked.get()
                : !asked.get().isNode();
        if (!fits) {
            throw new UsageError(
                    asked.get().id() + " is not the model of " + real.title() + ". Name its program with --real.");
        }
        return asked.get();
    }

    private static void report(Call call, String file, Loopspec program, RealHost host, Observation observation) {
        if (call.wantsJson()) {
            JsonAnswers.line(call.out(), file, json -> json(json, program, host, observation));
            return;
        }
        PrintWriter out = call.out();
        int forbidden = observation.graded(Grade.FORBIDDEN).size();
        int seen = observation.graded(Grade.SEEN).size();
        int unseen = observation.graded(Grade.UNSEEN).size();
        out.print(Wording.subject(file, program) + ": "
                + Wording.count(observation.rows().stream().mapToInt(Row::runs).sum(), "run") + " of " + host.title()
                + " gave "
                + seen + " of the " + Wording.count(seen + unseen, "allowed output") + ", and "
                + (forbidden == 0 ? "none" : forbidden) + " that the model forbids.\n\n");
        table(out, observation.rows());
        if (!observation.coverage().complete()) {
            out.print("\n" + Wording.gaps(observation.coverage()));
        }
    }

    private static void table(PrintWriter out, List<Row> rows) {
        String layout = "%8s  %6s  %-18s  %s\n";
        out.printf(layout, "lag", "runs", "", "output");
        int unseen = 0;
        for (Row row : rows) {
            if (row.grade() != Grade.UNSEEN || ++unseen <= MOST_UNSEEN) {
                String lag =
                        row.outcome().map(outcome -> outcome.lagMs() + " ms").orElse("-");
                out.printf(layout, lag, row.runs(), row.grade().words, excerpt(row, rows));
            }
        }
        if (unseen > MOST_UNSEEN) {
            out.print("and " + (unseen - MOST_UNSEEN) + " more allowed but unseen\n");
        }
    }

    /** An output on one line. If it is long, it is shown from where it parts from the row most like it. */
    private static String excerpt(Row row, List<Row> rows) {
        List<String> lines = row.output().stdout().lines().toList();
        String text = String.join(" | ", lines);
        if (text.length() > WIDEST_OUTPUT) {
            int shared = rows.stream()
                    .filter(other -> !other.equals(row))
                    .mapToInt(other -> Arrays.mismatch(
                            lines.toArray(), other.output().stdout().lines().toArray()))
                    .max()
                    .orElse(0);
            text = shared <= 0
                    ? text
                    : "line " + (shared + 1) + ": " + String.join(" | ", lines.subList(shared, lines.size()));
            text = text.length() > WIDEST_OUTPUT ? text.substring(0, WIDEST_OUTPUT) + "..." : text;
        }
        Optional<Ending> endless = row.outcome().map(Outcome::ending).filter(ending -> !ending.hasStatus());
        int exit = row.output().exit();
        String end = endless.map(ending -> " (" + Wording.ending(ending) + ")")
                .orElse(exit == 0 ? "" : " (exit " + exit + ")");
        return Wording.visible(lines.isEmpty() ? "(nothing)" : text) + end;
    }

    private static void json(JsonGenerator json, Loopspec program, RealHost host, Observation observation)
            throws IOException {
        json.writeStringField("host", program.options().host().id());
        json.writeStringField("real", host.title());
        json.writeBooleanField("complete", observation.coverage().complete());
        json.writeArrayFieldStart("outputs");
        for (Row row : observation.rows()) {
            json.writeStartObject();
            json.writeStringField("stdout", row.output().stdout());
            JsonAnswers.optional(
                    json, "exit", row.output().exit() >= 0, row.output().exit());
            JsonAnswers.optional(
                    json,
                    "lagMs",
                    row.outcome().isPresent(),
                    row.outcome().map(Outcome::lagMs).orElse(0L));
            json.writeNumberField("runs", row.runs());
            json.writeStringField("grade", row.grade().words);
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
