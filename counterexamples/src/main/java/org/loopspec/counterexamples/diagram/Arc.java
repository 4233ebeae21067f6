package org.loopspec.counterexamples.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.loopspec.Output;
import org.loopspec.Source;
import org.loopspec.StateGraph;
import org.loopspec.Trace;
import org.loopspec.counterexamples.story.Beat;
import org.loopspec.counterexamples.story.Scene;
import org.loopspec.counterexamples.story.Story;
import org.loopspec.loop.Ending;

/**
 * An edge of a state graph, with only what a reader sees of it.
 *
 * @param choice the option that leads along it, or the empty string
 */
record Arc(int from, int to, String choice, List<Arc.Entry> entries, boolean usual) {
    /** A callback with the rule that calls it, some output, or a paint. */
    record Entry(Beat.Kind kind, String rule, String lane, String text) {}

    static Arc of(StateGraph.Edge edge, Source source) {
        Trace stretch = new Trace(edge.steps(), new Output("", "", Ending.ENDLESS), List.of());
        List<Entry> entries = new ArrayList<>();
        for (Scene scene : Story.of(stretch, source).scenes()) {
            for (Beat beat : scene.beats()) {
                if (beat.prints() || beat.kind() == Beat.Kind.PAINT) {
                    entries.add(new Entry(beat.kind(), "", "", beat.text()));
                } else if (beat.kind() == Beat.Kind.CALL
                        && (!scene.idle() || beat.place().isKnown())) {
                    entries.add(new Entry(beat.kind(), scene.rule().name(), beat.lane(), beat.text()));
                }
            }
        }
        return new Arc(edge.from(), edge.to(), edge.choice(), entries, edge.usual());
    }

    String printed(Beat.Kind stream) {
        return entries.stream()
                .filter(entry -> entry.kind == stream)
                .map(Entry::text)
                .collect(Collectors.joining());
    }

    /** This arc and then the next, with no choice between. */
    Arc then(Arc next) {
        List<Entry> both = new ArrayList<>(entries);
        both.addAll(next.entries);
        return new Arc(from, next.to, choice, both, usual);
    }

    /** The rules do not count: it makes no difference in which poll phase a callback is called, if nothing comes between. */
    boolean doesTheSameAs(Arc other) {
        return to == other.to && texts().equals(other.texts());
    }

    private List<String> texts() {
        return entries.stream().map(entry -> entry.kind + entry.text).toList();
    }
}
