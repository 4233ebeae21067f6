package org.loopspec.explorer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A transition system given as a table. States are numbers, and a negative one ends a run. */
final class Toy implements Space<Integer, Character, Integer> {
    private final Map<Integer, List<Transition<Integer, Character, Integer>>> table = new HashMap<>();

    Toy edge(int from, String output, int to) {
        return edge(from, output, to, Progress.NONE);
    }

    Toy edge(int from, String output, int to, Progress progress) {
        Transition.Target<Integer, Integer> target = to < 0
                ? new Transition.End<>(to)
                : new Transition.Next<>(to, to == 0 ? Key.START : new Key(1, to), null);
        List<Character> letters = output.chars().mapToObj(c -> (char) c).toList();
        table.computeIfAbsent(from, unused -> new ArrayList<>()).add(new Transition<>(letters, progress, target, 1));
        return this;
    }

    /** So many tasks, each printing its letter, that run in any order. A state is the set of those that have run. */
    static Toy race(int tasks) {
        Toy toy = new Toy().edge((1 << tasks) - 1, "", -1);
        for (int done = 0; done < 1 << tasks; done++) {
            for (int task = 0; task < tasks; task++) {
                if ((done >> task & 1) == 0) {
                    toy.edge(done, String.valueOf((char) ('a' + task)), done | 1 << task);
                }
            }
        }
        return toy;
    }

    Graph<Character, Integer> graph() {
        Search<Integer, Character, Integer> search =
                Search.ofAll(this, new Budget(1_000_000, Long.MAX_VALUE), Supervisor.ALONE);
        search.finish();
        return search.graph();
    }

    /** The first words, with the round of an endless one in brackets. */
    List<String> words(int most) {
        Graph<Character, Integer> graph = graph();
        Words<Character, Integer> words = new Words<>(graph);
        return Stream.generate(words::next)
                .limit(most)
                .flatMap(Optional::stream)
                .map(word -> text(word.output())
                        + (word instanceof Word.Endless<Character, Integer> endless
                                ? "(" + text(graph.output(endless.cycle().edges())) + ")"
                                : ""))
                .distinct()
                .toList();
    }

    static String text(List<Character> letters) {
        return letters.stream().map(String::valueOf).collect(Collectors.joining());
    }

    @Override
    public Integer start() {
        return 0;
    }

    @Override
    public int options(Integer state) {
        return table.getOrDefault(state, List.of()).size();
    }

    @Override
    public Transition<Integer, Character, Integer> take(Integer state, int option) {
        return table.get(state).get(option);
    }
}
