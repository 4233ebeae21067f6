package org.loopspec.browser.dom.events;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.loopspec.browser.dom.api.Interfaces;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventClass.Field;
import org.loopspec.runtime.web.events.EventState;
import org.loopspec.runtime.web.events.EventState.Flag;
import org.loopspec.runtime.web.events.Firing;

/** The classes of the events that nodes get. */
public final class UiEvents {
    /** The fields that say where a pointer is. */
    static final List<String> COORDINATES =
            Tokens.split("screenX screenY clientX clientY pageX pageY x y offsetX offsetY layerX layerY");

    private static final Map<String, EventClass> BY_NAME = new HashMap<>();
    private static final String KEYS = "ctrlKey:false shiftKey:false altKey:false metaKey:false ";
    private static final EventClass UI = extend(
            EventClass.EVENT,
            "UIEvent",
            "view:Window detail:0 which:0",
            d -> UiEvents.UI.initializer(d, "initUIEvent", "view", "detail"));
    static final EventClass MOUSE = extend(
            UI,
            "MouseEvent",
            KEYS + String.join(":0 ", COORDINATES)
                    + ":0 movementX:0 movementY:0 button:0 buttons:0 relatedTarget:EventTarget",
            UiEvents::mouse);
    static final EventClass POINTER = extend(
            MOUSE,
            "PointerEvent",
            "pointerId:0 width:1 height:1 pressure:0 tangentialPressure:0 tiltX:0 tiltY:0 twist:0 pointerType: isPrimary:false",
            d -> {});
    static final EventClass FOCUS = extend(UI, "FocusEvent", "relatedTarget:EventTarget", d -> {});
    static final EventClass SUBMIT = extend(EventClass.EVENT, "SubmitEvent", "submitter:HTMLElement", d -> {});
    static final EventClass KEYBOARD = extend(
            UI,
            "KeyboardEvent",
            KEYS + "key: code: location:0 repeat:false isComposing:false keyCode:0 charCode:0",
            UiEvents::keyboard);
    static final EventClass INPUT =
            extend(UI, "InputEvent", "data:null inputType: isComposing:false dataTransfer:null", d -> {});
    static final EventClass TEXT = extend(UI, "TextEvent", "data:", d -> {});
    public static final EventClass TRANSITION =
            extend(EventClass.EVENT, "TransitionEvent", "propertyName: elapsedTime:0 pseudoElement:", d -> {});

    public static final EventClass POP_STATE =
            extend(EventClass.EVENT, "PopStateEvent", "state:null hasUAVisualTransition:false", d -> {});
    public static final EventClass HASH_CHANGE =
            extend(EventClass.EVENT, "HashChangeEvent", "oldURL: newURL:", d -> {});

    static {
        extend(
                EventClass.EVENT,
                "StorageEvent",
                "key:null oldValue:null newValue:null url: storageArea:Storage",
                d -> {});
        extend(UI, "TouchEvent", KEYS, d -> {});
        List.of("BeforeUnloadEvent", "DeviceMotionEvent", "DeviceOrientationEvent")
                .forEach(name -> extend(EventClass.EVENT, name, "", d -> {}));
        extend(MOUSE, "WheelEvent", "deltaX:0 deltaY:0 deltaZ:0 deltaMode:0", d -> {});
        extend(MOUSE, "DragEvent", "dataTransfer:null", d -> {});
        extend(UI, "CompositionEvent", "data:", d -> {});
        extend(EventClass.EVENT, "AnimationEvent", "animationName: elapsedTime:0 pseudoElement:", d -> {});
    }

    /** The names that {@code document.createEvent} takes, besides their plurals of old. */
    private static final List<String> CREATABLE = Tokens.split("BeforeUnloadEvent CompositionEvent CustomEvent"
            + " DeviceMotionEvent DeviceOrientationEvent DragEvent Event FocusEvent HashChangeEvent KeyboardEvent"
            + " MessageEvent MouseEvent StorageEvent TextEvent TouchEvent UIEvent");

    private static final String CHROMIUM_ONLY =
            "(animation|error|popstate|transition|wheel|close|idbversionchange|track|webglcontext|pagetransition)event|keyboardevents";

    private UiEvents() {}

    public static EventClass named(String name) {
        return requireNonNull(BY_NAME.get(name));
    }

