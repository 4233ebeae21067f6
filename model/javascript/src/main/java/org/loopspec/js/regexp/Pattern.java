package org.loopspec.js.regexp;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.MatchResult;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.NotModelled;

/** A compiled regular expression. It is immutable, so heaps and threads share it. */
public final class Pattern {
    private static final String FLAGS = "dgimsuvy";

    /** V8 overflows its stack on a pattern with some thousands of groups, and how many depends on the machine. */
    private static final int MOST_GROUPS = 2000;

    private static final int MOST_CACHED = 4096;
    private static final Map<List<String>, Pattern> COMPILED = new ConcurrentHashMap<>();

    private final boolean unicode;
    private final Map<String, List<Integer>> names;
    private final int groupCount;
    private final Automaton automaton;

    private record Found(String input, int groupCount, Matcher matcher) implements MatchResult {
        @Override
        public int start(int group) {
            return matcher.registers[Automaton.REGISTERS_PER_GROUP * group];
        }

        @Override
        public int end(int group) {
            return matcher.registers[Automaton.REGISTERS_PER_GROUP * group + 1];
        }
    }

    private Pattern(String source, String flags, Engine engine) {
        PatternParser parser = new PatternParser(source, Flags.of(flags), engine);
        Term term = parser.parse();
        this.unicode = Flags.of(flags).unicode();
        this.names = parser.names;
        this.groupCount = parser.groupCount();
        if (groupCount > MOST_GROUPS) {
            throw new NotModelled("RegExp with over " + MOST_GROUPS + " groups");
        }
        this.automaton = new Automaton(term, groupCount);
    }

    /** The flags in their standard order, or null if they are not valid. */
    public static @Nullable String canonicalFlags(Engine engine, String flags) {
        StringBuilder sorted = new StringBuilder();
        for (int i = 0; i < FLAGS.length(); i++) {
            char flag = FLAGS.charAt(i);
            if (flags.indexOf(flag) >= 0 && (engine.since(20) || (flag != 'd' && flag != 'v'))) {
                sorted.append(flag);
            }
        }
        return sorted.length() == flags.length() && sorted.indexOf("uv") < 0 ? sorted.toString() : null;
    }

    /** Compiles a pattern with canonical flags, or throws an {@link InvalidPattern}. */
    public static Pattern of(Engine engine, String source, String flags) {
        List<String> key = List.of(source, flags, Integer.toString(engine.version()));
        Pattern known = COMPILED.get(key);
        if (known != null) {
            return known;
        }
        try {
            known = new Pattern(source, flags, engine);
        } catch (InvalidPattern invalid) {
            throw new InvalidPattern("Invalid regular expression: /" + source + "/" + (engine.since(20) ? flags : "")
                    + ": " + invalid.getMessage());
        }
        if (COMPILED.size() > MOST_CACHED) {
            COMPILED.clear();
        }
        COMPILED.put(key, known);
        return known;
    }

    /** The numbers of the groups that have each name. */
    public Map<String, List<Integer>> names() {
        return names;
    }

    /** The first match from a position on, or if sticky at that position; or null. */
    public @Nullable MatchResult match(Vm vm, String text, int from, boolean sticky) {
        Matcher matcher = new Matcher(vm, automaton, text, unicode);
        boolean anchored =
                automaton.start.term instanceof Term.Anchor anchor && anchor.atStart() && !anchor.multiline();
        int first = matcher.splitsPair(from) ? from - 1 : from;
        return matcher.find(first, sticky || anchored ? from : text.length())
                ? new Found(text, groupCount, matcher)
                : null;
    }
}
