package org.loopspec.counterexamples.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.Loopspec;
import org.loopspec.StateGraph;
import org.loopspec.counterexamples.Samples;
import org.loopspec.counterexamples.story.Beat;
import org.loopspec.counterexamples.story.Story;

class DiagramTest {
    private static final String NOT_INSTALLED = "graphviz-is-not-installed";

    private static Diagram graph(Loopspec program, int mostNodes) {
        return GraphDiagram.of(program.graph(mostNodes), program.outcomes().all(), "graph", program.source());
    }

    private static List<String> texts(Diagram diagram, String command) throws IOException {
        String svg = new String(diagram.bytes("svg", new Layout(command)), StandardCharsets.UTF_8);
        return Jsoup.parse(svg, Parser.xmlParser()).select("text").stream()
                .map(Element::text)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"dot", NOT_INSTALLED})
    void awkwardTextAppearsAsItIsInARun(String command) throws IOException {
        String title = Samples.AWKWARD.get(0);
        Diagram diagram = RunDiagram.of(Samples.usual(Samples.awkward()), title)
                .marking(0, Samples.AWKWARD.get(2))
                .draw();
        List<String> texts = texts(diagram, command);
        assertTrue(texts.containsAll(List.of(title, Samples.AWKWARD.get(2))), texts::toString);
        for (String line : Samples.AWKWARD) {
            assertTrue(texts.contains("> " + line), () -> line + " is not in " + texts);
            assertTrue(texts.stream().anyMatch(text -> text.endsWith("// " + line)), line);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dot", NOT_INSTALLED})
    void awkwardTextAppearsAsItIsInAStateGraph(String command) throws IOException {
        List<String> texts = texts(graph(Samples.awkward(), 60), command);
        assertTrue(texts.containsAll(Samples.AWKWARD), texts::toString);
    }

    @Test
    void withoutGraphvizAPngIsDrawnAndTheHomeFolderStaysEmpty(@TempDir Path home) throws IOException {
        String real = System.setProperty("user.home", home.toString());
        try {
            Diagram diagram = RunDiagram.of(Samples.usual(Samples.program("console.log(1);")), "run")
                    .draw();
            byte[] png = diagram.bytes("png", new Layout(NOT_INSTALLED));
            assertTrue(ImageIO.read(new ByteArrayInputStream(png)).getWidth() > 400);
            assertEquals(List.of(), List.of(home.toFile().list()));
        } finally {
            System.setProperty("user.home", real);
        }
    }

    @Test
    void theSameProgramGivesTheSameText() {
        assertEquals(graph(Samples.awkward(), 60), graph(Samples.awkward(), 60));
        assertEquals(
                RunDiagram.of(Samples.usual(Samples.awkward()), "run").draw(),
                RunDiagram.of(Samples.usual(Samples.awkward()), "run").draw());
    }

    @Test
    void aLongRunKeepsItsMarkedStep() {
        Story story = Samples.usual(
                Samples.program("for (let i = 0; i < 300; i++) queueMicrotask(() => console.log('n' + i));"));
        Beat middle = story.beats().stream()
                .filter(beat -> beat.text().equals("n150\n"))
                .findFirst()
                .orElseThrow();
        String dot = RunDiagram.of(story, "run")
                .marking(middle.step() - 1, "the culprit")
                .draw()
                .dot();
        assertTrue(dot.contains("n150") && dot.contains("the culprit") && dot.contains("are not drawn"));
        assertFalse(dot.contains("n100"));
    }

    @Test
    void theQuizFoldsToOneChoice() {
        Loopspec quiz = Samples.program(Samples.QUIZ);
        FoldedGraph folded = new FoldedGraph(quiz.graph(60), quiz.source());
        assertEquals(
                1,
                folded.nodes().stream()
                        .filter(node -> folded.from(node).size() > 1)
                        .count());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "setTimeout(say, 20, 'x'); setTimeout(say, 10, 'a'); setTimeout(say, 5, 'b'); setTimeout(say, 16, 'y');",
                "require('fs').stat('.', () => say('io')); setTimeout(say, 3, 't'); setImmediate(say, 'i');",
                "setTimeout(() => { say('t'); process.exit(2); }); setImmediate(() => setImmediate(say, 'i'));"
            })
    void thePathsOfAFoldedGraphPrintExactlyTheOutcomesAndOneIsUsual(String text) {
        Loopspec program = Samples.program("const say = x => console.log(x);" + text);
        StateGraph graph = program.graph(1000);
        FoldedGraph folded = new FoldedGraph(graph, program.source());
        assertTrue(graph.complete());
        assertEquals(program.outcomes().stdouts(), printed(folded, 0, arc -> true));
        assertEquals(Set.of(program.run().output().stdout()), printed(folded, 0, Arc::usual));
    }

    private static Set<String> printed(FoldedGraph graph, int node, Predicate<Arc> followed) {
        return graph.from(node).isEmpty()
                ? Set.of("")
                : graph.from(node).stream()
                        .filter(followed)
                        .flatMap(arc ->
                                printed(graph, arc.to(), followed).stream().map(arc.printed(Beat.Kind.STDOUT)::concat))
                        .collect(Collectors.toSet());
    }

    @Test
    void threeRequestsFoldToOneChoiceForEachSetOfTwoOrMoreThatIsLeft() {
        Loopspec program =
                Samples.program("for (let i = 0; i < 3; i++) require('fs').stat('.', () => console.log(i));");
        FoldedGraph folded = new FoldedGraph(program.graph(100), program.source());
        assertEquals(
                4,
                folded.nodes().stream()
                        .filter(node -> folded.from(node).size() > 1)
                        .count());
        assertEquals(program.outcomes().stdouts(), printed(folded, 0, arc -> true));
    }

    @Test
    void aGraphThatIsCutSaysWhere() {
        Loopspec program =
                Samples.program("for (let i = 0; i < 4; i++) require('fs').stat('.', () => console.log(i));");
        assertTrue(graph(program, 3).dot().contains("some ways on are not drawn"));
    }

    @Test
    void starvationIsALoopInTheGraph() {
        assertTrue(graph(Samples.program("(function again() { process.nextTick(again); })();"), 60)
                .dot()
                .contains("Repeats for ever"));
    }
}
