package org.loopspec.checker.search;

import org.loopspec.Claim;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.space.Monitor;
import org.loopspec.loop.Ending;

/**
 * Finds the runs that break a claim. Its state is 1 once the first line of a {@link Claim.Before} has been printed.
 * Until then it is even, and says how much of each of the two lines the line being printed has matched.
 */
record ClaimMonitor(Claim claim) implements Monitor {
    private static final int FIRST_SEEN = 1;

    @Override
    public int next(int state, Chunk chunk) {
        return chunk.equals(Chunk.REPORTED_ERROR) || chunk.equals(Chunk.HANG) ? FOUND : read(state, chunk.text());
    }

    @Override
    public int end(int state, Ending ending) {
        return isFailure(ending) ? FOUND : state == 0 ? 0 : read(state, "\n");
    }

    @Override
    public boolean heeds(Chunk chunk) {
        String text = chunk.text();
        return claim instanceof Claim.Before before
                && (!text.endsWith("\n") || text.contains(before.first()) || text.contains(before.second()));
    }

    @Override
    public boolean findsStarvation() {
        return true;
    }

    @Override
    public boolean findsEndless() {
        return claim instanceof Claim.Ends;
    }

    boolean isFailure(Ending ending) {
        return (findsEndless() && ending.kind() == Ending.Kind.ENDLESS)
                || ending.status() != 0
                || ending.kind() == Ending.Kind.CRASHED
                || ending.kind() == Ending.Kind.STARVED;
    }

    int read(int state, String text) {
        if (!(claim instanceof Claim.Before before) || state == FIRST_SEEN) {
            return state;
        }
        int base = before.second().length() + 2;
        int first = state / 2 / base;
        int second = state / 2 % base;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n'
                    && (second == before.second().length()
                            || first == before.first().length())) {
                return second == before.second().length() ? FOUND : FIRST_SEEN;
            }
            first = advance(before.first(), first, c);
            second = advance(before.second(), second, c);
        }
        return 2 * (first * base + second);
    }

    /** How much of a line is matched after one more character; one more than its length for a mismatch. */
    private static int advance(String line, int matched, char c) {
        if (c == '\n') {
            return 0;
        }
        return matched < line.length() && line.charAt(matched) == c ? matched + 1 : line.length() + 1;
    }
}
