package org.loopspec.properties.programs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists every program of a family. */
final class Enumeration {
    private final Programs family;

    /** At each index, every sequence of statements of that size. */
    private final List<List<List<Statement>>> sequences = new ArrayList<>(List.of(List.of(List.of())));

    private Enumeration(Programs family) {
        this.family = family;
    }

    static List<Program> of(Programs family) {
        Enumeration enumeration = new Enumeration(family);
        Map<String, Program> byText = new LinkedHashMap<>();
        for (int size = 1; size <= family.size(); size++) {
            for (List<Statement> statements : enumeration.grow()) {
                for (Program.Kind kind : family.kinds()) {
                    Program program = new Program(kind, statements);
                    byText.putIfAbsent(program.toString(), program);
                }
            }
        }
        return List.copyOf(byText.values());
    }

    private List<List<Statement>> grow() {
        int size = sequences.size();
        List<List<Statement>> grown = new ArrayList<>();
        for (int first = 1; first <= size; first++) {
            for (Statement head : statements(first)) {
                for (List<Statement> tail : sequences.get(size - first)) {
                    grown.add(Stream.concat(Stream.of(head), tail.stream()).toList());
                }
            }
        }
        sequences.add(grown);
        return grown;
    }

    private Set<Statement> statements(int size) {
        Set<Statement> statements = new LinkedHashSet<>();
        for (Construct construct : family.constructs()) {
            List<Integer> numbers = construct.targets().isEmpty()
                    ? family.delays()
                    : IntStream.range(0, family.size() - 1).boxed().toList();
            for (List<Statement> body : sequences.get(size - 1)) {
                if (construct.hasCallback() || body.isEmpty()) {
                    numbers.forEach(number -> statements.add(Statement.of(construct, number, body)));
                }
            }
        }
        return statements;
    }
}
