package org.loopspec.js.regexp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.js.stop.Limits;

/** Parses a pattern (ECMA-262, 22.2.1 and B.1.2). */
final class PatternParser {
    private static final String NOTHING_TO_REPEAT = "Nothing to repeat";

    private final Lexer in;

    /** Whether the engine has modifiers, and names that are used again in another alternative. */
    private final boolean hasEs2025;

    /** The groups of each name, in order of first definition. */
    final Map<String, List<Integer>> names = new LinkedHashMap<>();

    private final Map<String, List<Integer>> referenced = new HashMap<>();

    /** The names of the groups that can have matched on the way to the position. */
    private Set<String> namesOnPath = new HashSet<>();

    private int groups = 1;
    private int depth;

    PatternParser(String pattern, Flags flags, Engine engine) {
        this.in = new Lexer(pattern, flags);
        this.hasEs2025 = engine.since(23);
    }

    int groupCount() {
        return groups;
    }

    Term parse() {
        Term pattern = disjunction();
        if (in.sees(")")) {
            throw new InvalidPattern("Unmatched ')'");
        }
        for (Map.Entry<String, List<Integer>> reference : referenced.entrySet()) {
            List<Integer> numbers = names.get(reference.getKey());
            if (numbers == null) {
                throw new InvalidPattern("Invalid named capture referenced");
            }
            reference.getValue().addAll(numbers);
        }
        return pattern;
    }

    private Term disjunction() {
        if (++depth > Limits.NESTING) {
            throw new LimitExceeded(LimitExceeded.Limit.NESTING);
        }
        Set<String> before = namesOnPath;
        Set<String> after = new HashSet<>();
        List<Term> options = new ArrayList<>();
        do {
            namesOnPath = new HashSet<>(before);
            List<Term> terms = new ArrayList<>();
            while (in.peek() != Lexer.NONE && !in.seesAny("|)")) {
                terms.add(term());
            }
            options.add(terms.size() == 1 ? terms.get(0) : new Term.Sequence(terms));
            after.addAll(namesOnPath);
        } while (in.takes("|"));
        namesOnPath = after;
        depth--;
        return options.size() == 1 ? options.get(0) : new Term.Alternatives(options);
    }

    private Term term() {
        if (in.seesAny("^$")) {
            return new Term.Anchor(in.next() == '^', in.flags.multiline());
        }
        boolean negated = in.sees("\\B");
        if (in.takes("\\b") || in.takes("\\B")) {
            return new Term.WordBoundary(new CharTest(in.flags.word(), false, Flags.of("")), negated);
        }
        int firstGroup = groups;
        boolean repeatable =
                !in.sees("(?<=") && !in.sees("(?<!") && !(in.flags.unicode() && (in.sees("(?=") || in.sees("(?!")));
        Term atom = atom();
        int[] counts = quantifier();
        if (counts == null) {
            return atom;
        }
        if (!repeatable) {
            throw new InvalidPattern("Invalid quantifier");
        }
        return new Term.Repeat(atom, counts[0], counts[1], !in.takes("?"), firstGroup, groups);
    }

    /** The least and the most repetitions, or null if no quantifier follows. */
    private int @Nullable [] quantifier() {
        if (in.seesAny("*+?")) {
            int sign = in.next();
            return new int[] {sign == '+' ? 1 : 0, sign == '?' ? 1 : Term.UNBOUNDED};
        }
        int[] counts = in.sees("{") ? braces() : null;
        if (counts == null && in.sees("{") && in.flags.unicode()) {
            throw new InvalidPattern("Incomplete quantifier");
        }
        if (counts != null && counts[0] > counts[1]) {
            throw new InvalidPattern("numbers out of order in {} quantifier");
        }
        return counts;
    }

