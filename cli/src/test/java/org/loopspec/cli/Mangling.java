package org.loopspec.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Small random damage to a text. Most of it keeps a program's syntax, so that the damage is met when it runs. */
record Mangling(Random random) {
    private static final Pattern TOKEN = Pattern.compile("(?s)[A-Za-z_$]+|\\d+|'[^'\n]*'|.");
    private static final List<String> VALUES = List.of(
            "0",
            "-1",
            "1",
            "0.5",
            "NaN",
            "Infinity",
            "2147483648",
            "1e21",
            "1n",
            "''",
            "'\\0'",
            "'\\ud800'",
            "'%'",
            "'../..'",
            "null",
            "undefined",
            "true",
            "[]",
            "({})",
            "Symbol()",
            "(() => {})",
            "this",
            "globalThis",
            "Date.now()",
            "Math.random()",
            "Object.create(null)",
            "new Proxy({}, {})",
            "Promise.reject(1)",
            "({ toString() { throw 1 } })");
    private static final List<String> NUMBERS =
            List.of("0", "1", "2", "7", "64", "1000", "999999999", "2147483648", "99999999999999", "9".repeat(30));

    /** A program, changed in a few places. Some changes take a line or a name from another. */
    String program(String text, String donor) {
        String result = text;
        for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
            result = switch (random.nextInt(10)) {
                case 0 -> shuffled(tokens(result), tokens(donor));
                case 1, 2, 3 -> shuffled(lines(result), lines(donor));
                case 4, 5 -> replaced(result, "(?<=\\.)[A-Za-z]\\w+", matches("(?<=\\.)[A-Za-z]\\w+", result + donor));
                case 6 -> replaced(result, "(?<![.\\w])[A-Za-z]\\w*(?=[(.,)])", matches("\\w+(?=[(.])", result));
                default -> replaced(result, "\\b\\d+\\b|'[^'\n]*'|(?<=[(,] ?)\\w+(?=[,)])", VALUES);
            };
        }
        return result;
    }

    /** A schedule, with a number changed, or with a part lost, repeated, moved or taken from another. */
    String schedule(String text, String donor) {
        return switch (random.nextInt(4)) {
            case 0 -> shuffled(tokens(text), tokens(donor));
            case 1 -> shuffled(matches("[^._]*[._]?", text), matches("[^._]*[._]?", donor));
            case 2 -> replaced(text, "end\\w*$", List.of("end", "endless0", "starved1", "starved9", "endless30"));
            default -> replaced(text, "\\d+(?=[^.]*(\\.[^.]*){0,2}$)", NUMBERS);
        };
    }

    <T> T oneOf(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private static List<String> tokens(String text) {
        return TOKEN.matcher(text).results().map(MatchResult::group).toList();
    }

    private static List<String> lines(String text) {
        return text.lines().map(line -> line + "\n").toList();
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private String replaced(String text, String pattern, List<String> substitutes) {
        List<MatchResult> places =
                Pattern.compile(pattern).matcher(text).results().toList();
        if (places.isEmpty() || substitutes.isEmpty()) {
            return text;
        }
        MatchResult place = oneOf(places);
        return text.substring(0, place.start()) + oneOf(substitutes) + text.substring(place.end());
    }

    private String shuffled(List<String> original, List<String> donor) {
        List<String> parts = new ArrayList<>(original);
        if (!parts.isEmpty()) {
            int at = random.nextInt(parts.size());
            switch (random.nextInt(4)) {
                case 0 -> parts.remove(at);
                case 1 -> parts.add(at, oneOf(original));
                case 2 -> Collections.swap(parts, at, random.nextInt(parts.size()));
                default -> parts.add(at, oneOf(donor));
            }
        }
        return String.join("", parts);
    }
}
