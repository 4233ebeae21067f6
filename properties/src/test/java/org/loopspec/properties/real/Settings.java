package org.loopspec.properties.real;

import java.io.File;
import java.util.List;
import java.util.Objects;

/** What the environment says about tests on real hosts. A host that is named and missing fails the test. */
final class Settings {
    private Settings() {}

    static List<String> nodes() {
        return list("LOOPSPEC_NODES", "node");
    }

    static List<String> browsers() {
        return list("LOOPSPEC_BROWSERS", "chromium");
    }

    static int programs(int usual) {
        return Integer.parseInt(text("LOOPSPEC_PROGRAMS", Integer.toString(usual)));
    }

    static long seed() {
        return Long.parseLong(text("LOOPSPEC_SEED", "1"));
    }

    private static List<String> list(String name, String usual) {
        return List.of(text(name, usual).split(File.pathSeparator, -1));
    }

    private static String text(String name, String usual) {
        return Objects.requireNonNullElse(System.getenv(name), usual);
    }
}
