package org.loopspec.js.builtins.intl;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.graalvm.shadowed.com.ibm.icu.util.IllformedLocaleException;
import org.graalvm.shadowed.com.ibm.icu.util.ULocale;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of an {@code Intl} object: its class, its locale as a language tag, and the options that it was given. */
record Settings(
        String service,
        String tag,
        SortedMap<String, String> options,
        @Nullable String unmodelled) implements Slots {
    private static final String DEFAULT_LOCALE = "en-US";

    static Settings read(Vm vm, String service, List<Option> known, Value locales, Value given) {
        List<String> supported = supported(vm, locales);
        SortedMap<String, String> options = new TreeMap<>();
        String unmodelled = vm.engine().since(13) ? null : "the small ICU of old Nodes";
        Obj source = given.isUndefined() ? vm.create(null, null) : vm.toObject(given);
        for (Option option : known) {
            Value value = vm.get(source, option.name());
            if (!value.isUndefined()) {
                options.put(option.name(), option.read(vm, value, service));
                unmodelled = option.type() == Option.Type.UNMODELLED ? "the option " + option.name() : unmodelled;
            }
        }
        return new Settings(service, supported.isEmpty() ? DEFAULT_LOCALE : supported.get(0), options, unmodelled);
    }

    /** The standard's CanonicalizeLocaleList. */
    static List<String> canonical(Vm vm, Value locales) {
        Value[] items = locales.isUndefined()
                ? new Value[0]
                : locales instanceof Str ? new Value[] {locales} : vm.elementsOf(vm.toObject(locales));
        Set<String> tags = new LinkedHashSet<>();
        for (Value item : items) {
            if (!(item instanceof Str || item instanceof Obj)) {
                throw vm.typeError("Language ID should be string or object.");
            }
            String text = vm.toText(item);
            tags.add(text.equals("en") || text.equals(DEFAULT_LOCALE) ? text : canonical(vm, text));
        }
        return List.copyOf(tags);
    }

    private static String canonical(Vm vm, String tag) {
        try {
            return ULocale.createCanonical(new ULocale.Builder()
                            .setLanguageTag(tag.isEmpty() ? "-" : tag)
                            .build())
                    .toLanguageTag();
        } catch (IllformedLocaleException illFormed) {
            throw vm.rangeError("Incorrect locale information provided");
        }
    }

    /** Those of the locales for whose language ICU has data. */
    static List<String> supported(Vm vm, Value locales) {
        List<String> tags = new ArrayList<>(canonical(vm, locales));
        tags.removeIf(tag -> !tag.equals("en")
                && !tag.startsWith("en-")
                && !List.of(ULocale.getAvailableLocales())
                        .contains(new ULocale(ULocale.forLanguageTag(tag).getLanguage())));
        return tags;
    }

    /** Asking for it is the start of any real use. */
    ULocale locale(Vm vm) {
        if (unmodelled != null) {
            throw vm.notModelled("Intl." + service + " with " + unmodelled);
        }
        return ULocale.forLanguageTag(tag);
    }

    boolean has(String name) {
        return options.containsKey(name);
    }

    String get(String name, String otherwise) {
        return options.getOrDefault(name, otherwise);
    }

    boolean is(String name, String value) {
        return value.equals(options.get(name));
    }

    int digits(String name, int otherwise) {
        return Integer.parseInt(get(name, Integer.toString(otherwise)));
    }

    /** An option whose values are the names of one of ICU's enums, in lower case. */
    <T extends Enum<T>> T choice(String name, T otherwise) {
        return Enum.valueOf(
                otherwise.getDeclaringClass(), get(name, otherwise.name()).toUpperCase(Locale.ROOT));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(service);
        tracer.text(tag);
        tracer.text(unmodelled);
        tracer.integer(options.size());
        options.forEach((name, value) -> {
            tracer.text(name);
            tracer.text(value);
        });
    }
}
