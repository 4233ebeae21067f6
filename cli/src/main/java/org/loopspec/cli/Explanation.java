package org.loopspec.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.loopspec.LogVerdict;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.Schedule;
import org.loopspec.TracedRun;
import org.loopspec.checker.search.LogComparison;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.counterexamples.table.StepJson;
import org.loopspec.counterexamples.table.StepTable;
import org.loopspec.explorer.Shortage;

/** The answer of {@code explain}, for each way of picking a run. */
record Explanation(Call call, Loopspec program, Optional<PictureFile> picture) {
    Status ofUsualRun() {
        TracedRun run = program.usualTrace(Story.MOST_STEPS);
        return tell("the usual run", run.schedule(), Story.of(run, program.source()), List.of(), program::outcomes);
    }

    Status ofSchedule(Schedule schedule) {
        return tell(
                "the run of that schedule",
                schedule,
                Story.of(program, schedule),
                program.needs(schedule),
                program::outcomes);
    }

    Status ofOutcome(int number) {
        Outcomes outcomes = program.outcomes();
        if (number <= outcomes.all().size()) {
            return tell("outcome " + number, outcomes.all().get(number - 1), () -> outcomes);
        }
        String missing = "there is no outcome " + number + ": the program has "
                + outcomes.all().size();
        if (outcomes.complete()) {
            throw new UsageError(missing);
        }
        call.terminal()
                .complain(missing + " so far. "
                        + Wording.gaps(outcomes.coverage()).strip());
        return Status.INCONCLUSIVE;
    }

    /** Of the ways to read a log, the one counts that some run follows furthest. */
    Status ofLog(List<String> readings) {
        String log = readings.get(0);
        LogVerdict verdict = program.explainSaved(log, call.has("--prefix"));
        for (int i = 1; i < readings.size() && !(verdict instanceof LogVerdict.Possible); i++) {
            LogVerdict other = program.explainSaved(readings.get(i), call.has("--prefix"));
            if (possibleLines(other) > possibleLines(verdict)) {
                log = readings.get(i);
                verdict = other;
            }
        }
        if (verdict instanceof LogVerdict.Possible possible) {
            tell("the log is possible. A run that prints it", possible.outcome(), program::outcomes);
            return Status.ANSWERED;
        }
        LogText text = new LogText(
                call, program, LogComparison.AS_SAVED.ofWhole(log).lines().toList());
        if (verdict instanceof LogVerdict.Impossible impossible) {
            text.print(impossible);
            return Status.FAILED;
        }
        text.print((LogVerdict.Inconclusive) verdict);
        return Status.INCONCLUSIVE;
    }

    private static int possibleLines(LogVerdict verdict) {
        if (verdict instanceof LogVerdict.Impossible impossible) {
            return impossible.line() - 1;
        }
        return verdict instanceof LogVerdict.Inconclusive open ? open.possibleLines() : Integer.MAX_VALUE;
    }

    private Status tell(String name, Outcome outcome, Supplier<Outcomes> outcomes) {
        Schedule schedule = outcome.schedule();
        return tell(
                name + " (" + (outcome.usual() ? "the usual output" : Wording.lag(outcome)) + ")",
                schedule,
                Story.of(program, schedule),
                outcome.usual() ? List.of() : program.needs(schedule),
                outcomes);
    }

    private Status tell(String name, Schedule schedule, Story story, List<String> needs, Supplier<Outcomes> outcomes) {
        if (!call.wantsJson()) {
            say(Wording.subject(call.file(), program) + ": " + name + ".");
            needs.forEach(clause -> say("When: " + Wording.visible(clause)));
        }
        picture.ifPresent(file -> file.drawRun(program, schedule, story, outcomes));
        if (call.wantsJson()) {
            JsonAnswers.line(call.out(), call.file(), json -> write(json, schedule, story, needs));
        } else if (picture.isEmpty()) {
            Terminal terminal = call.terminal();
            call.out().print("\n");
            for (String line :
                    new StepTable(story, terminal.columns(), call.has("--all"), terminal.takesColour()).lines()) {
                call.out().print(line + "\n");
            }
        }
        // The table says as much of a run that only goes on too long.
        story.trace()
                .stoppedBy()
                .filter(shortage -> shortage != Shortage.STEPS)
                .ifPresent(shortage -> call.terminal()
                        .complain(Wording.stopped(shortage, story.trace().excess())));
        return story.whole() ? Status.ANSWERED : Status.INCONCLUSIVE;
    }

    private void say(String sentence) {
        Phrases.wrap(sentence, call.terminal().columns())
                .forEach(line -> call.out().print(line + "\n"));
    }

    private void write(JsonGenerator json, Schedule schedule, Story story, List<String> needs) throws IOException {
        json.writeStringField("host", program.options().host().id());
        if (call.has("--output")) {
            json.writeStringField("verdict", "possible");
        }
        json.writeStringField("schedule", schedule.toString());
        JsonAnswers.output(json, story.trace().output());
        json.writeFieldName("needs");
        json.writeArray(needs.toArray(new String[0]), 0, needs.size());
        StepJson.write(json, story);
    }
}
