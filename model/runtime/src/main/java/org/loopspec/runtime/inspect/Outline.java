package org.loopspec.runtime.inspect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;
import org.loopspec.js.builtins.collection.TableIterator;
import org.loopspec.js.builtins.date.DateSlots;
import org.loopspec.js.builtins.iterator.View;
import org.loopspec.js.builtins.regexp.RegExpSlots;

/** The parts of one printed object: what stands before the braces, the braces, and what goes between them. */
final class Outline {
    private final Inspector inspector;
    private final Vm vm;
    private final Obj object;
    private final ObjectKind kind;
    private final ClassName name;
    private final List<Key> keys;
    private final Items items;
    private final String base;

    Outline(Inspector inspector, Obj object) {
        this.inspector = inspector;
        this.vm = inspector.vm;
        this.object = object;
        this.kind = ObjectKind.of(vm, object) == ObjectKind.ORDINARY && Contents.isError(vm, object)
                ? ObjectKind.ERROR
                : ObjectKind.of(vm, object);
        this.name = ClassName.of(inspector, object);
        this.keys = keys();
        this.items = new Items(inspector, object, kind);
        this.base = base();
    }

    private List<Key> keys() {
        boolean indexed = isList() || vm.slots(object, Wrapper.class) != null;
        List<Key> found = new ArrayList<>();
        for (Key key : vm.ownKeys(object)) {
            boolean shown = inspector.options.showHidden
                    || (kind == ObjectKind.NAMESPACE && key instanceof Str)
                    || vm.isEnumerable(object, key);
            if (shown && !(indexed && key.arrayIndex() >= 0)) {
                found.add(key);
            }
        }
        return found;
    }

    private boolean isList() {
        return kind == ObjectKind.ARRAY || kind == ObjectKind.TYPED_ARRAY;
    }

    private String base() {
        if (name.is("Object") && kind != ObjectKind.FUNCTION) {
            return "";
        }
        return switch (kind) {
            case FUNCTION -> FunctionText.of(vm, object, name);
            case ERROR -> ErrorText.of(inspector, object, name, keys);
            case REGEXP -> {
                RegExpSlots regExp = vm.require(object, RegExpSlots.class);
                yield classed("RegExp", "/" + regExp.source() + "/" + vm.toText(vm.get(object, "flags")));
            }
            case DATE -> classed("Date", vm.require(object, DateSlots.class).isoText(vm));
            case BOXED -> boxed(vm.require(object, Wrapper.class).primitive());
            default -> "";
        };
    }

    private String classed(String usual, String text) {
        String prefix = name.prefix(usual, "");
        return prefix.equals(usual) ? text : prefix + " " + text;
    }

    private String boxed(Value primitive) {
        String type = vm.nameOf(vm.peekData(vm.prototypeOfPrimitive(primitive), Str.CONSTRUCTOR));
        String subclass =
                name.is(type) ? "" : " (" + Objects.requireNonNullElse(name.constructor(), "null prototype") + ")";
        String text = TextWidth.withoutEscapes(inspector.primitive(primitive));
        return "[" + type + subclass + ": " + text + "]" + name.tagSuffix();
    }

    private String opening() {
        if (!base.isEmpty()) {
            return "{";
        }
        boolean plain = name.tag().isEmpty() && name.is(isList() ? "Array" : "Object");
        return switch (kind) {
            case ARRAY -> plain ? "[" : sized("Array") + " [";
            case TYPED_ARRAY -> sized(name.tag()) + " [";
            case SET -> sized("Set") + " {";
            case MAP -> sized("Map") + " {";
            case SET_ITERATOR, MAP_ITERATOR ->
                "["
                        + (vm.require(object, TableIterator.class).view() == View.ENTRIES
                                ? name.tag().replace("Iterator", "Entries")
                                : name.tag())
                        + "] {";
            case ARGUMENTS -> "[Arguments] {";
            case NAMESPACE -> vm.engine().since(12) ? "[Module: null prototype] {" : "[Module] {";
            default -> plain ? "{" : name.prefix("Object", "") + " {";
        };
    }

    private String sized(String fallback) {
        return name.prefix(fallback, vm.engine().since(14) ? "(" + items.size() + ")" : "");
    }

    /** Whether nothing goes between the braces. */
    boolean isBare() {
        return keys.isEmpty() && items.size() == 0;
    }

    String bare() {
        if (base.isEmpty()) {
            return opening() + closing();
        }
        Style style = switch (kind) {
            case FUNCTION -> Style.SPECIAL;
            case BOXED ->
                Style.named(vm.typeOf(vm.require(object, Wrapper.class).primitive()));
            default -> Style.named(kind.name());
        };
        return style == null ? base : inspector.paint(style, base);
    }

    private String closing() {
        return isList() ? "]" : "}";
    }

    /** What stands for the object when it lies too deep. */
    String abbreviation() {
        if (name.constructor() == null && !vm.engine().since(12)) {
            return "[Object]";
        }
        String prefix = name.prefix(kind == ObjectKind.ARRAY ? "Array" : "Object", "");
        return name.constructor() == null ? prefix : "[" + prefix + "]";
    }

    List<String> entries(int level) {
        List<String> entries = items.texts(level);
        int firstKey = entries.size();
        for (Key key : keys) {
            entries.add(PropertyText.of(inspector, object, key, level, !isList()));
        }
        Value sorted = inspector.options.sorted;
        if (vm.toBoolean(sorted)) {
            List<String> range = entries.subList(isList() ? firstKey : 0, entries.size());
            if (vm.isCallable(sorted)) {
                Value array = vm.invoke(vm.newArray(range.stream().map(Str::of).toList()), "sort", sorted);
                range.clear();
                vm.forEach(array, text -> range.add(text.toString()));
            } else {
                Collections.sort(range);
            }
        }
        return entries;
    }

    /** The whole text. The reference is the object's number in a cycle, or empty. */
    String join(String reference, List<String> entries, int level) {
        boolean old = inspector.options.compact == InspectOptions.ALWAYS_COMPACT;
        Layout layout = old
                ? new Layout(inspector, base, spaced(reference, opening()), closing())
                : new Layout(inspector, spaced(reference, base), opening(), closing());
        return isList()
                ? layout.joinInColumns(entries, level, items.areNumbers(entries.size()))
                : layout.join(entries, level);
    }

    private static String spaced(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + " " + second;
    }
}
