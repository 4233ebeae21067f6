package org.loopspec.cli;

import java.util.List;
import java.util.Optional;
import org.loopspec.Loopspec;
import org.loopspec.Outcomes;
import org.loopspec.StateGraph;
import org.loopspec.counterexamples.diagram.Diagram;
import org.loopspec.counterexamples.diagram.GraphDiagram;
import org.loopspec.counterexamples.story.Names;

/** {@code loopspec graph}. */
final class GraphCommand implements Command {
    private static final int DEFAULT_NODES = 100;
    private static final int MOST_NODES = 1000;

    @Override
    public List<String> description() {
        return List.of(
                "The graph of the program's states, as a picture.",
                "Nodes are choices and outcomes; all that happens between them is folded into the edges. Graphviz need not be installed.");
    }

    @Override
    public void declare(Syntax syntax) {
        syntax.file();
        syntax.option("-o", "FILE", "The picture: .svg, .png or .dot. Without it, DOT goes to standard output.");
        syntax.option(
                "--max-nodes",
                "N",
                "Cut the graph at N states (" + DEFAULT_NODES + "; at most " + MOST_NODES + "), and exit with 3.");
        syntax.host();
        syntax.circumstances();
        syntax.bounds();
        syntax.format();
    }

    @Override
    public int execute(Call call) {
        Optional<PictureFile> picture = PictureFile.of(call, Diagram.EXTENSIONS);
        int most = (int) call.number("--max-nodes", 1, MOST_NODES).orElse(DEFAULT_NODES);
        return call.forEachFile(file -> {
            Loopspec program = call.program(file);
            StateGraph graph = program.graph(most);
            // A graph that is cut short has few whole paths, and its program's outcomes take long to list.
            Optional<Outcomes> outcomes = graph.complete() ? Optional.of(program.outcomes()) : Optional.empty();
            List<String> sampled =
                    outcomes.map(found -> found.coverage().sampled()).orElse(List.of());
            Diagram diagram = GraphDiagram.of(
                    graph,
                    outcomes.map(Outcomes::all).orElse(List.of()),
                    Wording.subject(Names.fileName(file), program),
                    program.source());
            picture.ifPresent(target -> target.write(diagram));
            boolean complete = graph.complete() && sampled.isEmpty();
            if (call.wantsJson()) {
                JsonAnswers.line(call.out(), file, json -> {
                    json.writeStringField("host", program.options().host().id());
                    json.writeBooleanField("complete", complete);
                    json.writeNumberField("states", graph.nodes().size());
                    json.writeStringField("dot", diagram.dot());
                });
            } else if (picture.isEmpty()) {
                call.out().print(diagram.dot());
            }
            if (!complete) {
                call.terminal().complain(gap(graph, most, sampled));
            }
            return complete ? Status.ANSWERED : Status.INCONCLUSIVE;
        });
    }

    private static String gap(StateGraph graph, int most, List<String> sampled) {
        if (graph.complete()) {
            return "only some values are drawn for " + String.join(" and ", sampled);
        }
        return "the graph is cut at " + Wording.count(graph.nodes().size(), "state")
                + (graph.nodes().size() < most
                        ? ", where a run goes on too long or outgrows a limit; 'loopspec run' may say which"
                        : "; --max-nodes draws more, and --lag or --until leaves fewer");
    }
}
