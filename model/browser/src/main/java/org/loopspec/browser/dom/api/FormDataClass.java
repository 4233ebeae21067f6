package org.loopspec.browser.dom.api;

import java.util.List;
import org.loopspec.browser.dom.events.UnfiredEvents;
import org.loopspec.browser.dom.tree.Forms;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.FormData;
import org.loopspec.runtime.web.PairList;
import org.loopspec.runtime.web.WebIdl;

/** A page's {@code FormData} interface (XMLHttpRequest, 5), which can read a form. */
public final class FormDataClass {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "FormData", d -> WebIdl.constructor(d, "FormData", 0, FormDataClass.PROTOTYPE, FormDataClass::construct));
    private static final Intrinsic PROTOTYPE = Intrinsic.of("FormData.prototype", d -> {
        WebIdl.prototype(d, "FormData", CONSTRUCTOR);
        new PairList(FormData.class, "FormData", (vm, self, pairs) -> vm.setSlots(self, new FormData(pairs)), true)
                .declare(d);
    });

    private FormDataClass() {}

    private static Value construct(Vm vm, Args args) {
        Node form = Node.of(vm, args.get(0));

        if (!args.get(1).isNullish() || (form != null && UnfiredEvents.isHeard(form, "formdata"))) {
            throw vm.notModelled("FormData with a submitter or a formdata event");
        }
        return vm.newInstance(args, PROTOTYPE, new FormData(form == null ? List.of() : Forms.entries(form)));
    }
}
