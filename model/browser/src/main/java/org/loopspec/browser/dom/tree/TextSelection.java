package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNullElse;

import org.loopspec.browser.dom.events.UnfiredEvents;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** What is selected in a text field (HTML, 4.10.20). With equal ends, it is the caret. */
public record TextSelection(int start, int end) implements Traceable {
    /** Whether programs can read and set a control's selection. */
    public static boolean isShownBy(Node control) {
        return control.is("textarea") || Controls.type(control).matches("text|search|url|tel|password");
    }

    public static TextSelection of(Node field) {
        TextSelection held = requireNonNullElse(field.part(TextSelection.class), new TextSelection(0, 0));
        return held.within(Controls.value(field).length());
    }

    /** A program selects some text. */
    public static void set(Node field, int start, int end) {
        UnfiredEvents.check(field, "select");
        field.setPart(new TextSelection(Math.min(start, end), end)
                .within(Controls.value(field).length()));
    }

    private TextSelection within(int length) {
        return new TextSelection(Math.min(start, length), Math.min(end, length));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(start);
        tracer.integer(end);
    }
}
