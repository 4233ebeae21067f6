package org.loopspec.properties.laws;

import java.util.List;
import java.util.stream.Stream;

/** The laws of the event loop. */
public final class Laws {
    /** Laws on one subject. */
    public record Chapter(String title, List<Law> laws) {}

    public static final List<Chapter> CHAPTERS = List.of(
            new Chapter("Callbacks", CallbackLaws.ALL_LAWS),
            new Chapter("Promises and microtasks", PromiseLaws.ALL_LAWS),
            new Chapter("Node's drain", DrainLaws.ALL_LAWS),
            new Chapter("Timers", TimerLaws.ALL_LAWS),
            new Chapter("Node's phases", PhaseLaws.ALL_LAWS),
            new Chapter("What Node leaves open", FreedomLaws.ALL_LAWS),
            new Chapter("Ending and starving", LifeLaws.ALL_LAWS),
            new Chapter("A browser's tasks", TaskLaws.ALL_LAWS),
            new Chapter("Rendering", RenderingLaws.ALL_LAWS),
            new Chapter("Sets of outcomes", OutcomeLaws.ALL_LAWS));

    private Laws() {}

    public static List<Law> all() {
        return CHAPTERS.stream().flatMap(chapter -> chapter.laws.stream()).toList();
    }

    public static Law named(String name) {
        return Stream.concat(all().stream(), ApiLaws.TRIALS.stream().map(ApiLaws.Trial::law))
                .filter(law -> law.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no law is named " + name));
    }
}
