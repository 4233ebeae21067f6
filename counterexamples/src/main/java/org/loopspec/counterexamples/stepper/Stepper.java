package org.loopspec.counterexamples.stepper;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.Schedule;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.counterexamples.story.Parting;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.loop.Ending;

/** Makes the page: one file that needs nothing else. */
public final class Stepper {
    /** Further outcomes are left out once the page has this many runs, or this many beats. */
    private static final int MOST_RUNS = 200;

    private static final int MOST_BEATS = 200_000;

    private static final List<String> MODULES = List.of(
            "address",
            "comparison",
            "data",
            "dom",
            "main",
            "narration",
            "output",
            "queues",
            "source",
            "stack",
            "timeline");

    /** The step at which a run fails, from 1, and a sentence that says how. */
    public record Failure(int step, String remark) {}

    private Stepper() {}

    /** The page for a program's outcomes, which opens at a given run. That run stands for its outcome. */
    public static String page(String title, Loopspec program, Outcomes outcomes, Schedule schedule, Story story) {
        return page(title, program, outcomes, schedule, story, failureOf(story));
    }

    /** The same, for a run that may break a claim in a way that its ending does not show. */
    public static String page(
            String title,
            Loopspec program,
            Outcomes outcomes,
            Schedule schedule,
            Story story,
            Optional<Failure> failure) {
        PageData data = new PageData(program, Parting.usualRun(program));
        int opening = -1;
        int leftOut = 0;
        for (int i = 0; i < outcomes.all().size(); i++) {
            Outcome outcome = outcomes.all().get(i);
            String name = "Outcome " + (i + 1) + ": " + (outcome.usual() ? "the usual one" : Phrases.lag(outcome));
            if (opening < 0
                    && (outcome.schedule().equals(schedule)
                            || outcome.output().equals(story.trace().output()))) {
                opening = data.add(name, story, outcome.usual() ? List.of() : program.needs(schedule), failure);
            } else if (i < MOST_RUNS && data.beats() < MOST_BEATS) {
                Story other = Story.of(program, outcome.schedule());
                data.add(
                        name, other, outcome.usual() ? List.of() : program.needs(outcome.schedule()), failureOf(other));
            } else {
                leftOut++;
            }
        }
        if (opening < 0) {
            boolean isUsual =
                    schedule.equals(program.usualTrace(Story.MOST_STEPS).schedule());
            opening = data.add(
                    isUsual ? "The usual run" : "The run that was asked for",
                    story,
                    isUsual ? List.of() : program.needs(schedule),
                    failure);
        }
        return resource("page.html")
                .replace("/*STYLE*/", resource("page.css"))
                .replace("/*MODULES*/", importMap())
                .replace(
                        "/*DATA*/",
                        data.json(title, summary(outcomes, leftOut), opening).replace("<", "\\u003c"));
    }

    private static Optional<Failure> failureOf(Story story) {
        Ending ending = story.trace().output().ending();
        return story.whole() && (ending.status() != 0 || ending.kind() == Ending.Kind.STARVED)
                ? Optional.of(new Failure(story.trace().steps().size(), "Here it " + Phrases.ending(ending) + "."))
                : Optional.empty();
    }

    /** Each module of the page's script is a data URL, so that they stay modules within the one file. */
    private static String importMap() {
        return MODULES.stream()
                .map(name -> "\"stepper/" + name + ".js\": \"data:text/javascript;charset=utf-8;base64,"
                        + Base64.getEncoder()
                                .encodeToString(resource(name + ".js").getBytes(StandardCharsets.UTF_8))
                        + "\"")
                .collect(Collectors.joining(",\n", "{\"imports\": {\n", "}}"));
    }

    private static String summary(Outcomes outcomes, int leftOut) {
        String count = Phrases.count(outcomes.all().size(), "output");
        return (outcomes.complete() ? "Exactly " + count + "." : count + " found, and there may be more.")
                + (leftOut == 0 ? "" : " " + leftOut + " are not on this page; explain --outcome N adds one.");
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Stepper.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
