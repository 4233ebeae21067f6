package org.loopspec.counterexamples.stepper;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.vavr.collection.SortedMap;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.loopspec.Loopspec;
import org.loopspec.counterexamples.story.AwaitedText;
import org.loopspec.counterexamples.story.Beat;
import org.loopspec.counterexamples.story.Names;
import org.loopspec.counterexamples.story.Parting;
import org.loopspec.counterexamples.story.Scene;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.counterexamples.story.Waiting;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;
import org.loopspec.loop.Rule;
import org.loopspec.runtime.wording.RuleWording;

/** The page's data: tuples in a {@link Pool}, of which the last is the root. {@code data.js} names their fields. */
final class PageData {
    private static final int MOST_FRAMES = 10;
    private static final int MOST_SUSPENDED = 12;

    private final Loopspec program;
    private final Story usual;
    private final Pool pool = new Pool();
    private final Map<String, Integer> files = new HashMap<>();
    private final IdentityHashMap<List<Waiting>, Integer> queueSets = new IdentityHashMap<>();
    private final IdentityHashMap<SortedMap<Integer, Event.Suspended>, Integer> suspendedSets = new IdentityHashMap<>();
    private final Map<String, List<String>> lines = new HashMap<>();
    private final List<Integer> runs = new ArrayList<>();
    private int beats;

    PageData(Loopspec program, Story usual) {
        this.program = program;
        this.usual = usual;
    }

    int beats() {
        return beats;
    }

    /** Adds a run, and gives its place among the runs. */
    int add(String name, Story story, List<String> needs, Optional<Stepper.Failure> failure) {
        List<Integer> all = new ArrayList<>();
        for (Scene scene : story.scenes()) {
            Rule<?> rule = scene.rule();
            int setting = pool.tuple(
                    pool.text(scene.phase()),
                    pool.text(rule.name()),
                    pool.text(RuleWording.of(rule)),
                    pool.text(rule.source()),
                    pool.flag(scene.idle()));
            scene.beats()
                    .forEach(beat -> all.add(pool.tuple(
                            pool.number(scene.firstStep()),
                            pool.number(beat.millis()),
                            setting,
                            action(beat),
                            position(beat, scene),
                            queues(beat),
                            suspended(beat, story.names()))));
        }
        beats += all.size();
        Optional<Parting> parting = Parting.of(story, usual);
        runs.add(pool.tuple(
                pool.text(name + (failure.isPresent() ? ", fails" : "")),
                pool.texts(needs),
                pool.number(parting.map(Parting::beat).orElse(-1)),
                pool.text(parting.map(at -> (at.atOnce() ? "which next " : "which later ") + at.usually())
                        .orElse("")),
                pool.number(
                        failure.map(found -> lastBeatOf(found.step(), story)).orElse(-1)),
                pool.text(failure.map(Stepper.Failure::remark).orElse("")),
                pool.texts(story.lanes()),
                pool.texts(story.epilogue()),
                pool.list(Span.of(story).stream().map(this::span).toList()),
                pool.list(all)));
        return runs.size() - 1;
    }

    private static int lastBeatOf(int step, Story story) {
        return (int) story.beats().stream().filter(beat -> beat.step() <= step).count() - 1;
    }

    private int action(Beat beat) {
        return pool.tuple(
                pool.text(beat.kind().id()),
                pool.text(beat.lane()),
                pool.text(beat.prints() ? beat.text() : beat.sentence()),
                pool.text(beat.reason().isEmpty() ? beat.remark() : beat.reason()));
    }

    /** A choice of what to call next is shown at the line of what it calls. */
    private int position(Beat beat, Scene scene) {
        Place place = beat.kind() == Beat.Kind.CHOICE && !beat.place().isKnown()
                ? scene.call().orElse(beat).place()
                : beat.place();
        return pool.tuple(
                file(place.isKnown() ? place.file() : program.source().file().toString()),
                pool.number(place.line()),
                pool.text(beat.running()),
                pool.texts(beat.frames().take(MOST_FRAMES).toJavaList()),
                pool.number(beat.frames().size()));
    }

    private int queues(Beat beat) {
        return queueSets.computeIfAbsent(
                beat.queues(),
                queues -> pool.list(queues.stream()
                        .map(queue -> pool.tuple(pool.text(queue.lane()), pool.number(queue.count()), entries(queue)))
                        .toList()));
    }

    private int entries(Waiting queue) {
        return pool.list(IntStream.range(0, queue.first().size())
                .mapToObj(i -> pool.tuple(
                        pool.text(queue.first().get(i)), pool.number(queue.due().get(i))))
                .toList());
    }

    private int suspended(Beat beat, Names names) {
        return suspendedSets.computeIfAbsent(
                beat.suspended(),
                all -> pool.tuple(
                        pool.number(all.size()),
                        pool.list(all.valuesIterator()
                                .take(MOST_SUSPENDED)
                                .map(one -> waiter(one, names))
                                .toJavaList())));
    }

    private int waiter(Event.Suspended wait, Names names) {
        Place place = wait.place();
        List<String> text = lines.computeIfAbsent(
                place.file(), path -> program.sourceOf(path).orElse("").lines().toList());
        return pool.tuple(
                pool.text(wait.function() + " (" + (names.isElsewhere(place) ? "" : "line ") + names.of(place) + ")"),
                file(place.file()),
                pool.number(place.line()),
                pool.text(place.line() > text.size() ? "" : AwaitedText.at(text.get(place.line() - 1), wait.column())));
    }

    private int span(Span span) {
        return pool.tuple(
                pool.number(span.beat()),
                pool.number(span.start()),
                pool.number(span.end()),
                pool.flag(span.frame()),
                pool.text(span.name()),
                pool.text(span.paint()));
    }

    private int file(String path) {
        return files.computeIfAbsent(
                path,
                key -> pool.tuple(
                        pool.text(Names.fileName(path)),
                        pool.text(program.sourceOf(path).orElse(""))));
    }

    String json(String title, String summary, int opening) {
        pool.tuple(
                pool.text(title),
                pool.text(summary),
                pool.flag(program.options().host().isNode()),
                pool.number(opening),
                pool.list(runs));
        StringWriter text = new StringWriter();
        JsonFactory factory =
                JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
        try (JsonGenerator json = factory.createGenerator(text)) {
            pool.write(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
