package org.loopspec.browser.dom;

import java.util.List;
import org.loopspec.browser.dom.api.FormDataClass;
import org.loopspec.browser.dom.api.GeometryMembers;
import org.loopspec.browser.dom.api.Interfaces;
import org.loopspec.browser.dom.events.Handlers;
import org.loopspec.js.Declaration;
import org.loopspec.js.Property;

/** What the DOM adds to a window. */
public final class DomGlobals {
    /** The types of event for which elements, documents and windows all have handler attributes. */
    public static final List<String> HANDLERS = List.copyOf(Handlers.TYPES);

    private DomGlobals() {}

    public static void declare(Declaration d) {
        for (String name : Interfaces.names()) {
            d.lazy(name, () -> Interfaces.constructor(name)).attributes(Property.METHOD);
        }
        d.lazy("FormData", () -> FormDataClass.CONSTRUCTOR).attributes(Property.METHOD);
        d.unmodelled("Image", "Audio", "Option");
        GeometryMembers.window(d);
    }
}
