package org.loopspec.browser.dom.style;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;

/** The slots of a {@code CSSStyleSheet} that a program made. */
public record ConstructedSheet(String text) implements Slots {
    private static final String ADOPTED = "adoptedStyleSheets";

    /** The array of the sheets that a document or a shadow root has adopted. */
    public static Obj adoptedBy(Node root) {
        return root.companion(ADOPTED, root.vm()::newArray);
    }

    static List<String> textsOf(Node root) {
        Obj list = root.companion(ADOPTED);
        List<String> texts = new ArrayList<>();
        for (Value each : list == null ? new Value[0] : root.vm().elementsOf(list)) {
            ConstructedSheet sheet = root.vm().slots(each, ConstructedSheet.class);
            if (sheet == null) {
                throw root.vm().notModelled("adopting something other than a CSSStyleSheet");
            }
            texts.add(sheet.text);
        }
        return texts;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(text);
    }
}
