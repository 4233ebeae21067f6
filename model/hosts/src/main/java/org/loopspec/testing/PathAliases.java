package org.loopspec.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code paths} and {@code baseUrl} from a tsconfig.json, and from the project's files that it extends. */
final class PathAliases {
    private static final Pattern KEY = Pattern.compile("\"([^\"]*)\"\\s*:");
    private static final int LONGEST_CHAIN = 10;

    private record Tsconfig(Path folder, Config config) {}

    private PathAliases() {}

    /** For each pattern, such as {@code @/*}, the absolute paths that it may stand for. */
    static Map<String, List<String>> in(Path folder) {
        List<Tsconfig> chain = new ArrayList<>();
        read(folder.resolve("tsconfig.json"), chain);
        Optional<Path> base = chain.stream()
                .flatMap(file -> file.config.texts("baseUrl").stream().map(file.folder::resolve))
                .findFirst();
        Map<String, List<String>> aliases = new HashMap<>();
        base.ifPresent(url -> aliases.put("*", List.of(url + "/*")));
        chain.stream().filter(file -> file.config.has("paths")).findFirst().ifPresent(file -> {
            Config paths = file.config.section("paths");
            for (String pattern :
                    KEY.matcher(paths.text()).results().map(key -> key.group(1)).toList()) {
                aliases.put(
                        pattern,
                        paths.texts(pattern).stream()
                                .map(target ->
                                        target.startsWith("/") ? target : base.orElse(file.folder) + "/" + target)
                                .toList());
            }
        });
        return Map.copyOf(aliases);
    }

    /** Adds a file and those that it extends, the one whose settings win first. */
    private static void read(Path file, List<Tsconfig> chain) {
        Path folder = file.resolveSibling(".").normalize();
        Config config = Config.in(folder, Stream.of(file.toString(), file + ".json"));
        chain.add(new Tsconfig(folder, config));
        List<String> parents = config.texts("extends");
        for (int i = parents.size() - 1; i >= 0 && chain.size() < LONGEST_CHAIN; i--) {
            if (parents.get(i).startsWith(".")) {
                read(folder.resolve(parents.get(i)), chain);
            }
        }
    }
}
