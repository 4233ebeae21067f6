package org.loopspec.browser.scope;

import org.loopspec.browser.dom.api.FeatureTests;
import org.loopspec.browser.dom.api.Interfaces;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Site;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.WebIdl;

/** {@code navigator} (HTML, 8.9.1). What differs between machines is one machine's. */
public final class Navigators {
    public static final Intrinsic CONSTRUCTOR =
            Intrinsic.of("Navigator interface", d -> WebIdl.sealed(d, "Navigator", Navigators.PROTOTYPE));

    private static final String VERSION =
            "5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36";

    private static final Intrinsic SCHEDULING = Intrinsic.of("navigator.scheduling", d -> {
        d.tag("Scheduling");
        d.unmodelledMethod("isInputPending", 0);
    });

    private static final Intrinsic PROTOTYPE = Intrinsic.of("Navigator.prototype", d -> {
        WebIdl.prototype(d, "Navigator", CONSTRUCTOR);
        Interfaces.declareListed(d, "Navigator");
        d.getter("onLine", (vm, args) -> Value.TRUE);
        d.getter("product", (vm, args) -> Str.of("Gecko"));
        d.getter("appName", (vm, args) -> Str.of("Netscape"));
        d.getter("scheduling", (vm, args) -> vm.intrinsic(SCHEDULING));
        varying(d, "userAgent", Str.of("Mozilla/" + VERSION));
        varying(d, "appVersion", Str.of(VERSION));
        varying(d, "vendor", Str.of("Google Inc."));
        varying(d, "platform", Str.of("Linux x86_64"));
        varying(d, "language", Str.of("en-US"));
        varying(d, "hardwareConcurrency", Num.of(4));
        varying(d, "maxTouchPoints", Num.of(0));
    });

    static final Intrinsic OBJECT = Intrinsic.of("navigator", d -> d.inherits(PROTOTYPE));

    private Navigators() {}

    /** A library reads such a value as a feature test. For the program's own code it is sampled. */
    private static void varying(Declaration d, String name, Value value) {
        d.getter(name, (vm, args) -> {
            Site reader = vm.location();
            if (reader != null && Site.isLibrary(reader.file())) {
                FeatureTests.note(vm, "navigator." + name);
            } else {
                Embedding.of(vm).sampled("navigator." + name);
            }
            return value;
        });
    }
}
