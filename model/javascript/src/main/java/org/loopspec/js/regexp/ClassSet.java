package org.loopspec.js.regexp;

import java.util.HashSet;
import java.util.Set;

/**
 * What a character class matches. With the {@code v} flag that can include strings that are not one character long.
 *
 * @param mayHaveStrings whether its syntax allows for strings, which forbids negating it
 */
record ClassSet(CharSet characters, Set<String> strings, boolean mayHaveStrings) {
    static ClassSet of(CharSet characters) {
        return new ClassSet(characters, Set.of(), false);
    }

    ClassSet union(ClassSet other) {
        Set<String> all = strings;
        if (!other.strings.isEmpty()) {
            all = new HashSet<>(strings);
            all.addAll(other.strings);
        }
        return new ClassSet(characters.union(other.characters), all, mayHaveStrings || other.mayHaveStrings);
    }

    ClassSet intersection(ClassSet other) {
        Set<String> common = new HashSet<>(strings);
        common.retainAll(other.strings);
        return new ClassSet(characters.intersection(other.characters), common, mayHaveStrings && other.mayHaveStrings);
    }

    ClassSet minus(ClassSet other) {
        Set<String> rest = new HashSet<>(strings);
        rest.removeAll(other.strings);
        return new ClassSet(characters.minus(other.characters), rest, mayHaveStrings);
    }
}
