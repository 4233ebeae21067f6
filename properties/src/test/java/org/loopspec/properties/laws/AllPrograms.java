package org.loopspec.properties.laws;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.loopspec.Host;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.properties.checks.Tally;
import org.loopspec.properties.general.FullSearch;
import org.loopspec.properties.general.Scope;
import org.loopspec.properties.runs.Model;

/** Checks each law that is an invariant on the most general program of each host where it holds. */
final class AllPrograms {
    /** The bound for programs on one theme. */
    private static final int THEME_BOUND = Integer.getInteger("loopspec.bound.themes", 4);

    /** The bound for programs that do everything. */
    private static final int BOUND = Integer.getInteger("loopspec.bound", 2);

    private record Search(Host host, Scope scope, String title) {}

    private AllPrograms() {}

    static void check(Tally tally) {
        List<Search> searches = Stream.of(Host.values())
                .filter(host -> !repeatsAnother(host))
                .flatMap(host -> Stream.concat(
                        Scope.themes(host, THEME_BOUND).stream()
                                .map(theme -> new Search(host, theme, "k = " + THEME_BOUND + " by theme")),
                        Stream.of(new Search(host, Scope.all(BOUND), "k = " + BOUND + " with every operation"))))
                .toList();
        List<FullSearch.Holds> results = searches.parallelStream()
                .map(search -> FullSearch.of(Model.of(search.host), invariantsOn(search.host), search.scope)
                        .orFail())
                .toList();
        Set<Law> metAtLargerBound = new HashSet<>();
        for (int i = 0; i < searches.size(); i++) {
            for (Law law : results.get(i).met()) {
                tally.checked(law, searches.get(i).title, results.get(i).states());
                if (searches.get(i).scope.bound() == THEME_BOUND) {
                    metAtLargerBound.add(law);
                }
            }
        }
        List<String> vacuous = Laws.all().stream()
                .filter(law -> law.invariant().isPresent() && !metAtLargerBound.contains(law))
                .map(Law::name)
                .toList();
        assertEquals(List.of(), vacuous, "no theme meets these laws' premises");
    }

    /** Node 22 has the loop and the laws of Node 24, so one search serves both. */
    private static boolean repeatsAnother(Host host) {
        return host == Host.NODE22
                && NodeLoop.of(22).variations().equals(NodeLoop.of(24).variations())
                && invariantsOn(Host.NODE22).equals(invariantsOn(Host.NODE24));
    }

    private static List<Law> invariantsOn(Host host) {
        return Laws.all().stream()
                .filter(law -> law.invariant().isPresent() && law.hosts().contains(host))
                .toList();
    }
}
