package org.loopspec.browser.dom.loading;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Invocation;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.events.Firing;
import org.loopspec.runtime.web.url.Url;

/**
 * The latest request of an {@code <img>} (HTML, 4.8.4.3).
 *
 * @param request stands for it, so that the task of an earlier one can tell
 * @param size null until it has loaded, and if it has failed
 */
public record Image(
        Obj request, boolean isComplete, @Nullable ImageSize size) implements Traceable {
    private static final String AVAILABLE = "available images";
    private static final String DECODING = "decode promises";
    private static final int USUAL_MICROS = 3_000;

    private record Arrival(Obj element, Obj request) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Node img = new Node(vm, element);
            Image image = of(img);
            if (image == null || !image.request.equals(request)) {
                return null;
            }
            Url url = source(img);
            ImageSize size = image.size != null || url == null ? image.size : ImageSize.fetch(vm, url);
            img.setPart(new Image(request, true, size));
            if (size != null && url != null) {
                vm.define(available(img), url.href(), vm.create(null, size));
            }
            settleDecoding(img, size != null);
            return Firing.of(element, EventTarget.event(vm, size == null ? "error" : "load"))
                    .advance(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(element);
            tracer.value(request);
        }
    }

    /** Null if the element has no source. */
    public static @Nullable Image of(Node img) {
        Subresources.watch(img);
        return img.part(Image.class);
    }

    /** The standard's "update the image data". An image that the document has loaded before is complete at once. */
    static void update(Node img) {
        Vm vm = img.vm();
        if (img.hasAttribute("srcset") || img.attributeOrEmpty("loading").equalsIgnoreCase("lazy")) {
            Embedding.of(vm).sampled("whether and what " + img.label() + " loads, which depends on layout");
        }
        settleDecoding(img, false);
        img.removePart(Image.class);
        if (img.hasAttribute("src")) {
            Url url = source(img);
            ImageSize known = url == null ? null : vm.slots(vm.get(available(img), url.href()), ImageSize.class);
            Obj request = vm.create(null, null);
            img.setPart(new Image(request, url == null || known != null, known));
            DomHost.of(vm)
                    .fetchForPage("image", Page.of(img).window(), new Arrival(img.object(), request), USUAL_MICROS);
        }
    }

    /** The promise of {@code decode()}. */
    public static Obj decode(Node img) {
        Image image = of(img);
        Obj promise = img.vm().newPromise();
        img.vm().append(img.companion(DECODING, img.vm()::newArray), promise);
        if (image == null || image.isComplete) {
            settleDecoding(img, image != null && image.size != null);
        }
        return promise;
    }

    /** Decoding is done in parallel. */
    private static void settleDecoding(Node img, boolean succeeds) {
        Vm vm = img.vm();
        Obj waiting = img.companion(DECODING);
        for (Value each : waiting == null ? new Value[0] : vm.elementsOf(waiting)) {
            Action outcome = succeeds
                    ? new Invocation(vm.resolveFunction((Obj) each), Value.UNDEFINED)
                    : new Invocation(
                            vm.rejectFunction((Obj) each),
                            Value.UNDEFINED,
                            DomException.create(vm, "EncodingError", "The source image cannot be decoded."));
            if (succeeds) {
                Async.onArrival(vm, "decoded image", USUAL_MICROS, outcome);
            } else {
                outcome.run(vm);
            }
            img.setCompanion(DECODING, null);
        }
    }

    private static @Nullable Url source(Node img) {
        return img.attributeOrEmpty("src").isBlank() ? null : Documents.resolve(img, img.attributeOrEmpty("src"));
    }

    /** The document's list of available images, by address. */
    private static Obj available(Node img) {
        return img.document().companion(AVAILABLE, () -> img.vm().create(null, null));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(request);
        tracer.flag(isComplete);
        tracer.item(size);
    }
}
