package org.loopspec.browser.dom;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.SourcePosition;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;

/**
 * What a script element asks to have run.
 *
 * @param src the address of its source, or null if the source is {@code text}
 * @param async whether it runs as soon as it is ready, as inserted scripts do unless told otherwise
 * @param line where the text starts in its page, from 1, or 0 if a program made the element
 */
public record Script(
        boolean module, @Nullable String src, String text, boolean async, boolean defer, int line, int column)
        implements Traceable {
    private static final String JAVASCRIPT =
            "(text|application)/(x-)?(java|ecma)script|text/(jscript|livescript|javascript1\\.[0-5])";

    /** The first half of "prepare the script element" (HTML, 4.12.1.1). Null if there is nothing to run. */
    public static @Nullable Script start(Vm vm, Obj object) {
        Node element = new Node(vm, object);
        String src = element.attribute("src");
        String text = element.text();
        String type = Tokens.lowercase(element.attributeOrEmpty("type").trim());
        boolean module = type.equals("module");
        element.mark(Mark.PARSER_INSERTED, false);
        if (type.equals("importmap") && element.isInPage() && !element.has(Mark.ALREADY_STARTED) && !text.isEmpty()) {
            element.mark(Mark.ALREADY_STARTED, true);
            DomHost.of(vm).registerImportMap(Page.of(element).window(), text);
        }
        if (element.has(Mark.ALREADY_STARTED)
                || (src == null && text.isEmpty())
                || !element.isInPage()
                || !(module || type.isEmpty() || type.matches(JAVASCRIPT))) {
            return null;
        }
        element.mark(Mark.ALREADY_STARTED, true);
        if (!module && element.hasAttribute("nomodule")) {
            return null;
        }
        SourcePosition origin = SourcePosition.of(element);
        boolean async = element.hasAttribute("async") || !element.has(Mark.IN_ORDER);
        return new Script(module, src, text, async, element.hasAttribute("defer"), origin.line(), origin.column());
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.flag(module);
        tracer.text(src);
        tracer.integer(Tracer.digestOf(text));
        tracer.flag(async);
        tracer.flag(defer);
        tracer.integer(line);
        tracer.integer(column);
    }
}
