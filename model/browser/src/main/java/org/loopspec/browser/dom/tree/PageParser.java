package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.custom.CustomElements;
import org.loopspec.browser.dom.custom.Reactions;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;

/**
 * A parser that is part of the way through a page. It builds the tree piece by piece, so scripts see only so much.
 *
 * @param source a digest of the page's text
 * @param open the stack of open elements, from the document down
 * @param custom the custom element of the next piece, once its constructor has run
 * @param completed whether that element has its attributes
 */
public record PageParser(
        @Untraced("the digest of the source stands for them")
        List<Markup.Piece> pieces,

        long source,
        int position,
        List<Obj> open,
        @Nullable Obj custom,
        boolean completed)
        implements Traceable {
    /** Why the parser has stopped before the end of the page. */
    public sealed interface Pause {
        /** It has reached the end tag of a script. */
        record Script(Obj element) implements Pause {}

        /** A custom element's code is to run, with a microtask checkpoint before and after. */
        record Callbacks(Steps steps) implements Pause {}
    }

    public static void attach(Node document, String html) {
        document.setPart(
                new PageParser(Markup.page(html), Tracer.digestOf(html), 0, List.of(document.object()), null, false));
    }

    /** Builds as far as it can. At the end of the page it gives null. */
    public static @Nullable Pause resume(Node document) {
        PageParser parser = document.part(PageParser.class);
        if (parser == null) {
            return null;
        }
        return parser.custom == null ? parser.run(document) : parser.finish(new Node(document.vm(), parser.custom));
    }

    private @Nullable Pause run(Node document) {
        List<Obj> stack = new ArrayList<>(open);
        Node script = null;
        for (int next = position; next < pieces.size(); next++) {
            Markup.Piece piece = pieces.get(next);
            Node parent = new Node(document.vm(), stack.get(piece.depth()));
            stack.subList(piece.depth() + 1, stack.size()).clear();
            boolean ended = script != null && !script.equals(parent);
            if (ended || isCustom(piece, parent)) {
                document.setPart(new PageParser(pieces, source, next, stack, null, false));
                return script != null && ended
                        ? new Pause.Script(script.object())
                        : new Pause.Callbacks(new Construction(document.object()));
            }
            if (piece.text().equals("meta")
                    && piece.attributes()
                            .getOrDefault("http-equiv", "")
                            .matches("(?i)content-security-policy|refresh")) {
                throw document.vm()
                        .notModelled("<meta http-equiv=\"" + piece.attributes().get("http-equiv") + "\">");
            }
            if (piece.text().equals("template") && piece.attributes().containsKey("shadowrootmode")) {
                throw document.vm().notModelled("a declarative shadow root");
            }
            Node node = piece.build(parent);
            Mutations.append(parent, node);
            stack.add(Nodes.contents(node).object());
            if (node.is("script") && node.isInPage()) {
                script = node;
            }
        }
        document.removePart(PageParser.class);
        return script == null ? null : new Pause.Script(script.object());
    }

    private static boolean isCustom(Markup.Piece piece, Node parent) {
        return piece.kind() == Kind.ELEMENT
                && piece.namespace().equals(ExpandedName.HTML)
                && CustomElements.isDefined(parent, piece.text());
    }

    /** Gives a custom element its attributes, or after that its place. */
    private Pause finish(Node element) {
        Node parent = new Node(element.vm(), open.get(open.size() - 1));
        Node document = new Node(element.vm(), open.get(0));
        if (!completed) {
            document.setPart(new PageParser(pieces, source, position, open, custom, true));
            return new Pause.Callbacks(
                    Reactions.collect(element.vm(), () -> pieces.get(position).complete(element)));
        }
        List<Obj> deeper = new ArrayList<>(open);
        deeper.add(element.object());
        document.setPart(new PageParser(pieces, source, position + 1, deeper, null, false));
        return new Pause.Callbacks(Reactions.collect(element.vm(), () -> Mutations.append(parent, element)));
    }

    /** Runs the constructor of the next piece's custom element. */
    private record Construction(Obj document) implements Steps {
        @Override
        public Steps advance(Vm vm) {
            Node page = new Node(vm, document);
            PageParser at = requireNonNull(page.part(PageParser.class));
            return new Acceptance(
                    document,
                    CustomElements.runConstructor(
                            page, at.pieces.get(at.position).text()));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(document);
        }
    }

    /** Checks what the constructor made. Its microtasks have run by now, and may have spoilt that. */
    private record Acceptance(Obj document, @Nullable Obj made) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Node page = new Node(vm, document);
            PageParser at = requireNonNull(page.part(PageParser.class));
            Node element =
                    CustomElements.accept(page, at.pieces.get(at.position).text(), made);
            page.setPart(new PageParser(at.pieces, at.source, at.position, at.open, element.object(), false));
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(document);
            tracer.value(made);
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(source);
        tracer.integer(position);
        tracer.values(open);
        tracer.value(custom);
        tracer.flag(completed);
    }
}
