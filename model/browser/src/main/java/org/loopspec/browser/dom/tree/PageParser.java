package org.loopspec.browser.dom.tree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** A parser that is part of the way through a page. It builds the tree piece by piece, so scripts see only so much. */
public final class PageParser implements Traceable {
    private final List<Markup.Piece> pieces;
    private final long source;
    private final int position;

    /** The stack of open elements, from the document down. */
    private final List<Obj> open;

    private PageParser(List<Markup.Piece> pieces, long source, int position, List<Obj> open) {
        this.pieces = pieces;
        this.source = source;
        this.position = position;
        this.open = open;
    }

    public static void attach(Node document, String html) {
        document.setPart(new PageParser(Markup.page(html), Tracer.digestOf(html), 0, List.of(document.object())));
    }

    /** Builds up to the next end tag of a script, and gives that script; at the end of the page, null. */
    public static @Nullable Node resume(Node document) {
        PageParser parser = document.part(PageParser.class);
        return parser == null ? null : parser.run(document);
    }

    private @Nullable Node run(Node document) {
        List<Obj> stack = new ArrayList<>(open);
        Node script = null;
        for (int next = position; next < pieces.size(); next++) {
            Markup.Piece piece = pieces.get(next);
            Node parent = new Node(document.vm(), stack.get(piece.depth()));
            stack.subList(piece.depth() + 1, stack.size()).clear();
            if (script != null && !script.equals(parent)) {
                document.setPart(new PageParser(pieces, source, next, stack));
                return script;
            }
            Node node = piece.build(document);
            Mutations.append(parent, node);
            stack.add(Nodes.contents(node).object());
            if (node.is("script") && node.isConnected()) {
                script = node;
            }
        }
        document.removePart(PageParser.class);
        return script;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(source);
        tracer.integer(position);
        tracer.values(open);
    }
}
