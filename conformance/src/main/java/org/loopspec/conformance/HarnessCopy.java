package org.loopspec.conformance;

import com.google.gson.Gson;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.loopspec.Loopspec;
import org.loopspec.Schedule;
import org.loopspec.conformance.real.Scripts;
import org.loopspec.node.testing.Harness;
import org.loopspec.runtime.engine.TestSetup;
import org.loopspec.runtime.engine.WallClock;

/** The test harness, for a reproduction of one test: the model's own files, on a host for real Node. */
record HarnessCopy(Loopspec test, TestSetup setup, String copyFolder) {
    private static final Pattern REQUIRE = Pattern.compile("require\\('\\./([\\w-]+)'\\)");

    /** The text of each file that the runner needs, by its name without the extension. */
    Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>(Map.of("host", Scripts.text("host.js")));
        add("main", files);
        add(runner(), files);
        return files;
    }

    private static void add(String name, Map<String, String> files) {
        if (!files.containsKey(name)) {
            String text = Harness.source(name);
            files.put(name, text);
            REQUIRE.matcher(text).results().forEach(required -> add(required.group(1), files));
        }
    }

    /** What host.js starts from, as JavaScript. */
    String settings(Schedule schedule) {
        List<Path> sharing = Harness.loadsSharingFiles(schedule.program()) ? setup.sharingFiles() : List.of();
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("name", test.circumstances().test().orElseThrow());
        settings.put("runner", runner());
        settings.put("folder", inCopy(setup.folder().toString()));
        settings.put("setupFiles", setup.setupFiles().stream().map(this::inCopy).toList());
        settings.put(
                "sharingFiles",
                sharing.stream().map(file -> inCopy(file.toString())).toList());
        settings.put("flags", setup.flags().stream().sorted().toList());
        settings.put("epoch", WallClock.EPOCH);
        setup.timeout().ifPresent(millis -> settings.put("timeout", millis));
        return new Gson().toJson(settings);
    }

    private String runner() {
        return setup.runner().name().toLowerCase(Locale.ROOT);
    }

    private String inCopy(String pathOrPackage) {
        Path path = Path.of(pathOrPackage);
        return path.isAbsolute()
                ? "./" + copyFolder + "/"
                        + test.project().root().relativize(path).toString().replace(File.separatorChar, '/')
                : pathOrPackage;
    }
}
