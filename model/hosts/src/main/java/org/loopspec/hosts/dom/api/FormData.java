package org.loopspec.hosts.dom.api;

import java.util.List;
import org.loopspec.hosts.dom.events.Unfired;
import org.loopspec.hosts.dom.tree.Forms;
import org.loopspec.hosts.dom.tree.Node;
import org.loopspec.hosts.web.PairList;
import org.loopspec.hosts.web.Pairs;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of a {@code FormData} (XMLHttpRequest, 5) whose values are text. */
public record FormData(List<Pair> entries) implements Pairs {
    public static final Intrinsic CONSTRUCTOR =
            Intrinsic.of("FormData", d -> d.constructor("FormData", 0, FormData.PROTOTYPE, FormData::construct));
    private static final Intrinsic PROTOTYPE = Intrinsic.of("FormData.prototype", d -> {
        d.instancesOf(CONSTRUCTOR);
        d.tag("FormData");
        d.enumerable();
        new PairList(FormData.class, "FormData", (vm, self, pairs) -> vm.setSlots(self, new FormData(pairs)))
                .declare(d);
    });

    private static Value construct(Vm vm, Args args) {
        Node form = Node.of(vm, args.get(0));
        if (!args.get(0).isUndefined() && (form == null || !form.is("form"))) {
            throw vm.typeError("Failed to construct 'FormData': parameter 1 is not of type 'HTMLFormElement'.");
        }
        if (!args.get(1).isNullish() || (form != null && Unfired.isHeard(form, "formdata"))) {
            throw vm.notModelled("FormData with a submitter or a formdata event");
        }
        return vm.newInstance(args, PROTOTYPE, new FormData(form == null ? List.of() : Forms.entries(form)));
    }

    @Override
    public List<Pair> pairs(Vm vm) {
        return entries;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.items(entries);
    }
}
