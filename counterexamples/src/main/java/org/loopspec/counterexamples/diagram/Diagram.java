package org.loopspec.counterexamples.diagram;

import guru.nidi.graphviz.model.Factory;
import guru.nidi.graphviz.model.MutableGraph;
import guru.nidi.graphviz.model.MutableNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A graph in Graphviz's language, the same for the same input, which can be written as a picture. */
public record Diagram(String dot) {
    public static final List<String> EXTENSIONS = List.of("svg", "png", "dot");

    static MutableGraph graph(Card title) {
        MutableGraph graph = Factory.mutGraph("loopspec").setDirected(true);
        graph.graphAttrs().add(title.label());
        graph.graphAttrs().add("labelloc", "t");
        graph.graphAttrs().add("labeljust", "l");
        graph.graphAttrs().add("bgcolor", "white");
        graph.graphAttrs().add("pad", 0.2);
        graph.graphAttrs().add("ranksep", 0.25);
        graph.nodeAttrs().add("shape", "plain");
        graph.linkAttrs().add("color", Palette.LINE);
        graph.linkAttrs().add("arrowsize", 0.7);
        return graph;
    }

    static MutableNode node(String name, Card card) {
        return Factory.mutNode(name).add(card.label());
    }

    static Diagram of(MutableGraph graph) {
        return new Diagram(graph + "\n");
    }

    /** The end of a file's name after its last dot, in lower case. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    /** Writes the format that the file's name asks for, which must be one of {@link #EXTENSIONS}. */
    public void write(Path file) throws IOException {
        Files.write(file, bytes(extension(file), Layout.INSTALLED));
    }

    byte[] bytes(String extension, Layout layout) throws IOException {
        if (!EXTENSIONS.contains(extension)) {
            throw new IllegalArgumentException("a diagram cannot be written as ." + extension);
        }
        return extension.equals("dot") ? dot.getBytes(StandardCharsets.UTF_8) : layout.render(dot, extension);
    }
}
