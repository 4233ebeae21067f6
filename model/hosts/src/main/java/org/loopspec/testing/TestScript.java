package org.loopspec.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.loopspec.runtime.engine.TestSetup.Runner;

/**
 * The command by which a package's scripts call a test runner.
 *
 * @param compiles whether the command itself compiles TypeScript, as {@code tsx} does
 * @param words what follows the command's name
 */
record TestScript(Runner runner, boolean compiles, List<String> words) {
    private static final Pattern COMMAND = Pattern.compile(
            "(?:^|[\\s/])(_?mocha|ts-mocha|jest|vitest|borp|(?:node|tsx)(?=[^&|;]*\\s--test\\b))(?:\\.js)?(?=\\s|$)([^&|;]*)");

    /** The first such command, looking in {@code test} first. The list has each script's name and then its text. */
    static Optional<TestScript> among(List<String> scripts, Path folder) {
        List<String> texts = new ArrayList<>();
        for (int i = 0; i + 1 < scripts.size(); i += 2) {
            texts.add(scripts.get(i).equals("test") ? 0 : texts.size(), scripts.get(i + 1));
        }
        return texts.stream()
                .map(COMMAND::matcher)
                .filter(Matcher::find)
                .findFirst()
                .map(found -> of(found, folder));
    }

    private static TestScript of(Matcher command, Path folder) {
        String name = command.group(1);
        Runner runner = name.endsWith("mocha")
                ? Runner.MOCHA
                : name.equals("jest") ? Runner.JEST : name.equals("vitest") ? Runner.VITEST : Runner.NODE;
        // Before its version 8, Mocha read more arguments from this file.
        String more = runner == Runner.MOCHA
                ? Config.in(folder, Stream.of("test/mocha.opts")).text()
                : "";
        List<String> words = Stream.of((command.group(2) + " " + more).strip().split("[\\s=]+"))
                .map(word -> word.replaceAll("^['\"]|['\"]$", ""))
                .filter(word -> !word.isEmpty())
                .toList();
        return new TestScript(runner, name.startsWith("ts"), words);
    }

    /** The word after each use of an option. For {@code spec}, the words that may be paths. */
    List<String> option(String name) {
        List<String> values = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            String before = i == 0 ? "" : words.get(i - 1);
            if (name.equals("spec")
                    ? !words.get(i).startsWith("-")
                            && !before.matches("-r|--(require|import|loader|file|config|ignore|exclude)")
                    : before.equals((name.length() == 1 ? "-" : "--") + name)) {
                values.add(words.get(i));
            }
        }
        return name.equals("recursive") && has(name) ? List.of("true") : values;
    }

    boolean has(String flag) {
        return words.contains("--" + flag);
    }
}
