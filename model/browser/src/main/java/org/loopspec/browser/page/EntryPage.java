package org.loopspec.browser.page;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.Address;
import org.loopspec.browser.Browser;
import org.loopspec.browser.Globals;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.scope.WindowScope;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.web.Steps;

/** The first task of a run. A file that is not HTML is the one script of an otherwise empty page. */
public record EntryPage() implements Steps {
    @Override
    public @Nullable Steps advance(Vm vm) {
        Setup setup = Browser.of(vm).setup();
        Address address = Addresses.ofEntry(vm);
        Obj window = WindowScope.create(vm, Globals.NEW_AGENT, address);
        String name = setup.file().toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".html") || name.endsWith(".htm")) {
            return PageLoad.parse(vm, window, address, setup.text());
        }
        WindowScope.show(vm, window, Documents.blank(vm, window, address.url()), address);
        Steps script =
                new Evaluation(window, new SourceText(setup.file().toString(), setup.text()), name.endsWith(".mjs"));
        Mention.note(vm, setup.text());
        if (!Mention.LOADING.isIn(vm)) {
            return script.advance(vm);
        }
        return script.then(new PageLoad(window, PageLoad.Stage.SCRIPT_ENDED)).advance(vm);
    }

    @Override
    public void trace(Tracer tracer) {}
}
