package org.loopspec.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.loopspec.Wait;

/** What was still waiting when a run ended, for a person. */
public final class WaitText {
    private static final int MOST_LINES = 16;
    private static final int MOST_PLACES = 5;

    private WaitText() {}

    /** Who waits for whom, each indented under its waiter. */
    public static void tree(PrintWriter out, List<Wait> waits) {
        List<String> lines = new ArrayList<>();
        addLines(waits, "", lines);
        if (lines.size() > MOST_LINES + 1) {
            int more = lines.size() - MOST_LINES;
            lines.subList(MOST_LINES, lines.size()).clear();
            lines.add("(" + Wording.count(more, "more line") + ")");
        }
        OutcomeText.section(out, "Waits:", lines);
    }

    /** The lines at which async functions stopped for good. */
    static void summary(PrintWriter out, List<Wait> waits) {
        List<String> places = waits.stream()
                .flatMap(Wait::all)
                .filter(wait -> wait.isFunction()
                        || (waits.contains(wait) && !wait.awaited().isEmpty()))
                .map(wait -> (wait.isFunction() ? "the await" : wait.what()) + " at " + Wording.place(wait.place()))
                .distinct()
                .limit(MOST_PLACES)
                .toList();
        if (!places.isEmpty()) {
            out.print("   Never resumed: " + Wording.visible(String.join(", ", places)) + ".\n");
        }
    }

    private static void addLines(List<Wait> waits, String indent, List<String> lines) {
        for (Wait wait : waits) {
            String name = wait.what() + " at " + Wording.place(wait.place())
                    + (wait.count() > 1 ? " (" + wait.count() + " of them)" : "");
            lines.add(indent + name + verb(wait));
            addLines(wait.awaited(), indent + "  ", lines);
        }
    }

    private static String verb(Wait wait) {
        if (wait.closesCycle()) {
            return ", which closes the circle";
        }
        if (!wait.awaited().isEmpty()) {
            return " waits for";
        }
        return wait.what().equals("then") || wait.isFunction() ? " waits for ever" : ", which nothing settles";
    }
}
