package org.loopspec.js.builtins.string;

import java.util.List;
import org.loopspec.js.Declaration;
import org.loopspec.js.Str;

/** The methods that wrap a string in an HTML tag (ECMA-262, B.2.2). */
final class HtmlMethods {
    private HtmlMethods() {}

    static void declare(Declaration d) {
        for (String name : List.of("big", "blink", "small", "strike", "sub", "sup")) {
            declare(d, name, name, "");
        }
        declare(d, "bold", "b", "");
        declare(d, "fixed", "tt", "");
        declare(d, "italics", "i", "");
        declare(d, "anchor", "a", "name");
        declare(d, "link", "a", "href");
        declare(d, "fontcolor", "font", "color");
        declare(d, "fontsize", "font", "size");
    }

    /** The standard's CreateHTML. */
    private static void declare(Declaration d, String name, String tag, String attribute) {
        d.method(name, attribute.isEmpty() ? 0 : 1, (vm, args) -> {
            if (args.thisValue().isNullish()) {
                throw vm.typeError("String.prototype." + name + " called on null or undefined");
            }
            String content = vm.toText(args.thisValue());
            String setting = attribute.isEmpty()
                    ? ""
                    : " " + attribute + "=\"" + vm.toText(args.get(0)).replace("\"", "&quot;") + "\"";
            return Str.of("<" + tag + setting + ">" + content + "</" + tag + ">");
        });
    }
}
