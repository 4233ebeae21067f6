package org.loopspec.browser.dom.render;

import org.loopspec.browser.dom.api.Fields;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;

/** {@code DOMRect}s, whose members are refused where they need real layout. */
public final class Rectangles {
    private Rectangles() {}

    /** What {@code getBoundingClientRect} gives. */
    public static Obj bounding(Node element, String interfaceName) {
        Layout layout = new Layout(element);
        boolean sized = layout.isHidden(element) || layout.isUnscaled(element);
        Pixels place = layout.isHidden(element) ? Pixels.ZERO : Pixels.ANYWHERE;
        Pixels width = sized ? layout.outerWidth(element) : Pixels.ANY_SIZE;
        return of(
                element.vm(),
                interfaceName,
                place,
                place,
                width,
                sized ? layout.outerHeight(element) : Pixels.ANY_SIZE);
    }

    static Obj of(Vm vm, String interfaceName, Pixels x, Pixels y, Pixels width, Pixels height) {
        return new Fields()
                .with("x", x.value())
                .with("y", y.value())
                .with("width", width.value())
                .with("height", height.value())
                .with("left", x.value())
                .with("top", y.value())
                .with("right", x.plus(width).value())
                .with("bottom", y.plus(height).value())
                .build(vm, interfaceName);
    }
}
