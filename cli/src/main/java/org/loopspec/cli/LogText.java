package org.loopspec.cli;

import java.io.PrintWriter;
import java.util.List;
import org.loopspec.LogVerdict;
import org.loopspec.Loopspec;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.counterexamples.story.Names;
import org.loopspec.runtime.wording.RuleWording;

/** Says why no run was found for a log. */
record LogText(Call call, Loopspec program, List<String> log) {
    private static final int MOST_SHOWN = 8;
    private static final int LONGEST_LINE = 200;

    void print(LogVerdict.Impossible verdict) {
        Names names = new Names(program.source());
        if (call.wantsJson()) {
            printJson(verdict, names);
            return;
        }
        PrintWriter out = call.out();
        out.print(Wording.subject(call.file(), program) + ": the log is impossible.\n\n");
        if (verdict.line() > log.size()) {
            out.print("The output cannot end after " + Wording.count(log.size(), "line")
                    + ". If the log was cut short, add --prefix.\n");
        } else {
            out.print("Line " + verdict.line() + " cannot come "
                    + (verdict.line() == 1 ? "first" : "after the lines before it") + ":\n"
                    + quote(log.get(verdict.line() - 1)));
        }
        List<LogVerdict.Alternative> alternatives = verdict.alternatives();
        out.print(alternatives.isEmpty() ? "" : "\nWhat can come there:\n");
        for (LogVerdict.Alternative alternative : alternatives.subList(0, Math.min(alternatives.size(), MOST_SHOWN))) {
            out.print(alternative.text().map(LogText::quote).orElse("   (no more output)\n"));
            alternative
                    .callback()
                    .ifPresent(
                            callback -> out.print("     printed by the " + Wording.visible(names.of(callback)) + "\n"));
            out.print("     rule " + alternative.rule().name() + ": " + RuleWording.of(alternative.rule()) + "\n");
        }
        out.print(alternatives.size() > MOST_SHOWN ? "   and others\n" : "");
    }

    private static String quote(String line) {
        return "   | " + Phrases.clip(Wording.visible(line), LONGEST_LINE) + "\n";
    }

    private void printJson(LogVerdict.Impossible verdict, Names names) {
        JsonAnswers.line(call.out(), call.file(), json -> {
            json.writeStringField("host", program.options().host().id());
            json.writeStringField("verdict", "impossible");
            json.writeNumberField("line", verdict.line());
            json.writeStringField("text", verdict.line() > log.size() ? null : log.get(verdict.line() - 1));
            json.writeArrayFieldStart("instead");
            for (LogVerdict.Alternative alternative : verdict.alternatives()) {
                json.writeStartObject();
                json.writeStringField("text", alternative.text().orElse(null));
                json.writeStringField(
                        "callback", alternative.callback().map(names::of).orElse(null));
                json.writeStringField("rule", alternative.rule().name());
                json.writeStringField("schedule", alternative.schedule().toString());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    void print(LogVerdict.Inconclusive verdict) {
        if (call.wantsJson()) {
            JsonAnswers.line(call.out(), call.file(), json -> {
                json.writeStringField("verdict", "inconclusive");
                json.writeNumberField("possibleLines", verdict.possibleLines());
                JsonAnswers.search(json, program.options().host(), verdict.coverage(), List.of());
            });
        } else {
            call.out()
                    .print(Wording.subject(call.file(), program)
                            + ": inconclusive. No run that was tried prints the log; "
                            + "the closest prints " + Wording.count(verdict.possibleLines(), "line") + " of it.\n"
                            + Wording.gaps(verdict.coverage()));
        }
    }
}
