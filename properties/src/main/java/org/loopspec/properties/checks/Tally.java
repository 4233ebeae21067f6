package org.loopspec.properties.checks;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import org.loopspec.Host;
import org.loopspec.properties.laws.Finding;
import org.loopspec.properties.laws.Hosts;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.runs.Exploration;

/** How much a survey has covered. A program counts only if all its schedules were walked, and once for each host. */
public final class Tally {
    private record Row(Set<Host> hosts, LongAdder programs, LongAdder states, LongAdder met) {
        Row() {
            this(ConcurrentHashMap.newKeySet(), new LongAdder(), new LongAdder(), new LongAdder());
        }

        void add(Exploration exploration) {
            hosts.add(exploration.model().host());
            programs.increment();
            states.add(exploration.states());
        }
    }

    private static final String COLUMNS = "%-32s %-25s %9s %12s %12s  %s%n";

    private final Map<Law, Row> rows = new LinkedHashMap<>();
    private final Map<Law, Map<String, Long>> checked = new HashMap<>();
    private final Row total = new Row();
    private final LongAdder runs = new LongAdder();
    private final LongAdder cut = new LongAdder();
    private final Set<String> texts = ConcurrentHashMap.newKeySet();

    Tally(List<Law> laws) {
        laws.forEach(law -> rows.put(law, new Row()));
    }

    void count(Exploration exploration) {
        if (!exploration.isComplete()) {
            cut.increment();
            return;
        }
        total.add(exploration);
        runs.add(exploration.runs().size());
        texts.add(exploration.program().toString());
    }

    void count(Exploration exploration, Law law, Finding finding) {
        if (exploration.isComplete()) {
            row(law).add(exploration);
            row(law).met.add(finding instanceof Finding.Held ? 1 : 0);
        }
    }

    /** Records that a full search of so many states has checked the law on all programs of some kind, such as "k = 2". */
    public synchronized void checked(Law law, String scope, long states) {
        checked.computeIfAbsent(law, first -> new LinkedHashMap<>()).merge(scope, states, Long::sum);
    }

    private synchronized String status(Law law) {
        return !checked.containsKey(law)
                ? "tested"
                : checked.get(law).entrySet().stream()
                        .map(scope -> scope.getKey() + " (" + number(scope.getValue()) + " states)")
                        .collect(Collectors.joining(", ", "checked for all programs: ", ""));
    }

    private Row row(Law law) {
        return Objects.requireNonNull(rows.get(law), "the law is not in this survey");
    }

    /** How many programs with different texts were checked. */
    public int differentPrograms() {
        return texts.size();
    }

    /** How many programs put the law to the test. */
    public long premiseMet(Law law) {
        return row(law).met.sum();
    }

    /** How many programs had too many schedules to be walked in full. */
    public long unfinished() {
        return cut.sum();
    }

    /** A table with a row for each law. */
    @Override
    public String toString() {
        StringBuilder table =
                new StringBuilder(COLUMNS.formatted("law", "hosts", "programs", "states", "premise met", "status"));
        rows.forEach((law, row) -> table.append(COLUMNS.formatted(
                law.name(),
                Hosts.describe(row.hosts),
                number(row.programs),
                number(row.states),
                number(row.met),
                status(law))));
        return table
                + "%d laws held on all %s schedules of %s programs (%s different texts), in %s states.%n"
                        .formatted(
                                rows.size(),
                                number(runs),
                                number(total.programs),
                                number(texts.size()),
                                number(total.states))
                + "%s more programs were too large to finish, were checked on up to %d schedules, and are not counted.%n"
                        .formatted(number(cut), Exploration.MOST_RUNS);
    }

    private static String number(Number count) {
        return String.format(Locale.ROOT, "%,d", count.longValue());
    }
}
