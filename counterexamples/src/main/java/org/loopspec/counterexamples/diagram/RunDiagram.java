package org.loopspec.counterexamples.diagram;

import guru.nidi.graphviz.model.Link;
import guru.nidi.graphviz.model.MutableGraph;
import guru.nidi.graphviz.model.MutableNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.Source;
import org.loopspec.Trace;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.counterexamples.story.Beat;
import org.loopspec.counterexamples.story.Names;
import org.loopspec.counterexamples.story.Scene;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Place;
import org.loopspec.runtime.wording.RuleWording;

/** One run as a picture: the source, and beside it a box for each callback and each choice. */
public final class RunDiagram {
    private static final int MOST_BOXES = 36;
    private static final int MOST_BESIDE = 12;
    private static final int MOST_BEATS = 16;
    private static final int MOST_SOURCE_LINES = 70;
    private static final int SOURCE_COLUMNS = 84;
    private static final int BOX_WIDTH = 340;

    private final Story story;
    private final String title;

    /** The offending step, from 1, or 0. */
    private final int marked;

    private final String remark;

    private RunDiagram(Story story, String title, int marked, String remark) {
        this.story = story;
        this.title = title;
        this.marked = marked;
        this.remark = remark;
    }

    public static RunDiagram of(Trace trace, String title, Source source) {
        return of(Story.of(trace, source), title);
    }

    public static RunDiagram of(Story story, String title) {
        return new RunDiagram(story, title, 0, "");
    }

    /** This diagram with the step at an index of {@link Trace#steps} marked as the offending one. */
    public RunDiagram marking(int index, String why) {
        return new RunDiagram(
                story, title, Objects.checkIndex(index, story.trace().steps().size()) + 1, why);
    }

    public Diagram draw() {
        MutableGraph graph = Diagram.graph(Card.bare().row(Card.Style.TITLE, Phrases.wrap(title, 80), ""));
        graph.graphAttrs().add("pack", 20);
        graph.graphAttrs().add("packmode", "array_ut2");
        graph.add(Diagram.node("source", source()).add("sortv", 1));
        Set<Scene> shown = shown();
        List<Scene> passed = new ArrayList<>();
        MutableNode previous = null;
        Scene before = null;
        for (Scene scene : story.scenes()) {
            if (shown.contains(scene)) {
                String passage = before == null ? "" : passage(before, passed, scene);
                previous = append(graph, previous, Diagram.node("step" + scene.firstStep(), box(scene)), passage);
                before = scene;
                passed.clear();
            } else {
                passed.add(scene);
            }
        }
        if (!story.epilogue().isEmpty()) {
            Card end = Card.framed(Palette.LINE, 1, BOX_WIDTH)
                    .row(Card.Style.PLAIN, Rows.abridged(story.epilogue(), MOST_BEATS), Palette.PAPER);
            append(graph, previous, Diagram.node("end", end), "");
        }
        return Diagram.of(graph);
    }

    /**
     * This run and one that passes, side by side from where they part.
     *
     * @param race what goes differently in the two, in words
     */
    public Diagram drawBeside(Story passing, String race) {
        int shared = sharedScenes(passing);
        List<String> heading = new ArrayList<>(Phrases.wrap(title, 80));
        heading.addAll(Phrases.wrap(race, 100));
        MutableGraph graph = Diagram.graph(Card.bare().row(Card.Style.TITLE, heading, ""));
        graph.graphAttrs().add("pack", 20);
        graph.graphAttrs().add("packmode", "array_ut2");
        graph.add(Diagram.node("source", source()).add("sortv", 1));
        String same = shared == 0
                ? "The runs part at once."
                : "The runs are the same up to step " + busy().get(shared - 1).lastStep() + ".";
        MutableNode fork = append(
                graph,
                null,
                Diagram.node(
                        "fork",
                        Card.framed(Palette.LINE, 1, BOX_WIDTH).row(Card.Style.PLAIN, List.of(same), Palette.PAPER)),
                "");
        addColumn(graph, fork, "This run fails", shared);
        of(passing, title).addColumn(graph, fork, "This run passes", shared);
        return Diagram.of(graph);
    }

    private List<Scene> busy() {
        return story.scenes().stream()
                .filter(scene -> !scene.idle() || scene.includes(marked))
                .toList();
    }

