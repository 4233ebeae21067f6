package org.loopspec.counterexamples.diagram;

import guru.nidi.graphviz.engine.Format;
import guru.nidi.graphviz.engine.Graphviz;
import guru.nidi.graphviz.engine.GraphvizJdkEngine;
import guru.nidi.graphviz.engine.GraphvizV8Engine;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lays a graph out with an installed Graphviz, or else with the one inside Graphviz-java. The library's own way of
 * calling {@code dot} is not used, as it leaves a copy of every graph in a shared folder.
 */
record Layout(String command) {
    static final Layout INSTALLED = new Layout("dot");

    byte[] render(String dot, String format) throws IOException {
        Process process;
        try {
            process = new ProcessBuilder(command, "-T" + format, "-Gdpi=" + (format.equals("png") ? 96 : 72))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException notInstalled) {
            return embedded(dot, format);
        }
        try (OutputStream input = process.getOutputStream()) {
            input.write(dot.getBytes(StandardCharsets.UTF_8));
        }
        byte[] picture = process.getInputStream().readAllBytes();
        // Some builds of Graphviz cannot write PNG.
        return process.onExit().join().exitValue() == 0 ? picture : embedded(dot, format);
    }

    /** The embedded rasterizer drops a space that is next to an entity, unless it is a no-break space. */
    private static String keepingSpaces(String svg) {
        return svg.replaceAll(" (?=&)|(?<=&[#\\w]{2,8};) ", "&#160;");
    }

    /** The embedded engine measures Arial. Where that is missing, a font that is up to an eighth wider is drawn. */
    private static String narrowed(String svg) {
        return Pattern.compile("(font-family=\"" + Card.PROSE + "\" font-size=\")([\\d.]+)")
                .matcher(svg)
                .replaceAll(found -> found.group(1) + Double.parseDouble(found.group(2)) * 7 / 8);
    }

    /** J2V8 unpacks a library, and AWT a font cache, into the home folder, so they are lent another. */
    private static synchronized byte[] embedded(String dot, String format) throws IOException {
        Path scratch = Files.createTempDirectory("loopspec");
        String home = System.setProperty("user.home", scratch.toString());
        System.setProperty("polyglot.engine.WarnInterpreterOnly", "false");
        // Its native helper does not load on JDK 17, and is not needed.
        System.setProperty("polyglotimpl.AttachLibraryFailureAction", "ignore");
        System.setProperty("polyglot.engine.userResourceCache", scratch.toString());
        try {
            Graphviz.useEngine(new GraphvizV8Engine(), new GraphvizJdkEngine());
            ByteArrayOutputStream picture = new ByteArrayOutputStream();
            boolean png = format.equals("png");
            Graphviz.fromString(dot)
                    .totalMemory(1 << 27)
                    .postProcessor((result, options, settings) ->
                            png ? result.mapString(svg -> narrowed(keepingSpaces(svg))) : result)
                    .scale(png ? 96.0 / 72 : 1)
                    .render(png ? Format.PNG : Format.SVG_STANDALONE)
                    .toOutputStream(picture);
            return picture.toByteArray();
        } finally {
            Graphviz.releaseEngine();
            System.setProperty("user.home", home);
            try (Stream<Path> files = Files.walk(scratch)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }
}
