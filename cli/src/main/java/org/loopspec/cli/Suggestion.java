package org.loopspec.cli;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** What a mistyped word was probably meant to be. */
final class Suggestion {
    private Suggestion() {}

    /** A sentence, with a space before it, that names the likeliest word and all that there are. */
    static String among(String typed, List<String> words) {
        String best =
                Collections.max(words, Comparator.comparingInt(word -> likeness(typed.toLowerCase(Locale.ROOT), word)));
        String guess = likeness(typed.toLowerCase(Locale.ROOT), best) > 1 ? " Did you mean " + best + "?" : "";
        return guess + " There are: " + String.join(", ", words) + ".";
    }

    /** How many pairs of neighbouring letters two words share, counting the start as a letter. */
    private static int likeness(String typed, String word) {
        String padded = "^" + typed + "$";
        int shared = 0;
        for (int i = 0; i + 2 <= padded.length(); i++) {
            shared += ("^" + word + "$").contains(padded.substring(i, i + 2)) ? 1 : 0;
        }
        return shared;
    }
}
