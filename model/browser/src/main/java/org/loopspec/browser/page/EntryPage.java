package org.loopspec.browser.page;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.realm.Address;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Globals;
import org.loopspec.browser.realm.SourceText;
import org.loopspec.browser.scripts.Evaluation;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Presumption;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.web.Steps;

/** The first task of a run. A file that is not HTML is the one script of an otherwise empty page. */
public record EntryPage() implements Steps {
    private static final Presumption UNWATCHED = new Presumption("loading");

    /** A lone script's page has no loading events until the script is seen to want them. */
    public static void noteWatched(Vm vm) {
        if (!isHtml(Browser.of(vm).setup())) {
            UNWATCHED.refute(vm);
        }
    }

    private static boolean isHtml(Setup setup) {
        String name = setup.file().toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".html") || name.endsWith(".htm");
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        Setup setup = Browser.of(vm).setup();
        Address address = Addresses.ofEntry(vm);
        Obj window = WindowScope.create(vm, Globals.NEW_AGENT, address);
        String name = setup.file().toString().toLowerCase(Locale.ROOT);
        if (isHtml(setup)) {
            return PageLoad.parse(vm, window, address, setup.text());
        }
        WindowScope.show(vm, window, Documents.blank(vm, window, address.url()), address);
        Steps script =
                new Evaluation(window, new SourceText(setup.file().toString(), setup.text()), name.endsWith(".mjs"));
        if (UNWATCHED.holds(vm) && !setup.circumstances().impatient()) {
            return script.advance(vm);
        }
        return script.then(new PageLoad(window, PageLoad.Stage.SCRIPT_ENDED)).advance(vm);
    }

    @Override
    public void trace(Tracer tracer) {}
}
