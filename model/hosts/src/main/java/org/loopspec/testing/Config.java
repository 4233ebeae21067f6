package org.loopspec.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.loopspec.runtime.engine.ProjectFiles;

/**
 * The literal settings in a configuration file, whether it is JSON, YAML, JavaScript or TypeScript. The file is not
 * run, since it may load a whole build tool.
 */
record Config(String text) {
    private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|`[^`]*+`";
    private static final Pattern STRING_OR_COMMENT =
            Pattern.compile("(" + STRING + ")|(?<![^\\s,;{\\[])(?://.*|/\\*(?s:.*?)\\*/)|(?m:^\\s*#.*)");
    private static final Pattern STRING_OR_BRACE = Pattern.compile(STRING + "|[{}]");

    /** The first of these files that a folder has, or no settings. */
    static Config in(Path folder, Stream<String> names) {
        return names.map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .map(file -> ProjectFiles.decode(file, ProjectFiles.read(file)))
                .map(text -> new Config(
                        STRING_OR_COMMENT.matcher(text).replaceAll(found -> found.group(1) == null ? "" : "$1")))
                .orElse(new Config(""));
    }

    Config plus(Config other) {
        return new Config(text + "\n" + other.text);
    }

    /** The object under a key. */
    Config section(String key) {
        Matcher start = key(key, "\\s*(?=\\{)");
        return new Config(start.find() ? text.substring(start.end(), endOfObject(start.end())) : "");
    }

    Config without(String key) {
        return new Config(text.replace(section(key).text, ""));
    }

    boolean has(String key) {
        return key(key, "").find();
    }

    boolean is(String key, String value) {
        return texts(key).equals(List.of(value));
    }

    /** A string or a word, or the strings of a list. */
    List<String> texts(String key) {
        Matcher value = key(
                key,
                "(?:\\s*(\\[(?:" + STRING + "|[^\\]])*+]|" + STRING
                        + ")|((?:\\s*\\n\\s*- .*)++)|[ \\t]*([^,\\r\\n}]+))");
        if (!value.find()) {
            return List.of();
        }
        Stream<String> items = value.group(1) != null
                ? Pattern.compile(STRING).matcher(value.group(1)).results().map(found -> found.group())
                : value.group(2) != null
                        ? value.group(2)
                                .strip()
                                .lines()
                                .map(line -> line.strip().substring(1))
                        : Stream.of(value.group(3));
        return items.map(String::strip)
                .map(item -> item.matches(STRING)
                        ? item.substring(1, item.length() - 1).replaceAll("\\\\(.)", "$1")
                        : item)
                .toList();
    }

    /** A number of milliseconds, which may be written as {@code 10 * 1000}, {@code 10_000} or {@code 10s}. */
    static OptionalLong millis(List<String> values) {
        String value =
                values.isEmpty() ? "" : values.get(0).replaceAll("[ _]|ms$", "").replaceAll("s$", "*1000");
        return value.matches("\\d{1,9}(\\*\\d{1,4}){0,2}")
                ? Stream.of(value.split("\\*")).mapToLong(Long::parseLong).reduce((a, b) -> a * b)
                : OptionalLong.empty();
    }

    /** The string values of an object, such as the scripts of a package, with their keys before them. */
    List<String> strings() {
        return Pattern.compile(STRING)
                .matcher(text)
                .results()
                .map(found ->
                        found.group().substring(1, found.group().length() - 1).replaceAll("\\\\(.)", "$1"))
                .toList();
    }

    private Matcher key(String key, String rest) {
        return Pattern.compile("(?<![\\w$/@.-])[\"']?" + Pattern.quote(key) + "[\"']?\\s*:" + rest)
                .matcher(text);
    }

    private int endOfObject(int start) {
        Matcher token = STRING_OR_BRACE.matcher(text).region(start, text.length());
        for (int depth = 0; token.find(); ) {
            depth += token.group().equals("{") ? 1 : token.group().equals("}") ? -1 : 0;
            if (depth == 0) {
                return token.end();
            }
        }
        return text.length();
    }
}
