package org.loopspec.counterexamples.stepper;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.Schedule;
import org.loopspec.TracedRun;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.counterexamples.story.Story;

/** Makes the page: one file that needs nothing else. */
public final class Stepper {
    /** Further outcomes are left out once the page has this many runs, or this many beats. */
    private static final int MOST_RUNS = 200;

    private static final int MOST_BEATS = 200_000;

    private Stepper() {}

    /** The page for a program's outcomes, which opens at a given run. That run stands for its outcome. */
    public static String page(String title, Loopspec program, Outcomes outcomes, Schedule schedule, Story story) {
        TracedRun usual = program.usualTrace(Story.MOST_STEPS);
        boolean isUsual = schedule.equals(usual.schedule());
        PageData data = new PageData(program, isUsual ? story : Story.of(usual.trace(), program.source()));
        int opening = -1;
        int leftOut = 0;
        for (int i = 0; i < outcomes.all().size(); i++) {
            Outcome outcome = outcomes.all().get(i);
            String name = "Outcome " + (i + 1) + ": " + (outcome.usual() ? "the usual one" : Phrases.lag(outcome));
            if (opening < 0
                    && (outcome.schedule().equals(schedule)
                            || outcome.output().equals(story.trace().output()))) {
                opening = data.add(name, story, outcome.usual() ? List.of() : program.needs(schedule));
            } else if (i < MOST_RUNS && data.beats() < MOST_BEATS) {
                data.add(
                        name,
                        Story.of(program, outcome.schedule()),
                        outcome.usual() ? List.of() : program.needs(outcome.schedule()));
            } else {
                leftOut++;
            }
        }
        if (opening < 0) {

            opening = data.add(
                    isUsual ? "The usual run" : "The run that was asked for",
                    story,
                    isUsual ? List.of() : program.needs(schedule));
        }
        return resource("page.html")
                .replace("/*STYLE*/", resource("page.css"))
                .replace("/*SCRIPT*/", resource("views.js") + resource("page.js"))
                .replace(
                        "/*DATA*/",
                        data.json(title, summary(outcomes, leftOut), opening).replace("<", "\\u003c"));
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
