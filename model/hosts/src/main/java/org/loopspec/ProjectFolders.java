package org.loopspec;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.ProjectFiles;

/** Finds the project folder, which is all that a program may read. */
final class ProjectFolders {
    private static final String MANIFEST = "package.json";

    private ProjectFolders() {}

    /** The workspace that the program's package belongs to; else that package; else the program's own folder. */
    static ProjectFiles around(Source source) {
        Path home = home(source);
        if (Files.isRegularFile(home.resolve(MANIFEST))) {
            for (Path above = home.getParent(); above != null; above = above.getParent()) {
                if (Files.isRegularFile(above.resolve("pnpm-workspace.yaml")) || hasMember(above, home)) {
                    return new ProjectFiles(above, home);
                }
            }
        }
        return new ProjectFiles(home, home);
    }

    static ProjectFiles given(Source source, Path folder) {
        try {
            Path root = folder.toRealPath();
            if (!source.file().startsWith(root) || !Files.isDirectory(root)) {
                throw new Refusal(
                        Refusal.Kind.IO,
                        "the root is not a folder that holds the program",
                        new Place(folder.toString(), 0));
            }
            Path home = home(source);
            return new ProjectFiles(root, home.startsWith(root) ? home : root);
        } catch (IOException e) {
            throw Refusal.unreadable(folder, e);
        }
    }

    /** The nearest folder with a package.json, else the program's own. */
    static Path home(Source source) {
        return home(requireNonNull(source.file().getParent()));
    }

    static Path home(Path folder) {
        for (Path above = folder; above != null; above = above.getParent()) {
            if (Files.isRegularFile(above.resolve(MANIFEST))) {
                return above;
            }
        }
        return folder;
    }

    /** Whether a folder's package.json names the package, or a folder around it, as a workspace. */
    private static boolean hasMember(Path workspace, Path home) {
        if (!Files.isRegularFile(workspace.resolve(MANIFEST))) {
            return false;
        }
        boolean member = false;
        for (String pattern : workspaces(workspace.resolve(MANIFEST))) {
            if (matches(pattern.replaceAll("^!?(\\./)?|/+$", ""), workspace.relativize(home))) {
                member = !pattern.startsWith("!");
            }
        }
        return member;
    }

    private static boolean matches(String glob, Path folder) {
        try {
            return folder.getFileSystem()
                    .getPathMatcher("glob:" + glob + "{,/**}")
                    .matches(folder);
        } catch (PatternSyntaxException e) {
            return false;
        }
    }

    /** The patterns in "workspaces", or in Yarn's "workspaces.packages". A broken manifest has none. */
    private static List<String> workspaces(Path manifest) {
        List<String> patterns = new ArrayList<>();
        try (JsonParser json = new JsonFactory().createParser(manifest.toFile())) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.VALUE_STRING
                        && json.getParsingContext()
                                .pathAsPointer()
                                .toString()
                                .matches("/workspaces(/packages)?/\\d+")) {
                    patterns.add(json.getText());
                }
            }
            return patterns;
        } catch (IOException e) {
            return List.of();
        }
    }
}