    private int sharedScenes(Story other) {
        Object[] ours = busy().stream().map(RunDiagram::gist).toArray();
        int mismatch = Arrays.mismatch(
                ours, of(other, title).busy().stream().map(RunDiagram::gist).toArray());
        return mismatch < 0 ? 0 : mismatch;
    }

    /** What a scene does, apart from when. */
    private static List<String> gist(Scene scene) {
        return scene.beats().stream()
                .filter(beat -> beat.matters() && beat.kind() != Beat.Kind.NOTE)
                .map(beat -> beat.sentence() + beat.place())
                .toList();
    }

    /** The first scenes after those that are shared, and the last. */
    private void addColumn(MutableGraph graph, MutableNode fork, String name, int shared) {
        Card head = Card.framed(marked > 0 ? Palette.ALARM : Palette.LINE, 2, BOX_WIDTH)
                .row(Card.Style.HEADING, List.of(name), marked > 0 ? Palette.ALARM_FILL : Palette.PAPER);
        MutableNode previous = append(graph, fork, Diagram.node(name, head), "");
        List<Scene> busy = busy();
        List<Scene> rest = busy.subList(Math.min(shared, busy.size()), busy.size());
        boolean skipped = false;
        for (int i = 0; i < rest.size(); i++) {
            Scene scene = rest.get(i);
            if (i < MOST_BESIDE || i == rest.size() - 1 || scene.includes(marked)) {
                previous = append(
                        graph,
                        previous,
                        Diagram.node(name + scene.firstStep(), box(scene)),
                        skipped ? "some steps are not drawn" : "");
                skipped = false;
            } else {
                skipped = true;
            }
        }
    }

    private static MutableNode append(
            MutableGraph graph, @Nullable MutableNode previous, MutableNode node, String passage) {
        graph.add(node.add("sortv", 2));

        if (previous != null && passage.isEmpty()) {
            previous.addLink(node);
        } else if (previous != null) {
            // A node, because dot loses the labels of edges when it packs parts side by side.
            Card words = Card.bare().row(Card.Style.SMALL, Phrases.wrap(passage, 70), "");
            MutableNode between = Diagram.node("before-" + node.name(), words).addLink(node);
            previous.addLink(Link.to(between).with("arrowhead", "none"));
        }
        return node;
    }

    private static String passage(Scene before, List<Scene> passed, Scene after) {
        if (passed.stream().anyMatch(scene -> !scene.idle())) {
            return "steps " + passed.get(0).firstStep() + " to "
                    + passed.get(passed.size() - 1).lastStep() + " are not drawn";
        }
        return after.last().kind() == Beat.Kind.END
                ? ""
                : Scene.passage(before, passed, after).orElse("");
    }

