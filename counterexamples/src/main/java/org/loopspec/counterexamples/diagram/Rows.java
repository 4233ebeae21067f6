package org.loopspec.counterexamples.diagram;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.counterexamples.story.Waiting;

/** The rows that run diagrams and state graphs have in common. */
final class Rows {
    static final int COLUMNS = 60;
    private static final int MOST_PRINTED_LINES = 4;
    private static final int MOST_WAITING = 3;

    private Rows() {}

    static void printed(Card card, String text, boolean error) {
        List<String> lines = abridged(
                text.lines().map(line -> "> " + Phrases.clip(line, COLUMNS)).toList(), MOST_PRINTED_LINES);
        if (!lines.isEmpty()) {
            card.row(error ? Card.Style.ERROR : Card.Style.OUTPUT, lines, "");
        }
    }

    /** A line for each queue, such as "check: immediate (line 3), 2 more". */
    static List<String> waiting(Waiting queue) {
        List<String> names = queue.first().subList(0, Math.min(queue.first().size(), MOST_WAITING));
        String more = queue.count() > names.size() ? ", " + (queue.count() - names.size()) + " more" : "";
        return Phrases.wrap(queue.lane() + ": " + String.join(", ", names) + more, COLUMNS);
    }

    static List<String> abridged(List<String> lines, int most) {
        if (lines.size() <= most + 1) {
            return lines;
        }
        List<String> shown = new ArrayList<>(lines.subList(0, most));
        shown.add("… " + (lines.size() - most) + " more");
        return shown;
    }
}
