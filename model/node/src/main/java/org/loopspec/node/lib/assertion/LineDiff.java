package org.loopspec.node.lib.assertion;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The difference between two printed values, by Myers's algorithm, as Node shows it: "+" is actual, "-" expected. */
final class LineDiff {
    private static final int CONTEXT = 5;

    private final List<String> actual;
    private final List<String> expected;

    /** Whether lines that differ only in a last comma are the same. */
    private final boolean ignoresCommas;

    LineDiff(List<String> actual, List<String> expected, boolean ignoresCommas) {
        this.actual = actual;
        this.expected = expected;
        this.ignoresCommas = ignoresCommas;
    }

    /** The marked lines. Most of a long run of equal lines is replaced by "...", and at the end by nothing. */
    List<String> lines() {
        List<String> shown = new ArrayList<>();
        List<String> run = new ArrayList<>();
        for (String line : script(search())) {
            if (line.startsWith(" ")) {
                run.add(line);
                continue;
            }
            if (run.size() > CONTEXT + 2) {
                run.subList(CONTEXT, run.size() - 1).clear();
                run.add(CONTEXT, "...");
            }
            shown.addAll(run);
            shown.add(line);
            run.clear();
        }
        shown.addAll(run.subList(0, Math.min(run.size(), CONTEXT)));
        return shown;
    }

    /** For each number of edits, how far into the actual lines each diagonal had come before it. */
    private List<int[]> search() {
        List<int[]> history = new ArrayList<>();
        int[] reach = new int[2 * centre() + 1];
        for (int edits = 0; ; edits++) {
            history.add(reach.clone());
            for (int diagonal = -edits; diagonal <= edits; diagonal += 2) {
                int from = origin(reach, diagonal, edits);
                int x = reach[centre() + from] + (from < diagonal ? 1 : 0);
                while (x < actual.size()
                        && x - diagonal < expected.size()
                        && same(actual.get(x), expected.get(x - diagonal))) {
                    x++;
                }
                reach[centre() + diagonal] = x;
                if (x >= actual.size() && x - diagonal >= expected.size()) {
                    return history;
                }
            }
        }
    }

    private Deque<String> script(List<int[]> history) {
        Deque<String> script = new ArrayDeque<>();
        int x = actual.size();
        int y = expected.size();
        for (int edits = history.size() - 1; edits >= 0; edits--) {
            int from = origin(history.get(edits), x - y, edits);
            int startX = history.get(edits)[centre() + from];
            for (; x > startX && y > startX - from; x--, y--) {
                script.push("  " + (actual.get(x - 1).endsWith(",") ? actual.get(x - 1) : expected.get(y - 1)));
            }
            if (edits > 0) {
                script.push(x > startX ? "+ " + actual.get(--x) : "- " + expected.get(--y));
            }
        }
        return script;
    }

    private int origin(int[] reach, int diagonal, int edits) {
        int at = centre() + diagonal;
        return diagonal == -edits || (diagonal != edits && reach[at - 1] < reach[at + 1]) ? diagonal + 1 : diagonal - 1;
    }

    private int centre() {
        return actual.size() + expected.size();
    }

    private boolean same(String left, String right) {
        return left.equals(right) || (ignoresCommas && (left.equals(right + ",") || right.equals(left + ",")));
    }
}
