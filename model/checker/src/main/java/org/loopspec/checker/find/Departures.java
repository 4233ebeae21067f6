package org.loopspec.checker.find;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Lists the runs with one departure, then those with two, and so on. Among as many, postponements come first. */
final class Departures {
    /** No budget reaches a longer list. */
    private static final int MOST_LISTED = 200_000;

    private final Deque<Departure> level = new ArrayDeque<>();
    private final List<Departure> postponements = new ArrayList<>();
    private final List<Departure> others = new ArrayList<>();
    private int count;
    private int covered = -1;
    private int unanswered = 1;

    /** Whether a run was cut or left off the list, so that this level, or the next, cannot be covered. */
    private boolean levelHasGap;

    private boolean nextHasGap;

    /** The last departure of the next run, or null if there is none until more have been answered. */
    @Nullable
    Departure next() {
        return level.poll();
    }

    /** Hears of a run that found nothing: first the usual run, and then each that was listed. */
    void answer(DepartingPolicy run, boolean wasCut) {
        levelHasGap |= wasCut;
        for (DepartingPolicy.Opening opening : run.openings()) {
            if (postponements.size() + others.size() > MOST_LISTED) {
                nextHasGap = true;
                break;
            }
            if (opening.canPostpone()) {
                postponements.add(new Departure(opening.choice(), Departure.POSTPONE, run.last()));
            }
            for (int option = 0; option < opening.size(); option++) {
                if (option != opening.taken()) {
                    others.add(new Departure(opening.choice(), option, run.last()));
                }
            }
        }
        if (--unanswered == 0) {
            covered = levelHasGap ? covered : count;
            levelHasGap |= nextHasGap;
            count++;
            level.addAll(postponements);
            level.addAll(others);
            postponements.clear();
            others.clear();
            unanswered = level.size();
        }
    }

    /** Every run with up to so many departures has been answered. */
    OptionalInt covered() {
        return covered < 0 ? OptionalInt.empty() : OptionalInt.of(covered);
    }
}
