package org.loopspec.browser.dom.events;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;

/** On a document while its user holds a button or a key down. */
public record Gesture() implements Traceable {
    /** About how long a finger rests. */
    private static final int HELD_MICROS = 80_000;

    /** The task of the release. */
    private record Release(Obj document, Steps events) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            new Node(vm, document).removePart(Gesture.class);
            return events.advance(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(document);
            tracer.item(events);
        }
    }

    public static boolean isUnderWay(Node document) {
        return document.part(Gesture.class) != null;
    }

    /** The events of a release: straight after those of the press, or later, so that other tasks come between. */
    static Steps release(Node target, String what, Steps events) {
        DomHost host = DomHost.of(target.vm());
        if (!host.userHoldsDown(what)) {
            return events;
        }
        Node document = target.document();
        document.setPart(new Gesture());
        host.onArrival(
                "release of " + what, Page.of(document).window(), new Release(document.object(), events), HELD_MICROS);
        return Series.DONE;
    }

    @Override
    public void trace(Tracer tracer) {}
}
