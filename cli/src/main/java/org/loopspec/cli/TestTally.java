package org.loopspec.cli;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.TestResult;
import org.loopspec.TestResult.Verdict;

/** How many tests have each verdict. Any thread may read it. */
final class TestTally {
    private final int[] counts = new int[Verdict.values().length];
    private int total;

    @SuppressWarnings("EnumOrdinal") // The counts are never stored.
    synchronized void add(TestResult result) {
        counts[result.verdict().ordinal()]++;
        total++;
    }

    @SuppressWarnings("EnumOrdinal")
    synchronized int count(Verdict verdict) {
        return counts[verdict.ordinal()];
    }

    synchronized int total() {
        return total;
    }

    String progress() {
        return total() == 0 ? "loading the tests" : this + " so far";
    }

    /** For example "12 tests: 10 hold, 1 flaky, 1 skipped". */
    @Override
    public synchronized String toString() {
        List<String> parts = new ArrayList<>();
        for (Verdict verdict : Verdict.values()) {
            int count = count(verdict);
            if (count > 0) {
                boolean isVerb = verdict == Verdict.HOLDS || verdict == Verdict.FAILS;
                parts.add(String.format(java.util.Locale.ROOT, "%,d ", count)
                        + (isVerb && count > 1 ? verdict.id().replaceAll("s$", "") : verdict.id()));
            }
        }
        return Wording.count(total, "test") + (parts.isEmpty() ? "" : ": " + String.join(", ", parts));
    }
}
