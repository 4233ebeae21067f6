package org.loopspec.browser.realm;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.url.Percent;
import org.loopspec.runtime.web.url.Url;

/** A page's view of the project folder: a site at {@code http://localhost}. */
public final class Addresses {
    /** The text of an origin that is like no other. */
    public static final String OPAQUE = "null";

    private static final String SITE = "http://localhost";

    private Addresses() {}

    public static Address at(Url url) {
        return new Address(url.href(), url.href(), url.origin());
    }

    public static Address ofEntry(Vm vm) {
        String url = ofSource(vm, Browser.of(vm).setup().file().toString());
        return new Address(url, url, SITE);
    }

    /** The address of a realm's document or script. */
    public static Url of(Vm vm, Obj global) {
        return requireNonNull(Url.parse(Global.of(vm, global).address().url(), null));
    }

    /** Null if the text is no address. */
    public static @Nullable Url resolve(Vm vm, Obj global, String text) {
        return Url.parse(text, Url.parse(base(vm, global), null));
    }

    /** What a realm's relative addresses start from. */
    public static String base(Vm vm, Obj global) {
        Obj document = Global.of(vm, global).document();
        return document == null ? Global.of(vm, global).address().base() : Documents.baseUrl(new Node(vm, document));
    }

    /** The address of a source, from the name that it was compiled under. */
    public static String ofSource(Vm vm, String file) {
        Path root = Browser.of(vm).setup().files().home();
        return file.startsWith(root.toString())
                ? SITE + "/" + root.toUri().relativize(Path.of(file).toUri()).getRawPath()
                : file;
    }

    /** The name to compile a source under: its path if it is a file of the project, so that traces can show it. */
    public static String fileOf(Vm vm, String url) {
        if (!url.startsWith(SITE + "/")) {
            return url;
        }
        String path = url.substring(SITE.length() + 1).split("[?#]", -1)[0];
        return Browser.of(vm)
                .setup()
                .files()
                .home()
                .resolve(Percent.decodeText(path))
                .toString();
    }
}
