package org.loopspec.properties.gallery;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.loopspec.properties.gallery.Generated.heading;
import static org.loopspec.properties.gallery.Generated.row;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.loopspec.counterexamples.diagram.Diagram;
import org.loopspec.properties.checks.Counterexample;
import org.loopspec.properties.faults.Fault;
import org.loopspec.properties.laws.ApiLaws;
import org.loopspec.properties.laws.Hosts;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.laws.Laws;
import org.loopspec.properties.myths.Myth;

/** Refutes every myth, and holds the gallery and the list of laws to what the code says. */
class GalleryTest {
    private static final Path GALLERY = Path.of("..", "counterexamples", "gallery");
    private static final Path MANUAL = Path.of("..", "docs", "laws.md");
    private static final String MARK = "<!-- The rest of this page is written by `mvn -q -Pgallery test`. -->\n";

    @ParameterizedTest
    @MethodSource("org.loopspec.properties.myths.Myth#all")
    void theMythIsRefutedAsItsPageSays(Myth myth) throws IOException {
        Counterexample counterexample = myth.refute();
        Diagram diagram =
                counterexample.diagram("Myth: " + myth.claim().statement().replace("`", ""));
        Path folder = GALLERY.resolve(myth.name());

        Generated.keep(folder.resolve("README.md"), new MythPage(myth, counterexample).markdown());
        Generated.keep(
                folder.resolve(counterexample.program().fileName()),
                counterexample.program().text());
        // The bytes of an SVG depend on the version of Graphviz, so it is its source that is compared.
        Generated.keep(folder.resolve("run.dot"), diagram.dot());
        if (Generated.WRITE) {
            diagram.write(folder.resolve("run.svg"));
        }
        assertTrue(Files.readString(folder.resolve("run.svg")).contains("<svg"));
    }

    @Test
    void theIndexListsEveryMyth() throws IOException {
        Generated.keep(GALLERY.resolve("README.md"), """
                # Myths of the event loop

                Each page refutes one belief, with a program that jqwik found and shrank, a picture of its run, and the
                [law](../../docs/laws.md) that does hold. `mvn -q -Pgallery test` writes this folder.

                """ + myths(""));
    }

    @Test
    void noPageHasOutlivedItsMyth() throws IOException {
        try (Stream<Path> files = Files.list(GALLERY)) {
            Set<String> names = Myth.all().stream().map(Myth::name).collect(Collectors.toSet());
            assertEquals(
                    List.of(),
                    files.filter(file -> Files.isDirectory(file)
                                    && !names.contains(file.getFileName().toString()))
                            .toList());
        }
    }

    @Test
    void theManualListsEveryLawAndMyth() throws IOException {
        String page = Files.readString(MANUAL).replace("\r\n", "\n");
        StringBuilder text = new StringBuilder(page.substring(0, page.indexOf(MARK)) + MARK + "\n## The laws\n");
        for (Laws.Chapter chapter : Laws.CHAPTERS) {
            text.append("\n### " + chapter.title() + "\n\n")
                    .append(heading("Law", "Hosts", "How", "What it says", "Premise", "Broken model that it catches"));
            for (Law law : chapter.laws()) {
                text.append(row(
                        "`" + law.name() + "`",
                        Hosts.describe(law.hosts()),
                        law.invariant().isPresent() ? "checked" : "tested",
                        law.statement(),
                        law.premise(),
                        Fault.of(law).what()));
            }
        }
        text.append(
                        "\n### What is built on the loop\n\nThese are tested on a few dozen programs each, by `ApiLawsTest`, and have no broken model.\n\n")
                .append(heading("Law", "Hosts", "What it says", "Tested under"));
        for (ApiLaws.Trial trial : ApiLaws.TRIALS) {
            Law law = trial.law();
            text.append(row(
                    "`" + law.name() + "`",
                    Hosts.describe(law.hosts()),
                    law.statement(),
                    trial.needsNode() ? "`-Phosts`" : "`mvn verify`"));
        }
        Generated.keep(MANUAL, text + "\n## The myths\n\n" + myths("../counterexamples/gallery/"));
    }

    @Test
    void theManualsExamplesAreTests() throws IOException {
        String test = Files.readString(Path.of("src/test/java/org/loopspec/properties/checks/OwnLawTest.java"));
        for (String rest :
                Stream.of(Files.readString(MANUAL).split("```java", -1)).skip(1).toList()) {
            String example = rest.split("```", -1)[0];
            assertTrue(test.replaceAll("\\s", "").contains(example.replaceAll("\\s", "")), example);
        }
    }

    private static String myths(String gallery) {
        return heading("Myth", "False on", "True law")
                + Myth.all().stream()
                        .map(myth -> row(
                                "[" + myth.claim().statement() + "](" + gallery + myth.name() + "/README.md)",
                                myth.model().host().id()
                                        + (myth.model().machine().isPresent() ? ", with a variation" : ""),
                                "`" + myth.truth().name() + "`"))
                        .collect(Collectors.joining());
    }
}
