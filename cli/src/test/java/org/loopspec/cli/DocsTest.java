package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the output, programs, pictures and links in the docs true. With {@code -Dloopspec.rewrite} it makes them so. */
class DocsTest {
    private static final boolean REWRITES = System.getProperty("loopspec.rewrite") != null;
    private static final String STALE = " is stale; -Dloopspec.rewrite brings it up to date";
    private static final Path ROOT = Path.of("..");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```([^\n]*)\n(.*?)^```$");
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]*)(?:#([^)]*))?\\)");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");
    private static final String PROMPT = "$ ./loopspec ";

    @TempDir
    Path scratch;

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted().toList().stream())
                    .filter(page -> page.toString().endsWith(".md") && Files.exists(page));
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyBlockShowsWhatIsReallyThere(Path page) throws IOException {
        String text = read(page);
        StringBuilder fresh = new StringBuilder();
        int copied = 0;
        for (Matcher block = BLOCK.matcher(text); block.find(); copied = block.end(2)) {
            String body = body(block.group(1), block.group(2));
            assertEquals(body, REWRITES ? body : block.group(2), page + STALE);
            fresh.append(text.substring(copied, block.start(2))).append(body);
        }
        if (REWRITES) {
            Files.writeString(page, fresh + text.substring(copied));
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndItsHeading(Path page) throws IOException {
        String prose = BLOCK.matcher(read(page)).replaceAll("");
        for (Matcher link = LINK.matcher(prose); link.find(); ) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertTrue(
                    Files.exists(target)
                            && (link.group(2) == null || anchors(target).contains(link.group(2))),
                    page + " has a broken link: " + link.group());
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return read(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line ->
                        line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
                .toList();
    }

    private static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }

    /** What real hosts print varies, so a block that runs one is left as it is. */
    private String body(String info, String shown) throws IOException {
        if (info.contains(" file=")) {
            return read(ROOT.resolve(info.substring(info.indexOf('=') + 1)));
        }
        if (!info.equals("console")
                || !shown.startsWith(PROMPT)
                || shown.contains(PROMPT + "observe")
                || shown.contains(PROMPT + "repro")) {
            return shown;
        }
        StringBuilder session = new StringBuilder();
        for (String line : shown.lines().filter(line -> line.startsWith("$ ")).toList()) {
            assertTrue(line.startsWith(PROMPT), "only loopspec can be run: " + line);
            session.append(line).append('\n').append(output(line.substring(PROMPT.length())));
        }
        return session.toString();
    }

    /** Runs a command as if from the root of the checkout and with Node 24, except that it draws into a scratch folder. */
    private String output(String command) throws IOException {
        List<String> words = WORD.matcher(command.startsWith("test ") ? command + " --host node24" : command)
                .results()
                .map(word -> word.group(3) != null
                        ? word.group(3)
                        : word.group().substring(1, word.group().length() - 1))
                .toList();
        String picture = words.contains("-o") ? words.get(words.indexOf("-o") + 1) : "";
        Path drawn = scratch.resolve(Path.of(picture).getFileName());
        Invocation result = Invocation.of(words.stream()
                .map(word -> word.equals(picture) ? drawn.toString() : word.startsWith("docs/") ? "../" + word : word)
                .toArray(String[]::new));
        if (picture.startsWith("docs/")) {
            comparePicture(drawn, ROOT.resolve(picture));
        }
        return (result.out() + result.err())
                .replace(drawn.toString(), picture)
                .replace("../docs/", "docs/")
                .replace(ROOT.toRealPath() + File.separator, "");
    }

    /** Only the words of an SVG are compared: its layout depends on the version of Graphviz. */
    private static void comparePicture(Path drawn, Path kept) throws IOException {
        if (REWRITES) {
            Files.copy(drawn, kept, StandardCopyOption.REPLACE_EXISTING);
        }
        assertEquals(words(drawn), words(kept), kept + STALE);
    }

    private static List<String> words(Path svg) throws IOException {
        return Jsoup.parse(read(svg), Parser.xmlParser()).select("text").eachText().stream()
                .sorted()
                .toList();
    }
}
