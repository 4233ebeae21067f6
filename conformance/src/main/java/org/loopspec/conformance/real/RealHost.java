package org.loopspec.conformance.real;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;
import org.loopspec.loop.Place;

/** A real host, ready to run programs. Closing it ends every process that it started. */
public interface RealHost extends AutoCloseable {
    /** As in recordings: {@code node24}, {@code chromium} or {@code firefox}. */
    String id();

    /** For example "Node 24.16.0". */
    String title();

    /** The model of this host, if its version has one. */
    Optional<Host> model();

    /**
     * Runs a program once.
     *
     * @throws Refusal if it does not end within the limit
     */
    Sighting run(Loopspec program, Noise noise, Patience patience);

    @Override
    void close();

    /**
     * Finds a host by a name on the PATH or by its path, and asks it what it is.
     *
     * @throws Refusal if there is none
     */
    static RealHost find(String command) {
        Path executable = Executables.find(command);
        String version = Subprocess.run(new ProcessBuilder(executable.toString(), "--version"), Duration.ofSeconds(30))
                .stdout();
        Matcher number = Pattern.compile("(\\d+)\\.[\\d.]+").matcher(version);
        if (number.find()) {
            if (version.startsWith("v")) {
                return new RealNode(executable, number.group(), Integer.parseInt(number.group(1)));
            }
            if (version.contains("Chrom") || version.contains("Firefox")) {
                return new RealBrowser(
                        version.contains("Chrom") ? Browser.CHROMIUM : Browser.FIREFOX, executable, number.group());
            }
        }
        throw new Refusal(Refusal.Kind.IO, executable + " is not Node, Chromium or Firefox", Place.HOST);
    }
}