    /** {@code document.createEvent}. */
    public static Obj uninitialized(Vm vm, String given) {
        String wanted = Tokens.lowercase(given).replaceFirst("^(?:html|svg|(mouse|ui))?events$", "$1event");
        String name = CREATABLE.stream()
                .filter(each -> Tokens.lowercase(each).equals(wanted))
                .findFirst()
                .orElse("");
        if (name.isEmpty() && !wanted.matches(CHROMIUM_ONLY)) {
            throw new DomError("NotSupportedError", "The provided event type ('" + given + "') is invalid.");
        }
        EventClass kind = switch (name) {
            case "Event" -> EventClass.EVENT;
            case "CustomEvent" -> EventClass.CUSTOM_EVENT;
            case "MessageEvent" -> EventClass.MESSAGE_EVENT;
            default -> BY_NAME.get(name);
        };
        if (kind == null) {
            throw vm.notModelled("document.createEvent('" + given + "')");
        }
        return kind.create(vm, "", Map.of(), Flag.UNINITIALIZED);
    }

    /** The firing of a trusted event that bubbles and cannot be canceled. */
    public static Steps bubbling(Vm vm, Obj target, EventClass kind, String type, Map<String, Value> fields) {
        return Firing.of(target, kind.create(vm, type, fields, Flag.TRUSTED, Flag.BUBBLES));
    }

    public static Steps bubbling(Node target, String type) {
        return bubbling(target.vm(), target.object(), EventClass.EVENT, type, Map.of());
    }

    /** The same, for one that leaves shadow trees. */
    static Steps composed(Node target, String type) {
        return Firing.of(
                target.object(),
                EventClass.EVENT.create(target.vm(), type, Map.of(), Flag.TRUSTED, Flag.BUBBLES, Flag.COMPOSED));
    }

    private static void mouse(Declaration d) {
        modifiers(d);
        MOUSE.initializer(
                d,
                "initMouseEvent",
                "view detail screenX screenY clientX clientY ctrlKey altKey shiftKey metaKey button relatedTarget"
                        .split(" ", -1));
        for (String name : List.of("pageX", "pageY", "x", "y")) {
            // A script gives the place in the window, and the others follow from it.
            String client = "client" + Tokens.uppercase(name.substring(name.length() - 1));
            d.getter(
                    name,
                    (vm, args) -> Receiver.slots(vm, args, EventState.class, "MouseEvent")
                            .field(client));
        }
        d.getter(
                "fromElement",
                (vm, args) ->
                        Receiver.slots(vm, args, EventState.class, "MouseEvent").field("relatedTarget"));
        d.getter("toElement", (vm, args) -> vm.get(args.thisValue(), "target"));
    }

    private static void keyboard(Declaration d) {
        modifiers(d);
        KEYBOARD.initializer(
                d, "initKeyboardEvent", "view key location ctrlKey altKey shiftKey metaKey".split(" ", -1));
    }

    private static void modifiers(Declaration d) {
        d.method("getModifierState", 1, (vm, args) -> {
            String key = vm.toText(args.get(0));
            String field = key.matches("Control|Shift|Alt|Meta")
                    ? Tokens.lowercase(key.replace("Control", "ctrl")) + "Key"
                    : "";
            return Bool.of(Receiver.slots(vm, args, EventState.class, "UIEvent")
                    .field(field)
                    .equals(Value.TRUE));
        });
    }

    /** Each field is a name and its default, or the interface of its value. Members that are not given are not modelled. */
    private static EventClass extend(EventClass parent, String name, String fieldList, Consumer<Declaration> methods) {
        Map<String, Value> defaults =
                Map.of("null", Value.NULL, "0", Num.of(0), "1", Num.of(1), "false", Value.FALSE, "", Str.EMPTY);
        List<Field> fields = new ArrayList<>();
        for (String field : Tokens.split(fieldList)) {
            String[] parts = field.split(":", -1);
            Value initial = defaults.get(parts[1]);
            fields.add(initial == null ? new Field(parts[0], Value.NULL, parts[1]) : new Field(parts[0], initial));
        }
        EventClass.Extras extras = new EventClass.Extras(
                d -> Interfaces.declareStatics(d, name), d -> Interfaces.declareListed(d, name), methods);
        EventClass made = parent.extend(name, extras, fields);
        BY_NAME.put(name, made);
        return made;
    }
}
