package org.loopspec.hosts.dom.api;

import org.loopspec.hosts.dom.tree.Attributes;
import org.loopspec.hosts.dom.tree.Controls;
import org.loopspec.hosts.dom.tree.Mark;
import org.loopspec.js.Bool;
import org.loopspec.js.Str;

/** Inputs, buttons, text areas and labels (HTML, 4.10). */
final class ControlMembers {
    private ControlMembers() {}

    /** It declares nothing for any other interface. */
    static void declare(Members m, String name) {
        switch (name) {
            case "HTMLInputElement" -> input(m);
            case "HTMLButtonElement" -> {
                typed(m);
                m.reflect("value", "value");
            }
            case "HTMLTextAreaElement" -> valued(m);
            case "HTMLLabelElement" -> {
                m.reflect("htmlFor", "for");
                m.relative("control", Controls::labelled);
            }
            default -> {}
        }
    }

    private static void input(Members m) {
        typed(m);
        valued(m);
        m.reflect("defaultValue", "value");
        m.reflectFlag("defaultChecked", "checked");
        m.accessor("checked", node -> Bool.of(node.has(Mark.CHECKED)), call -> {
            call.self().mark(Mark.DIRTY_CHECKEDNESS, true);
            Controls.setChecked(call.self(), call.flag(0));
        });
    }

    private static void typed(Members m) {
        m.accessor(
                "type", node -> Str.of(Controls.type(node)), call -> Attributes.set(call.self(), "type", call.text(0)));
        m.relative("form", Controls::form);
    }

    private static void valued(Members m) {
        m.accessor(
                "value",
                node -> Str.of(Controls.value(node)),
                call -> Controls.setValue(call.self(), call.textOrEmpty(0)));
    }
}
