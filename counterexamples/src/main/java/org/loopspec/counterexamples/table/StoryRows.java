package org.loopspec.counterexamples.table;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.counterexamples.story.Beat;
import org.loopspec.counterexamples.story.Scene;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.counterexamples.table.Row.Column;
import org.loopspec.runtime.wording.RuleWording;

/** Picks the rows of a story's table. */
final class StoryRows {
    private static final int MOST_FRAMES = 12;
    private static final int MOST_ALIKE = 4;

    private final Story story;
    private final boolean all;
    private final List<Row> rows = new ArrayList<>();
    private long millis;

    private StoryRows(Story story, boolean all) {
        this.story = story;
        this.all = all;
    }

    static List<Row> of(Story story, boolean all) {
        StoryRows table = new StoryRows(story, all);
        if (all) {
            story.scenes().forEach(table::add);
        } else {
            table.addFolded();
        }
        return table.rows;
    }

    /** Leaves out idle scenes, and counts those that say just what the one before did. */
    private void addFolded() {
        List<Scene> idle = new ArrayList<>();
        List<Scene> alike = new ArrayList<>();
        for (Scene scene : story.scenes()) {
            if (scene.idle()) {
                idle.add(scene);
                continue;
            }
            if (!alike.isEmpty() && !saysTheSame(alike.get(0), scene)) {
                addAlike(alike);
                if (scene.last().kind() != Beat.Kind.END) {
                    Scene.passage(alike.get(0), idle, scene).ifPresent(this::remark);
                }
                alike.clear();
            }
            alike.add(scene);
            idle.clear();
        }
        addAlike(alike);
    }

    private static boolean saysTheSame(Scene a, Scene b) {
        return a.phase().equals(b.phase()) && sentences(a).equals(sentences(b));
    }

    private static List<String> sentences(Scene scene) {
        return scene.beats().stream().filter(Beat::matters).map(Beat::sentence).toList();
    }

    private void addAlike(List<Scene> alike) {
        if (alike.size() > MOST_ALIKE) {
            add(alike.get(0));
            remark("the same " + Phrases.count(alike.size() - 1, "more time"));
        } else {
            alike.forEach(this::add);
        }
    }

    private void remark(String words) {
        rows.add(Row.remark("(" + words + ")", Ink.FAINT));
    }

    private void add(Scene scene) {
        List<Beat> beats =
                scene.beats().stream().filter(beat -> all || beat.matters()).toList();
        for (int i = 0; i < beats.size(); i++) {
            Beat beat = beats.get(i);
            Map<Column, String> cells = new EnumMap<>(Column.class);
            if (i == 0) {
                cells.put(Column.STEP, String.valueOf(scene.firstStep()));
                cells.put(Column.PHASE, scene.phase());
                cells.put(Column.RULE, scene.rule().name());
            }
            if (i == 0 || beat.millis() != millis) {
                cells.put(Column.TIME, String.valueOf(beat.millis()));
            }
            millis = beat.millis();
            cells.put(
                    Column.LINE,
                    beat.kind() == Beat.Kind.CALL ? "" : story.names().of(beat.place()));
            cells.put(Column.STACK, beat.frames().take(MOST_FRAMES).reverse().mkString(" > "));
            add(scene, beat, cells);
        }
    }

    private void add(Scene scene, Beat beat, Map<Column, String> cells) {
        rows.add(
                switch (beat.kind()) {
                    case STDOUT -> new Row(cells, "| ", beat.text(), Ink.OUTPUT);
                    case STDERR -> new Row(cells, "! ", beat.text(), Ink.ERROR);
                    case CHOICE -> new Row(cells, "? ", "choice: " + beat.text(), Ink.CHOICE);
                    case CALL, END -> new Row(cells, "", beat.sentence(), Ink.STRONG);
                    case QUEUE, CANCEL -> new Row(cells, "", beat.sentence(), Ink.QUEUE);
                    case PAINT -> new Row(cells, "", beat.sentence(), Ink.PAINT);
                    case NOTE -> new Row(cells, "", beat.sentence(), Ink.PLAIN);
                    case DETAIL -> new Row(cells, "", beat.sentence(), Ink.FAINT);
                    case RULE -> new Row(cells, "", RuleWording.of(scene.rule()), Ink.FAINT);
                });
        if (!beat.aside().isEmpty()) {
            rows.add(new Row(Map.of(), "  ", beat.remark(), Ink.FAINT));
        }
    }
}
