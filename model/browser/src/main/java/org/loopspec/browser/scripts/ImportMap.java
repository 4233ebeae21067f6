package org.loopspec.browser.scripts;

import static java.util.Objects.requireNonNullElse;

import io.vavr.Tuple2;
import io.vavr.collection.TreeMap;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.ErrorReport;
import org.loopspec.browser.realm.Global;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.json.Json;
import org.loopspec.runtime.web.url.Url;

/**
 * The slots of a window's import map (HTML, 8.1.5.2).
 *
 * @param scopes the addresses of specifiers, under the start of the addresses of the modules that they apply to; the
 *     empty start for all. An empty address blocks its specifier.
 */
public record ImportMap(TreeMap<String, TreeMap<String, String>> scopes) implements Slots {
    private static final ImportMap NONE = new ImportMap(TreeMap.empty());

    static ImportMap of(Vm vm, Obj global) {
        return requireNonNullElse(
                vm.slots(Global.of(vm, global).value(Global.Link.IMPORT_MAP, Value.NULL), ImportMap.class), NONE);
    }

    /** Adds the rules of a {@code <script type=importmap>}. An earlier rule wins. */
    public static void register(Vm vm, Obj window, String text) {
        String base = Addresses.base(vm, window);
        try {
            Obj json = section(vm, Json.parse(vm, text));
            ImportMap map = of(vm, window).with(vm, "", vm.get(json, "imports"), base);
            Obj scopes = section(vm, vm.get(json, "scopes"));
            for (Str scope : vm.enumerableKeys(scopes)) {
                Url start = Url.parse(scope.text(), Url.parse(base, null));
                map = start == null ? map : map.with(vm, start.href(), vm.get(scopes, scope), base);
            }
            Global.edit(vm, window).link(Global.Link.IMPORT_MAP, vm.create(null, map));
        } catch (Thrown malformed) {
            Browser.of(vm).atOnce(ErrorReport.of(vm, window, malformed.value(), null));
        }
    }

    /** The standard's "resolve a module specifier". The most specific scope and the longest key come first. */
    Url resolve(Vm vm, String specifier, String base) {
        Url plain = asUrl(specifier, base);
        String wanted = plain == null ? specifier : plain.href();
        for (Tuple2<String, TreeMap<String, String>> scope : scopes.toList().reverse()) {
            for (Tuple2<String, String> rule : scope._2.toList().reverse()) {
                if ((scope._1.isEmpty() || covers(scope._1, base)) && covers(rule._1, wanted)) {
                    return checked(vm, Url.parse(rule._2 + wanted.substring(rule._1.length()), null), specifier);
                }
            }
        }
        return checked(vm, plain, specifier);
    }

    private static Url checked(Vm vm, @Nullable Url url, String specifier) {
        if (url == null) {
            Thrown failure = vm.typeError("Failed to resolve module specifier \"" + specifier
                    + "\". Relative references must start with either \"/\", \"./\", or \"../\".");
            vm.define((Obj) failure.value(), Modules.UNRESOLVED, Value.TRUE);
            throw failure;
        }
        return url;
    }

    private static boolean covers(String key, String text) {
        return key.equals(text) || (key.endsWith("/") && text.startsWith(key));
    }

    private ImportMap with(Vm vm, String scope, Value given, String base) {
        TreeMap<String, String> rules = scopes.getOrElse(scope, TreeMap.empty());
        Obj entries = section(vm, given);
        for (Str name : vm.enumerableKeys(entries)) {
            Url keyUrl = asUrl(name.text(), base);
            String key = keyUrl == null ? name.text() : keyUrl.href();
            Url address = vm.get(entries, name) instanceof Str text ? asUrl(text.text(), base) : null;
            boolean valid =
                    address != null && (!key.endsWith("/") || address.href().endsWith("/"));
            rules = rules.containsKey(key) ? rules : rules.put(key, address != null && valid ? address.href() : "");
        }
        return new ImportMap(scopes.put(scope, rules));
    }

    private static Obj section(Vm vm, Value value) {
        if (!value.isUndefined() && (!(value instanceof Obj) || vm.isArray(value))) {
            throw vm.typeError("Failed to parse import map: each of its parts must be a JSON object.");
        }
        return value instanceof Obj object ? object : vm.newObject();
    }

    private static @Nullable Url asUrl(String specifier, String base) {
        boolean relative = specifier.startsWith("/") || specifier.startsWith("./") || specifier.startsWith("../");
        return Url.parse(specifier, relative ? Url.parse(base, null) : null);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(scopes.toString());
    }
}
