package org.loopspec.properties.corpus;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;

/** One program of the corpus on one host, with what was seen there, commonest first. */
public record Case(Path file, Host host, List<Seen> seen, boolean single, Optional<Boolean> bug, List<String> clicks) {
    private static final Path CORPUS = Path.of("corpus");

    /** What a real host printed, and its exit status. */
    public record Seen(String stdout, int exit) {
        boolean matches(Outcome outcome) {
            return outcome.stdout().equals(stdout) && outcome.ending().status() == exit;
        }
    }

    public static List<Case> all() throws IOException {
        List<Case> cases = new ArrayList<>();
        try (Stream<Path> files = Files.walk(CORPUS)) {
            for (Path file : files.filter(f -> f.toString().matches(".*(?<!\\.worker)\\.(m?js|html)"))
                    .filter(f -> Files.exists(labelsOf(f)))
                    .sorted()
                    .toList()) {
                cases.addAll(new Labels(file).cases());
            }
        }
        return cases;
    }

    /** Whether it runs on the library of a real Node, which only the tests on real hosts have. */
    boolean needsLibrary() {
        return file.getParent() != null && file.getParent().endsWith("library");
    }

    /** A file that has none is a module that some program imports. */
    private static Path labelsOf(Path file) {
        return Path.of(file.toString().replaceFirst("\\.\\w+$", ".json"));
    }

    public Loopspec program() {
        return Loopspec.of(file).on(host).clicking(clicks.toArray(new String[0]));
    }

    @Override
    public String toString() {
        return host.id() + " " + CORPUS.relativize(file);
    }

    /** The contents of a program's JSON file. */
    private static final class Labels {
        private final Path file;
        private final Map<String, List<Seen>> observed = new LinkedHashMap<>();
        private final List<String> clicks = new ArrayList<>();
        private Optional<String> standard = Optional.empty();
        private Optional<Boolean> bug = Optional.empty();
        private boolean racy;

        Labels(Path file) throws IOException {
            this.file = file;
            try (JsonParser json = new JsonFactory().createParser(labelsOf(file).toFile())) {
                json.nextToken();
                for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                    json.nextToken();
                    switch (key) {
                        case "racy" -> racy = json.getBooleanValue();
                        case "bug" -> bug = Optional.of(json.getBooleanValue());
                        case "standard" -> standard = Optional.of(json.getText());
                        case "observed" -> readObserved(json);
                        case "clicks" -> {
                            while (json.nextToken() != JsonToken.END_ARRAY) {
                                clicks.add(json.getText());
                            }
                        }
                        default -> json.skipChildren();
                    }
                }
            }
        }

        private void readObserved(JsonParser json) throws IOException {
            for (String host = json.nextFieldName(); host != null; host = json.nextFieldName()) {
                List<Seen> seen = observed.computeIfAbsent(
                        host.startsWith("node") ? host : "browser", unused -> new ArrayList<>());
                json.nextToken();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    Map<String, String> fields = new HashMap<>();
                    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                        json.nextToken();
                        fields.put(key, json.getText());
                    }
                    seen.add(new Seen(fields.get("stdout"), Integer.parseInt(fields.getOrDefault("exit", "0"))));
                }
            }
        }

        List<Case> cases() {
            List<Case> cases = new ArrayList<>();
            observed.forEach((name, seen) -> {
                cases.add(
                        new Case(file, Host.named(name).orElseThrow(), seen, !racy && standard.isEmpty(), bug, clicks));
                if (name.equals("browser")) {
                    List<Seen> allowed =
                            standard.map(stdout -> List.of(new Seen(stdout, 0))).orElse(seen);
                    cases.add(new Case(file, Host.HTML, allowed, !racy, bug, clicks));
                }
            });
            return cases;
        }
    }
}
