package org.loopspec.checker.run;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.loopspec.Options;
import org.loopspec.Schedule;
import org.loopspec.explorer.Budget;
import org.loopspec.js.Site;
import org.loopspec.js.Unread;
import org.loopspec.loop.time.OriginForgotten;
import org.loopspec.loop.time.Times;
import org.loopspec.loop.time.Zone;
import org.loopspec.runtime.engine.Machine;

/**
 * A program on a host, with the options of one question about it.
 *
 * @param hash what its schedules call the program
 * @param keepsOrigin whether zones know the time since the start
 * @param readResults the calls of {@code Promise.all} and its kin whose results have turned out to be read
 * @param lateness how many milliseconds past its earliest value a clock reading is sampled
 */
public record Subject(
        Machine machine,
        String hash,
        Options options,
        Workers supervisor,
        boolean keepsOrigin,
        Set<Site> readResults,
        long lateness) {
    private static final int DEFAULT_STATES = 2_000_000;
    private static final long DEFAULT_WORK = 1_000_000_000;

    /** Asks a question under the cheapest settings, and again under safer ones if the program turns out to need them. */
    public static <T> T ask(Machine machine, String hash, Options options, Function<Subject, T> question) {
        boolean keepsOrigin = options.until().isPresent();
        Set<Site> readResults = new HashSet<>();
        Workers workers = new Workers(options.budgets());
        while (true) {
            try {
                return question.apply(
                        new Subject(machine, hash, options, workers, keepsOrigin, Set.copyOf(readResults), 0));
            } catch (OriginForgotten e) {
                keepsOrigin = true;
            } catch (Unread.Used used) {
                if (!readResults.add(used.site())) {
                    throw new IllegalStateException("results that are known to be read were discarded", used);
                }
            }
        }
    }

    public Subject fixingLate(long millis) {
        return new Subject(machine, hash, options, supervisor, keepsOrigin, readResults, millis);
    }

    /** Whether a search may discard the results of the combinator that is called at a site. */
    boolean presumesUnread(Site site) {
        return options.reductions() && !readResults.contains(site);
    }

    public long lag() {
        return options.lag().orElse(Zone.ANY_LAG);
    }

    public Budget budget() {
        Options.Budgets budgets = options.budgets();
        boolean isLifted = budgets.states().isPresent() || budgets.timeout().isPresent();
        return new Budget(
                budgets.states().orElse(isLifted ? Integer.MAX_VALUE : DEFAULT_STATES),
                budgets.work().orElse(isLifted ? Long.MAX_VALUE / 16 : DEFAULT_WORK));
    }

    /** Whether the work of a search is limited by nothing but the default. */
    public boolean hasDefaultBudget() {
        return options.budgets().work().isEmpty() && budget().work() == DEFAULT_WORK;
    }

    public Schedule schedule(List<Times.Move> moves, List<Schedule.Pick> picks, Optional<Schedule.Cut> cut) {
        return new Schedule(options.host(), hash, moves, picks, cut);
    }
}
