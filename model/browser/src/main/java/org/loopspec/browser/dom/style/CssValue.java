package org.loopspec.browser.dom.style;

import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;

/**
 * The value of a property.
 *
 * @param exact whether it is known to be valid, and worded as a browser words it
 */
public record CssValue(String text, boolean exact) implements Traceable {
    /** Nothing declares the property. */
    static final CssValue UNSET = of("");

    static CssValue of(String text) {
        return new CssValue(text, true);
    }

    static CssValue unknown(String text) {
        return new CssValue(text, false);
    }

    public boolean isUnset() {
        return equals(UNSET);
    }

    public boolean is(String keyword) {
        return exact && text.equals(keyword);
    }

    /** The number of pixels, or NaN if it is anything else. */
    public double pixels() {
        return exact && text.matches(CssValues.NUMBER + "px")
                ? Double.parseDouble(text.substring(0, text.length() - 2))
                : Double.NaN;
    }

    /** The text, for a program to read. */
    public String require(Vm vm, String what) {
        if (!exact) {
            throw vm.notModelled(what + " (" + text + ")");
        }
        return text;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(text);
        tracer.flag(exact);
    }
}
