package org.loopspec.runtime.web.url;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.inspect.CustomInspection;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.inspect.InspectOptions;
import org.loopspec.runtime.web.PairList;
import org.loopspec.runtime.web.Pairs;
import org.loopspec.runtime.web.WebIdl;

/**
 * The slots of a {@code URLSearchParams} (URL Standard, 6.2).
 *
 * @param url the URL object whose query holds the pairs, or null if they are held here
 */
public record SearchParams(List<Pair> own, @Nullable Obj url) implements Pairs {
    private static final PairList LIST =
            new PairList(SearchParams.class, "URLSearchParams", SearchParams::store, false);
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "URLSearchParams",
            d -> WebIdl.constructor(d, "URLSearchParams", 0, SearchParams.PROTOTYPE, SearchParams::construct));
    private static final Intrinsic PROTOTYPE =
            Intrinsic.of("URLSearchParams.prototype", SearchParams::declarePrototype);

    static Obj viewOf(Vm vm, Obj url) {
        return vm.newObject(PROTOTYPE, new SearchParams(List.of(), url));
    }

    @Override
    public List<Pair> pairs(Vm vm) {
        return url == null
                ? own
                : parseSearch(Objects.requireNonNull(UrlClass.urlOf(vm, url)).search());
    }

    /** The pairs of a form-encoded text. */
    public static List<Pair> parse(String text) {
        List<Pair> pairs = new ArrayList<>();
        for (String field : text.replace('+', ' ').split("&", -1)) {
            String[] parts = field.split("=", 2);
            if (!field.isEmpty()) {
                pairs.add(new Pair(Percent.decodeText(parts[0]), parts.length > 1 ? Percent.decodeText(parts[1]) : ""));
            }
        }
        return pairs;
    }

    private static List<Pair> parseSearch(String text) {
        return parse(text.substring(text.startsWith("?") ? 1 : 0));
    }

    private static String serialize(List<Pair> pairs) {
        return pairs.stream()
                .map(pair -> Percent.FORM.encode(pair.name()) + "=" + Percent.FORM.encode(pair.value()))
                .collect(Collectors.joining("&"))
                .replace(' ', '+');
    }

    private static Value construct(Vm vm, Args args) {
        boolean isAbsent = vm.engine().isBrowser()
                ? args.get(0).isUndefined()
                : args.get(0).isNullish();
        Value init = isAbsent ? Str.EMPTY : args.get(0);
        if (init instanceof Obj record
                && !vm.has(record, Symbol.ITERATOR)
                && vm.ownKeys(record).stream().anyMatch(key -> key instanceof Symbol && vm.isEnumerable(record, key))) {
            throw vm.typeError("Cannot convert a Symbol value to a string");
        }
        try {
            return create(vm, args, init);
        } catch (Thrown thrown) {
            if (vm.engine().since(20) && !vm.engine().isBrowser()) {
                throw vm.notModelled("a wrong argument of URLSearchParams");
            }
            throw thrown;
        }
    }

    private static Value create(Vm vm, Args args, Value init) {
        return vm.newInstance(
                args,
                PROTOTYPE,
                new SearchParams(
                        init instanceof Obj source ? Pairs.from(vm, source) : parseSearch(vm.toText(init)), null));
    }

    private static void declarePrototype(Declaration d) {
        WebIdl.prototype(d, "URLSearchParams", CONSTRUCTOR);
        d.getter("size", (vm, args) -> Num.of(LIST.read(vm, args).count())).since(19);
        LIST.declare(d);
        d.method("sort", 0, LIST::sort);
        d.method(
                "toString",
                0,
                (vm, args) -> Str.of(serialize(LIST.read(vm, args).toList())));
        CustomInspection.declare(d, SearchParams::inspect);
    }

    private static Value inspect(Vm vm, Args args) {
        if (args.get(0) instanceof Num depth && depth.value() < 0) {
            return Str.of("[Object]");
        }
        InspectOptions options = InspectOptions.current(vm).overriddenBy(vm, args.get(1));
        List<String> entries = LIST.read(vm, args)
                .map(pair -> Inspect.of(vm, Str.of(pair.name()), options) + " => "
                        + Inspect.of(vm, Str.of(pair.value()), options))
                .toList();
        String line = String.join(", ", entries);
        if (line.length() > vm.toNumber(vm.get(args.get(1), "breakLength"))) {
            return Str.of("URLSearchParams {\n  " + String.join(",\n  ", entries) + " }");
        }
        return Str.of(line.isEmpty() ? "URLSearchParams {}" : "URLSearchParams { " + line + " }");
    }

    private static void store(Vm vm, Obj self, List<Pair> pairs) {
        Obj url = vm.require(self, SearchParams.class).url;
        if (url == null) {
            vm.setSlots(self, new SearchParams(pairs, null));
        } else {
            UrlClass.store(
                    vm,
                    url,
                    Objects.requireNonNull(UrlClass.urlOf(vm, url))
                            .withQuery(pairs.isEmpty() ? null : serialize(pairs)));
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.items(own);
        tracer.value(url);
    }
}
