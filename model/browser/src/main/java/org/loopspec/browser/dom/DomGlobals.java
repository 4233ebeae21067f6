package org.loopspec.browser.dom;

import java.util.List;
import org.loopspec.browser.dom.api.FormDataClass;
import org.loopspec.browser.dom.api.GeometryMembers;
import org.loopspec.browser.dom.api.ImageMembers;
import org.loopspec.browser.dom.api.InterfaceTable;
import org.loopspec.browser.dom.api.Interfaces;
import org.loopspec.browser.dom.api.TrustedTypes;
import org.loopspec.browser.dom.events.Handlers;
import org.loopspec.browser.dom.traversal.NodeFilter;
import org.loopspec.js.Declaration;
import org.loopspec.js.Property;

/** What the DOM adds to a window. */
public final class DomGlobals {
    /** The types of event for which elements, documents and windows all have handler attributes. */
    public static final List<String> HANDLERS = List.copyOf(Handlers.TYPES);

    private DomGlobals() {}

    public static void declare(Declaration d) {
        for (String name : InterfaceTable.names()) {
            d.lazy(name, () -> Interfaces.constructor(name)).attributes(Property.METHOD);
        }
        d.lazy("FormData", () -> FormDataClass.CONSTRUCTOR).attributes(Property.METHOD);
        d.lazy("Image", () -> ImageMembers.IMAGE).attributes(Property.METHOD);
        d.lazy("Option", () -> ImageMembers.OPTION).attributes(Property.METHOD);
        d.lazy("NodeFilter", () -> NodeFilter.CONSTANTS).attributes(Property.METHOD);
        d.lazy("trustedTypes", () -> TrustedTypes.FACTORY);
        GeometryMembers.window(d);
    }
}
