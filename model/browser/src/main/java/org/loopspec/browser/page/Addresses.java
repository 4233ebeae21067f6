package org.loopspec.browser.page;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.Address;
import org.loopspec.browser.Browser;
import org.loopspec.browser.Global;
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

    static Address ofEntry(Vm vm) {
        String url = ofSource(vm, Browser.of(vm).setup().file().toString());
        return new Address(url, url, SITE);
    }

    /** Null if the text is no address. */
    public static @Nullable Url resolve(Vm vm, Obj global, String text) {
        return Url.parse(text, Url.parse(Global.of(vm, global).address().base(), null));
    }

    /** The address of a source, from the name that it was compiled under. */
    public static String ofSource(Vm vm, String file) {
        Path root = Browser.of(vm).setup().files().home();
        return file.startsWith(root.toString())
                ? SITE + "/" + root.toUri().relativize(Path.of(file).toUri()).getRawPath()
                : file;
    }

    /** The name to compile a source under: its path if it is a file of the project, so that traces can show it. */
    static String fileOf(Vm vm, String url) {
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
