package org.loopspec.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import org.loopspec.Cause;
import org.loopspec.Loopspec;
import org.loopspec.Output;
import org.loopspec.Schedule;

/** One outcome, for a person: what it prints, how it ends, what it needs, and how to replay it. */
public final class OutcomeText {
    private static final String INDENT = "   ";
    private static final int MARGIN = 8;
    private static final int NEEDS_BESIDE_A_RACE = 2;
    private static final int MOST_ERROR_LINES = 12;
    private static final int LONGEST_LINE = 300;

    /** A longer schedule is left to the JSON form. */
    private static final int LONGEST_SCHEDULE = 400;

    private OutcomeText() {}

    /** Prints at most so many lines of standard output from one on (counting from 0), then errors and the ending. */
    public static void output(PrintWriter out, Output output, int from, int most) {
        List<String> lines = output.lines();
        if (lines.isEmpty()) {
            out.print(INDENT + "(prints nothing)\n");
        }
        excerpt(out, "| ", lines, from, most);
        excerpt(out, "! ", output.stderr().lines().toList(), 0, MOST_ERROR_LINES);
        String ending = Wording.ending(output.ending());
        ending = ending.isEmpty() && output.hangs() ? "runs out of work, with some unfinished" : ending;
        out.print(ending.isEmpty() ? "" : INDENT + "Then it " + ending + ".\n");
    }

    static void excerpt(PrintWriter out, String gutter, List<String> lines, int from, int most) {
        int start = from <= 1 ? 0 : Math.min(from, lines.size());
        int end = lines.size() <= start + most + 1 ? lines.size() : start + most;
        out.print(start == 0 ? "" : INDENT + "(" + Wording.count(start, "earlier line") + ")\n");
        for (String line : lines.subList(start, end)) {
            String cut = line.length() > LONGEST_LINE
                    ? line.substring(0, line.offsetByCodePoints(0, LONGEST_LINE / 2)) + " ..."
                    : line;
            out.print(INDENT + gutter + Wording.visible(cut) + "\n");
        }
        out.print(end == lines.size() ? "" : INDENT + "(" + Wording.count(lines.size() - end, "more line") + ")\n");
    }

    /** The position, from 0, of the first line of standard output that differs. */
    public static int firstDifference(Output a, Output b) {
        int mismatch = Arrays.mismatch(a.lines().toArray(), b.lines().toArray());
        return mismatch < 0 ? a.lines().size() : mismatch;
    }

    public static void needs(PrintWriter out, Loopspec program, Schedule schedule) {
        section(out, "When:", program.needs(schedule));
    }

    /** Once a race has been named, the first things that a run needs are enough. */
    static void needs(PrintWriter out, Loopspec program, Cause cause) {
        List<String> needs = program.needs(cause.failing());
        section(
                out,
                "When:",
                cause.races().isEmpty()
                        ? needs
                        : needs.stream().limit(NEEDS_BESIDE_A_RACE).toList());
    }

    /** Lines beside a heading, if there are any. */
    static void section(PrintWriter out, String heading, List<String> lines) {
        for (int i = 0; i < lines.size(); i++) {
            String margin = i == 0 ? heading : "";
            out.print(INDENT + margin + " ".repeat(MARGIN - margin.length()) + Wording.visible(lines.get(i)) + "\n");
        }
    }

    public static void replay(Call call, String file, Schedule schedule) {
        String text = schedule.toString();
        call.out()
                .print(INDENT + "Replay: "
                        + (text.length() > LONGEST_SCHEDULE
                                ? "the schedule is long; --format json gives it"
                                : "loopspec run " + call.sameProgram(file, "--schedule " + text))
                        + "\n");
    }
}
