package org.loopspec.browser.dom.loading;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.SourcePosition;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.events.Firing;
import org.loopspec.runtime.web.fetch.Resource;
import org.loopspec.runtime.web.fetch.Resources;
import org.loopspec.runtime.web.url.Url;

/** On a {@code <link>} that a program inserted: the text of its style sheet, once that has arrived. */
public record LinkedSheet(String text) implements Traceable {
    private static final int USUAL_MICROS = 3_000;

    private record Arrival(Obj element, String address) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Node node = new Node(vm, element);
            if (!node.isInPage() || !node.attributeOrEmpty("href").equals(address)) {
                return null;
            }
            boolean found = true;
            if (node.is("link")) {
                Url url = Documents.resolve(node, address);
                Resource resource = url == null ? null : Resources.load(vm, "GET", url);
                found = resource != null && resource.status() / 100 == 2;
                node.setPart(new LinkedSheet(
                        resource != null && found ? resource.body().text() : ""));
                Screen.noteChange(node);
            }
            return Firing.of(element, EventTarget.event(vm, found ? "load" : "error"))
                    .advance(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(element);
            tracer.text(address);
        }
    }

    /**
     * The text that a link contributes now, or null if that is unknown. One that the parser made holds back scripts and
     * frames until it has loaded, so it applies at once.
     */
    public static @Nullable String textOf(Node link) {
        LinkedSheet arrived = link.part(LinkedSheet.class);
        Url url = Documents.resolve(link, link.attributeOrEmpty("href"));
        if (arrived != null || url == null || !link.hasAttribute("href")) {
            return arrived == null ? "" : arrived.text;
        }
        Resource resource = SourcePosition.of(link).line() == 0 ? null : Resources.find(link.vm(), "GET", url);
        return resource == null
                ? null
                : resource.status() / 100 == 2 ? resource.body().text() : "";
    }

    /** Has the {@code load} or {@code error} event of a link or a style element come. */
    static void fetch(Node element) {
        Steps arrival = new Arrival(element.object(), element.attributeOrEmpty("href"));
        DomHost.of(element.vm()).fetchForPage("style sheet", Page.of(element).window(), arrival, USUAL_MICROS);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(text);
    }
}
