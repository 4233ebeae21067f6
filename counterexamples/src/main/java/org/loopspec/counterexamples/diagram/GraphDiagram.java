package org.loopspec.counterexamples.diagram;

import guru.nidi.graphviz.model.Link;
import guru.nidi.graphviz.model.MutableGraph;
import guru.nidi.graphviz.model.MutableNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.loopspec.Outcome;
import org.loopspec.Source;
import org.loopspec.StateGraph;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.counterexamples.story.Beat;
import org.loopspec.loop.Ending;

/** A state graph as a picture: the choices, a box for what happens along each edge, and the outcomes at the foot. */
public final class GraphDiagram {
    private static final int MOST_OUTCOMES = 12;
    private static final int MOST_ENTRIES = 14;
    private static final int MOST_OUTPUT_LINES = 14;
    private static final int CHOICE_COLUMNS = 44;

    private final StateGraph states;
    private final FoldedGraph folded;
    private final MutableGraph graph;
    private final Map<Integer, MutableNode> nodes = new HashMap<>();
    private final Map<Arc, List<MutableNode>> outcomesAfter = new HashMap<>();
    private final Set<MutableNode> usualOutcome = new HashSet<>();
    private int boxes;

    private GraphDiagram(StateGraph states, Source source, String title) {
        this.states = states;
        this.folded = new FoldedGraph(states, source);
        String key = "Amber boxes are choices. Blue is the usual run."
                + (states.complete() ? "" : " The graph is cut short.");
        this.graph = Diagram.graph(
                Card.bare().row(Card.Style.TITLE, Phrases.wrap(title, 80), "").row(Card.Style.SMALL, key));
        graph.graphAttrs().add("ranksep", 0.35);
    }

    /** Draws a graph. The first few outcomes each get a box, numbered as in the list. */
    public static Diagram of(StateGraph states, List<Outcome> outcomes, String title, Source source) {
        GraphDiagram diagram = new GraphDiagram(states, source, title);
        for (int i = 0; i < outcomes.size() && outcomes.size() <= MOST_OUTCOMES; i++) {
            diagram.addOutcome(i + 1, outcomes.get(i));
        }
        for (int node : diagram.folded.nodes()) {
            diagram.folded.from(node).forEach(diagram::addArc);
        }
        if (diagram.boxes == 0) {
            diagram.node(0);
        }
        return Diagram.of(diagram.graph);
    }

    private void addOutcome(int number, Outcome outcome) {
        String need = outcome.usual() ? "the usual one" : Phrases.lag(outcome);
        Card card = lastCard("Outcome " + number + ": " + need, outcome.ending(), outcome.usual());
        if (!outcome.lines().isEmpty()) {
            List<String> lines = outcome.lines().stream()
                    .map(line -> Phrases.clip(line, Rows.COLUMNS))
                    .toList();
            card.row(Card.Style.OUTPUT, Rows.abridged(lines, MOST_OUTPUT_LINES), "");
        }
        Rows.printed(card, outcome.output().stderr(), true);
        MutableNode node = Diagram.node("outcome" + number, ending(card, outcome.ending()));
        if (outcome.usual()) {
            usualOutcome.add(node);
        }
        for (Arc arc : folded.lastArcs(outcome.output())) {
            outcomesAfter.computeIfAbsent(arc, key -> new ArrayList<>()).add(node);
        }
    }

    /** A run that ends badly is red, even if it is the usual one. */
    private static Card lastCard(String heading, Ending ending, boolean usual) {
        boolean fine = ending.equals(Ending.exited(0));
        return Card.framed(!fine ? Palette.ALARM : usual ? Palette.USUAL : Palette.OUTPUT, 2, 0)
                .row(Card.Style.HEADING, List.of(heading), fine ? Palette.OUTPUT_FILL : Palette.ALARM_FILL);
    }

    private static Card ending(Card card, Ending ending) {
        boolean fine = ending.equals(Ending.exited(0));
        return card.row(
                fine ? Card.Style.SMALL : Card.Style.ALARM,
                List.of(Phrases.ending(ending)),
                fine ? "" : Palette.ALARM_FILL);
    }

    private void addArc(Arc arc) {
        MutableNode box = Diagram.node("edge" + ++boxes, box(arc));
        if (arc.from() == 0
                && !states.unfinished().contains(0)
                && !arc.entries().isEmpty()) {
            graph.add(box);
        } else {
            node(arc.from()).addLink(link(box, arc.usual()).with("arrowhead", "none"));
        }
        List<MutableNode> outcomes = outcomesAfter.get(arc);
        if (outcomes == null) {
            box.addLink(link(node(arc.to()), arc.usual()));
        } else {
            outcomes.forEach(outcome -> box.addLink(link(outcome, arc.usual() && usualOutcome.contains(outcome))));
        }
    }

    private static Link link(MutableNode to, boolean usual) {
        return usual
                ? Link.to(to).with("color", Palette.USUAL).with("penwidth", 2.5).with("weight", 4)
                : Link.to(to);
    }

    private Card box(Arc arc) {
        Card card = Card.framed(arc.usual() ? Palette.USUAL : Palette.LINE, arc.usual() ? 2 : 1, 0);
        if (!arc.choice().isEmpty()) {
            card.row(Card.Style.CHOICE, Phrases.wrap("if " + arc.choice(), CHOICE_COLUMNS), "");
        }
        for (Arc.Entry entry : arc.entries().subList(0, Math.min(arc.entries().size(), MOST_ENTRIES))) {
            switch (entry.kind()) {
                case STDOUT, STDERR -> Rows.printed(card, entry.text(), entry.kind() == Beat.Kind.STDERR);
                case CALL ->
                    card.row(
                            Card.Style.PLAIN,
                            Phrases.wrap(entry.text() + "  [" + entry.rule() + "]", Rows.COLUMNS),
                            Palette.of(entry.lane()));
                default -> card.row(Card.Style.PLAIN, Phrases.wrap("on screen: " + entry.text(), Rows.COLUMNS), "");
            }
        }
        if (arc.entries().size() > MOST_ENTRIES) {
            card.row(Card.Style.SMALL, "… " + (arc.entries().size() - MOST_ENTRIES) + " more");
        }
        return card.isEmpty() ? card.row(Card.Style.SMALL, "nothing runs") : card;
    }

    private MutableNode node(int id) {
        return nodes.computeIfAbsent(id, key -> {
            MutableNode node = Diagram.node("state" + id, state(id));
            graph.add(node);
            return node;
        });
    }

    private Card state(int id) {
        Optional<Ending> ending = states.nodes().get(id).ending();
        if (ending.isPresent()) {
            return ending(lastCard("The end", ending.get(), false), ending.get());
        }
        boolean unfinished = states.unfinished().contains(id);
        boolean repeats = !unfinished && folded.from(id).stream().allMatch(arc -> arc.to() == id);
        String heading = id == 0 ? "Start" : (repeats ? "Repeats for ever · " : "Choice · ") + folded.phase(id);
        Card card = Card.framed(repeats ? Palette.ALARM : Palette.CHOICE, 1, 0)
                .row(Card.Style.HEADING, List.of(heading), repeats ? Palette.ALARM_FILL : Palette.CHOICE_FILL);
        List<String> waiting = folded.queues(id).stream()
                .flatMap(queue -> Rows.waiting(queue).stream())
                .toList();
        if (!waiting.isEmpty()) {
            card.row(Card.Style.SMALL, waiting, "");
        }
        return unfinished ? card.row(Card.Style.ALARM, "… some ways on are not drawn") : card;
    }
}
