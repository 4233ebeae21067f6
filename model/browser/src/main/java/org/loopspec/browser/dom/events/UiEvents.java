package org.loopspec.browser.dom.events;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.loopspec.browser.dom.api.Interfaces;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventClass.Field;
import org.loopspec.runtime.web.events.EventState.Flag;
import org.loopspec.runtime.web.events.Firing;

/** The classes of the events that nodes get. */
public final class UiEvents {
    private static final EventClass UI = extend(EventClass.EVENT, "UIEvent", "view:null detail:0");
    private static final String KEYS = "ctrlKey:false shiftKey:false altKey:false metaKey:false ";

    static final EventClass MOUSE = extend(UI, "MouseEvent", KEYS + "button:0 buttons:0 relatedTarget:null");
    static final EventClass POINTER = extend(MOUSE, "PointerEvent", "pointerType:");
    static final EventClass FOCUS = extend(UI, "FocusEvent", "relatedTarget:null");
    static final EventClass SUBMIT = extend(EventClass.EVENT, "SubmitEvent", "submitter:null");
    public static final EventClass TRANSITION =
            extend(EventClass.EVENT, "TransitionEvent", "propertyName: elapsedTime:0 pseudoElement:");

    private static final EventClass KEYBOARD =
            extend(UI, "KeyboardEvent", KEYS + "key: code: repeat:false keyCode:0 charCode:0");
    private static final EventClass INPUT = extend(UI, "InputEvent", "data:null inputType:");

    private UiEvents() {}

    public static Intrinsic constructor(String name) {
        Map<String, EventClass> classes = Map.of(
                "UIEvent", UI,
                "MouseEvent", MOUSE,
                "PointerEvent", POINTER,
                "FocusEvent", FOCUS,
                "SubmitEvent", SUBMIT,
                "TransitionEvent", TRANSITION,
                "KeyboardEvent", KEYBOARD,
                "InputEvent", INPUT);
        return requireNonNull(classes.get(name)).constructor();
    }

    /** The firing of a trusted event that bubbles and cannot be canceled. */
    public static Steps bubbling(Vm vm, Obj target, EventClass kind, String type, Map<String, Value> fields) {
        return Firing.of(target, kind.create(vm, type, fields, Flag.TRUSTED, Flag.BUBBLES));
    }

    public static Steps bubbling(Node target, String type) {
        return bubbling(target.vm(), target.object(), EventClass.EVENT, type, Map.of());
    }

    /** Each field is a name and its default. The interface's other members are not modelled. */
    private static EventClass extend(EventClass parent, String name, String fieldList) {
        Map<String, Value> defaults = Map.of("null", Value.NULL, "0", Num.of(0), "false", Value.FALSE, "", Str.EMPTY);
        List<Field> fields = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (String field : Tokens.split(fieldList)) {
            String[] parts = field.split(":", -1);
            fields.add(new Field(parts[0], requireNonNull(defaults.get(parts[1]))));
            names.add(parts[0]);
        }
        return parent.extend(name, d -> Interfaces.declareUnmodelled(d, name, names), fields.toArray(new Field[0]));
    }
}
