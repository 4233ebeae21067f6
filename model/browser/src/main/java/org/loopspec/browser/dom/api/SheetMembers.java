package org.loopspec.browser.dom.api;

import java.util.List;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.browser.dom.style.ConstructedSheet;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Constructed style sheets (CSSOM, 6.1.2), which can be written whole and adopted. */
final class SheetMembers {
    private SheetMembers() {}

    static Value construct(Call call) {
        if (!call.get(0).isNullish()) {
            throw call.vm().notModelled("the options of a CSSStyleSheet");
        }
        return call.vm().newInstance(call.args(), Interfaces.prototype("CSSStyleSheet"), new ConstructedSheet(""));
    }

    static void sheet(Members m) {
        m.procedure("replaceSync", 1, call -> {
            String text = call.text(0);
            call.vm().setSlots(call.receiver(ConstructedSheet.class), new ConstructedSheet(text));
            Restyle.noteDeclarations(call.vm(), text);
            Restyle.invalidate(call.currentDocument());
        });
    }

    /** For a document or a shadow root. */
    static void adopter(Members m) {
        m.accessor("adoptedStyleSheets", ConstructedSheet::adoptedBy, call -> {
            Vm vm = call.vm();
            List<Value> sheets = vm.toList(call.get(0));
            if (!sheets.stream().allMatch(sheet -> vm.hasSlots(sheet, ConstructedSheet.class))) {
                throw DomError.type("Failed to convert value to 'CSSStyleSheet'.");
            }
            Obj list = ConstructedSheet.adoptedBy(call.self());
            vm.set(list, "length", Num.of(0));
            sheets.forEach(sheet -> vm.append(list, sheet));
            Screen.noteChange(call.self());
        });
    }
}