    /** The scenes that matter; of too many, the first and those that lead up to the marked one, or to the end. */
    private Set<Scene> shown() {
        List<Scene> busy = busy();
        int upToMark = (int) busy.stream()
                .filter(scene -> marked == 0 || scene.firstStep() <= marked)
                .count();
        int end = Math.min(busy.size(), Math.max(MOST_BOXES, upToMark + 2));
        Set<Scene> shown = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; i < busy.size(); i++) {
            if (i < MOST_BOXES / 2 || (i < end && i >= end - MOST_BOXES / 2) || i == busy.size() - 1) {
                shown.add(busy.get(i));
            }
            if (i >= 2 && i < busy.size() - 1 && repeatsItself(busy.subList(i - 2, i + 1))) {
                shown.remove(busy.get(i));
            }
        }
        return shown;
    }

    /** Whether these scenes are rounds of a cycle that starves the loop, of which two tell as much as thirty. */
    private boolean repeatsItself(List<Scene> scenes) {
        return story.trace().output().ending().equals(Ending.STARVED)
                && scenes.stream().noneMatch(scene -> scene.includes(marked))
                && scenes.stream()
                                .map(scene -> scene.call().map(Beat::text))
                                .distinct()
                                .count()
                        == 1;
    }

    private Card box(Scene scene) {
        boolean offends = scene.includes(marked);
        Card card = Card.framed(offends ? Palette.ALARM : Palette.LINE, offends ? 3 : 1, BOX_WIDTH);
        Optional<Beat> call = scene.call();
        String fill = call.map(beat -> Palette.of(beat.lane())).orElse(Palette.PAPER);
        call.ifPresent(beat -> card.row(Card.Style.HEADING, Phrases.wrap(beat.text(), Rows.COLUMNS), fill));
        String where =
                "step " + scene.firstStep() + " · " + scene.beats().get(0).millis() + " ms · " + scene.phase()
                        + " · rule " + scene.rule().name();
        card.row(Card.Style.SMALL, List.of(where), fill);
        List<Beat> beats = scene.beats().stream().filter(Beat::matters).toList();
        beats.stream().limit(MOST_BEATS).forEach(beat -> describe(card, beat, call.equals(Optional.of(beat))));
        if (beats.size() > MOST_BEATS) {
            card.row(Card.Style.SMALL, "… " + (beats.size() - MOST_BEATS) + " more");
        }
        if (beats.isEmpty()) {
            card.row(Card.Style.PLAIN, Phrases.wrap(RuleWording.of(scene.rule()), Rows.COLUMNS), "");
        }
        if (offends) {
            card.row(Card.Style.ALARM, Phrases.wrap(remark, Rows.COLUMNS), Palette.ALARM_FILL);
        }
        if ((call.isPresent() || offends) && !scene.last().queues().isEmpty()) {
            List<String> lines = new ArrayList<>(List.of("Still waiting"));
            scene.last().queues().forEach(queue -> lines.addAll(Rows.waiting(queue)));
            card.row(Card.Style.SMALL, lines, Palette.PAPER);
        }
        return card;
    }

    private void describe(Card card, Beat beat, boolean inHeading) {
        switch (beat.kind()) {
            case STDOUT -> Rows.printed(card, beat.text(), false);
            case STDERR -> Rows.printed(card, story.names().shortened(beat.text()), true);
            case CHOICE -> {
                card.row(Card.Style.CHOICE, Phrases.wrap("Choice: " + beat.text(), Rows.COLUMNS), Palette.CHOICE_FILL);
                if (!beat.aside().isEmpty()) {
                    card.row(Card.Style.SMALL, Phrases.wrap(beat.remark(), Rows.COLUMNS), Palette.CHOICE_FILL);
                }
            }
            default -> {
                if (!inHeading) {
                    card.row(Card.Style.PLAIN, Phrases.wrap(beat.sentence(), Rows.COLUMNS), "");
                }
                if (!beat.aside().isEmpty()) {
                    card.row(Card.Style.SMALL, Phrases.wrap(beat.remark(), Rows.COLUMNS), "");
                }
            }
        }
    }

    /** The entry's text; of a long one, the part around the marked line. */
    private Card source() {
        Source entry = story.names().entry();
        List<String> lines = entry.text().lines().toList();
        int markedLine = markedLine();
        int from = Math.max(0, Math.min(markedLine - MOST_SOURCE_LINES / 2, lines.size() - MOST_SOURCE_LINES));
        int to = Math.min(lines.size(), from + MOST_SOURCE_LINES);
        Card card = Card.framed(Palette.LINE, 1, 0);
        card.row(Card.Style.PLAIN, List.of(Names.fileName(entry.file().toString())), Palette.PAPER);
        for (int i = from; i < to; i++) {
            String number = String.valueOf(i + 1);
            String margin = " ".repeat(String.valueOf(to).length() - number.length()) + number + "  ";
            List<String> parts = Phrases.wrap(Phrases.clip(margin + lines.get(i), 3 * SOURCE_COLUMNS), SOURCE_COLUMNS);
            List<String> rows = new ArrayList<>(parts.subList(0, 1));
            parts.stream().skip(1).forEach(part -> rows.add(" ".repeat(margin.length() + 4) + part));
            card.row(Card.Style.SOURCE, rows, i + 1 == markedLine ? Palette.ALARM_FILL : "");
        }
        return to < lines.size()
                ? card.row(Card.Style.SMALL, "… " + Phrases.count(lines.size() - to, "more line"))
                : card;
    }

    private int markedLine() {
        return story.scenes().stream()
                .filter(scene -> scene.includes(marked))
                .flatMap(scene -> scene.beats().stream())
                .map(Beat::place)
                .filter(place -> place.isKnown() && !story.names().isElsewhere(place))
                .findFirst()
                .map(Place::line)
                .orElse(0);
    }
}
