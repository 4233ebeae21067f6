package org.loopspec.counterexamples.stepper;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.loopspec.counterexamples.story.Beat;
import org.loopspec.counterexamples.story.Scene;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.loop.browser.Point;
import org.loopspec.loop.browser.TaskSource;

/**
 * A task with its microtasks, or a frame, on a page's timeline.
 *
 * @param beat the index of its first beat that matters
 * @param paint what it painted, or the empty string
 */
record Span(int beat, long start, long end, boolean frame, String name, String paint) {
    /** The spans of a run in a browser. A run of Node has none. */
    static List<Span> of(Story story) {
        List<Span> spans = new ArrayList<>();
        List<Scene> scenes = story.scenes();
        int beat = 0;
        for (int from = 0, to = 1; to <= scenes.size(); to++) {
            if (to == scenes.size() || scenes.get(to).rule().point() == Point.SELECT) {
                List<Scene> task = scenes.subList(from, to);
                if (task.get(0).rule().point() == Point.SELECT && !task.stream().allMatch(Scene::idle)) {
                    of(task, beat).ifPresent(spans::add);
                }
                beat += task.stream().mapToInt(scene -> scene.beats().size()).sum();
                from = to;
            }
        }
        return spans;
    }

    private static Optional<Span> of(List<Scene> task, int offset) {
        List<Beat> beats =
                task.stream().flatMap(scene -> scene.beats().stream()).toList();
        String paint = beats.stream()
                .filter(beat -> beat.kind() == Beat.Kind.PAINT)
                .map(Beat::text)
                .collect(Collectors.joining("; "));
        boolean frame = !paint.isEmpty()
                || task.stream().anyMatch(scene -> scene.phase().equals(TaskSource.RENDERING.title()));
        for (int i = 0; i < beats.size(); i++) {
            Beat beat = beats.get(i);
            if (beat.kind() == Beat.Kind.CALL || beat.kind() == Beat.Kind.PAINT) {
                String name = frame ? "frame" : beat.text();
                return Optional.of(new Span(
                        offset + i, beat.millis(), beats.get(beats.size() - 1).millis(), frame, name, paint));
            }
        }
        return Optional.empty();
    }
}