    private int @Nullable [] braces() {
        int start = in.position++;
        int min = in.number(10, Integer.MAX_VALUE);
        int max = in.takes(",") ? in.number(10, Integer.MAX_VALUE) : min;
        if (min != Lexer.NONE && in.takes("}")) {
            return new int[] {min, max == Lexer.NONE ? Term.UNBOUNDED : max};
        }
        in.position = start;
        return null;
    }

    private Term atom() {
        if (in.takes("(")) {
            return group();
        }
        if (in.takes("[")) {
            return new ClassParser(in).parse();
        }
        if (in.takes("\\")) {
            return escape();
        }
        if (in.takes(".")) {
            return new Term.Char(
                    new CharTest(in.flags.dotAll() ? CharSet.EMPTY : CharSet.LINE_ENDS, true, Flags.of("")));
        }
        if (in.seesAny("*+?") || (in.sees("{") && braces() != null)) {
            throw new InvalidPattern(NOTHING_TO_REPEAT);
        }
        if (in.flags.unicode() && in.seesAny("{}]")) {
            throw new InvalidPattern("Lone quantifier brackets");
        }
        return character(in.next());
    }

    private Term character(int point) {
        return new Term.Char(new CharTest(CharSet.of(point), false, in.flags));
    }

    private Term escape() {
        int start = in.position;
        if (in.seesAny("123456789")) {
            int number = in.number(10, Integer.MAX_VALUE);
            if (number < in.groupCount) {
                return new Term.BackReference(List.of(number), in.flags);
            }
            if (in.flags.unicode()) {
                throw new InvalidPattern("Invalid escape");
            }
            in.position = start;
        }
        if ((in.flags.unicode() || in.hasNames) && in.takes("k")) {
            if (!in.takes("<")) {
                throw new InvalidPattern("Invalid named reference");
            }
            return new Term.BackReference(
                    referenced.computeIfAbsent(in.groupName(), unused -> new ArrayList<>()), in.flags);
        }
        ClassSet set = in.classEscape(false);
        return set == null ? character(in.characterEscape(false)) : ClassParser.termOf(set, in.flags);
    }

    private Term group() {
        boolean behind = in.sees("?<");
        if (in.takes("?=") || in.takes("?<=")) {
            return new Term.Look(body(), behind, false);
        }
        if (in.takes("?!") || in.takes("?<!")) {
            return new Term.Look(body(), behind, true);
        }
        if (in.takes("?<")) {
            name(in.groupName());
        } else if (in.takes("?")) {
            return modified();
        }
        return new Term.Group(groups++, body());
    }

    private void name(String name) {
        if (!namesOnPath.add(name) || (!hasEs2025 && names.containsKey(name))) {
            throw new InvalidPattern("Duplicate capture group name");
        }
        names.computeIfAbsent(name, unused -> new ArrayList<>()).add(groups);
    }

    private Term modified() {
        String added = modifiers("");
        boolean removes = hasEs2025 && in.takes("-");
        String removed = modifiers(added);
        if (removes && in.sees("-")) {
            throw new InvalidPattern("Multiple dashes in flag group");
        }
        if (!in.takes(":")) {
            throw new InvalidPattern(
                    in.peek() == Lexer.NONE && (removes || !added.isEmpty()) ? "Unterminated group" : "Invalid group");
        }
        if (removes && added.isEmpty() && removed.isEmpty()) {
            throw new InvalidPattern("Invalid flag group");
        }
        Flags outer = in.flags;
        in.flags = outer.modified(added, removed);
        Term body = body();
        in.flags = outer;
        return body;
    }

    private String modifiers(String taken) {
        String letters = "";
        while (hasEs2025 && in.seesAny("ims")) {
            if (in.seesAny(taken.concat(letters))) {
                throw new InvalidPattern("Repeated flag in flag group");
            }
            letters = letters.concat(Character.toString(in.next()));
        }
        return letters;
    }

    private Term body() {
        Term body = disjunction();
        if (!in.takes(")")) {
            throw new InvalidPattern("Unterminated group");
        }
        return body;
    }
}
