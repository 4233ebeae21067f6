package org.loopspec.conformance.real;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.loopspec.Refusal;
import org.loopspec.loop.Place;

/** Finds programs on the PATH. */
final class Executables {
    private Executables() {}

    static Path find(String command) {
        List<String> names = switch (command) {
            case "chromium" -> List.of("chromium", "chromium-browser", "google-chrome");
            case "firefox" -> List.of("firefox", "firefox-esr");
            default -> List.of(command);
        };
        boolean isPath = command.contains("/") || command.contains(File.separator);
        String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
        for (String name : names) {
            for (String folder : isPath ? List.of("") : List.of(path.split(File.pathSeparator, -1))) {
                for (String suffix : List.of("", ".exe")) {
                    File file = folder.isEmpty() ? new File(name + suffix) : new File(folder, name + suffix);
                    if ((isPath || !folder.isEmpty()) && file.isFile() && file.canExecute()) {
                        return file.toPath().toAbsolutePath();
                    }
                }
            }
        }
        throw new Refusal(
                Refusal.Kind.IO,
                isPath ? "there is no program at " + command : command + " was not found on the PATH",
                Place.HOST);
    }
}
