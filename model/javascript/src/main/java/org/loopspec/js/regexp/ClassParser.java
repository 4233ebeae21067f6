package org.loopspec.js.regexp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.js.stop.Limits;

/** Parses a character class, from after its opening bracket. */
final class ClassParser {
    private static final String BAD_OPERATION = "Invalid set operation in character class";

    /** A set, and the character that it was written as, if it was one. */
    private record Atom(ClassSet set, int character) {}

    private final Lexer in;
    private int depth;

    ClassParser(Lexer in) {
        this.in = in;
    }

    Term parse() {
        if (in.flags.sets()) {
            return termOf(nested(), in.flags);
        }
        boolean negated = in.takes("^");
        CharSet members = CharSet.EMPTY;
        while (!in.takes("]")) {
            members = members.union(rangeOrAtom(atom()).characters());
        }
        return new Term.Char(new CharTest(members, negated, in.flags));
    }

    /** The longest strings are tried first, and the empty one last. */
    static Term termOf(ClassSet set, Flags flags) {
        Term single = new Term.Char(new CharTest(set.characters(), false, flags));
        if (set.strings().isEmpty()) {
            return single;
        }
        List<Term> options = new ArrayList<>();
        set.strings().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .forEach(string -> options.add(new Term.Sequence(string.codePoints()
                        .<Term>mapToObj(point -> new Term.Char(new CharTest(CharSet.of(point), false, flags)))
                        .toList())));
        options.add(options.size() - (set.strings().contains("") ? 1 : 0), single);
        return new Term.Alternatives(options);
    }

    private ClassSet rangeOrAtom(Atom first) {
        if (!in.sees("-") || (!in.flags.sets() && in.sees("-]"))) {
            return first.set;
        }
        if (in.flags.sets() && in.sees("--")) {
            throw new InvalidPattern(BAD_OPERATION);
        }
        in.next();
        Atom last = atom();
        if (first.character == Lexer.NONE || last.character == Lexer.NONE) {
            if (in.flags.unicode()) {
                throw new InvalidPattern("Invalid character class");
            }
            return first.set.union(last.set).union(ClassSet.of(CharSet.of('-')));
        }
        if (first.character > last.character) {
            throw new InvalidPattern("Range out of order in character class");
        }
        return in.folded(ClassSet.of(CharSet.range(first.character, last.character)));
    }

    private Atom atom() {
        if (in.flags.sets() && in.takes("[")) {
            return new Atom(nested(), Lexer.NONE);
        }
        if (in.flags.sets() && in.takes("\\q{")) {
            return new Atom(in.folded(strings()), Lexer.NONE);
        }
        int start = in.position;
        ClassSet escaped = in.takes("\\") ? in.classEscape(true) : null;
        if (escaped != null) {
            return new Atom(escaped, Lexer.NONE);
        }
        in.position = start;
        int character = character();
        return new Atom(in.folded(ClassSet.of(CharSet.of(character))), character);
    }

    private int character() {
        if (in.peek() == Lexer.NONE) {
            throw new InvalidPattern("Unterminated character class");
        }
        if (in.takes("\\")) {
            return in.characterEscape(true);
        }
        if (in.flags.sets() && in.seesAny("()[]{}/-|")) {
            throw new InvalidPattern("Invalid character in character class");
        }
        if (in.flags.sets()
                && in.seesAny("&!#$%*+,.:;<=>?@^`~")
                && in.sees(Character.toString(in.peek()).repeat(2))) {
            throw new InvalidPattern(BAD_OPERATION);
        }
        return in.next();
    }

    private ClassSet strings() {
        ClassSet all = ClassSet.of(CharSet.EMPTY);
        do {
            StringBuilder string = new StringBuilder();
            while (!in.seesAny("|}")) {
                string.appendCodePoint(character());
            }
            all = all.union(
                    string.codePointCount(0, string.length()) == 1
                            ? ClassSet.of(CharSet.of(string.codePointAt(0)))
                            : new ClassSet(CharSet.EMPTY, Set.of(string.toString()), true));
        } while (in.next() == '|');
        return all;
    }

    /** A class with the {@code v} flag. */
    private ClassSet nested() {
        if (++depth > Limits.NESTING) {
            throw new LimitExceeded(LimitExceeded.Limit.NESTING);
        }
        boolean negated = in.takes("^");
        ClassSet set = in.takes("]") ? ClassSet.of(CharSet.EMPTY) : expression();
        if (negated && set.mayHaveStrings()) {
            throw new InvalidPattern("Negated character class may contain strings");
        }
        depth--;
        return negated ? ClassSet.of(set.characters().complement()) : set;
    }

    private ClassSet expression() {
        Atom first = atom();
        String operator = in.sees("--") ? "--" : in.sees("&&") ? "&&" : null;
        ClassSet set = operator == null ? rangeOrAtom(first) : first.set;
        while (!in.takes("]")) {
            if (operator == null) {
                set = set.union(rangeOrAtom(atom()));
            } else if (!in.takes(operator)) {
                throw new InvalidPattern(in.peek() == Lexer.NONE ? "Unterminated character class" : BAD_OPERATION);
            } else if (operator.equals("--")) {
                set = set.minus(atom().set);
            } else if (in.sees("&")) {
                throw new InvalidPattern("Invalid character in character class");
            } else {
                set = set.intersection(atom().set);
            }
        }
        return set;
    }
}
