package org.loopspec.js.builtins.intl;

import java.util.List;
import org.graalvm.shadowed.com.ibm.icu.text.BreakIterator;
import org.graalvm.shadowed.com.ibm.icu.util.ULocale;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.array.ArrayIterator;
import org.loopspec.js.builtins.iterator.View;

/** {@code Intl.Segmenter}, and the slots of what its {@code segment} gives. */
record Segments(Settings settings, Str input) implements Slots {
    static final Service SERVICE = new Service(
            "Segmenter", List.of(Option.text("granularity", "grapheme", "word", "sentence")), (service, d) -> {
                d.unmodelledMethod("resolvedOptions", 0);
                service.method(
                        d,
                        "segment",
                        1,
                        (vm, settings, args) ->
                                vm.newObject(Segments.PROTOTYPE, new Segments(settings, vm.toStr(args.get(0)))));
            });

    private static final Intrinsic PROTOTYPE = Intrinsic.of("Segments.prototype", d -> {
        d.unmodelledMethod("containing", 1);
        d.method(
                Symbol.ITERATOR,
                0,
                (vm, args) -> ArrayIterator.over(
                        vm,
                        Checks.receiver(vm, args, Segments.class, "%Segments%").all(vm),
                        View.VALUES));
    });

    private Obj all(Vm vm) {
        ULocale locale = settings.locale(vm);
        BreakIterator breaks = switch (settings.get("granularity", "")) {
            case "word" -> BreakIterator.getWordInstance(locale);
            case "sentence" -> BreakIterator.getSentenceInstance(locale);
            default -> BreakIterator.getCharacterInstance(locale);
        };
        breaks.setText(input.text());
        vm.spend(input.length());
        Obj all = vm.newArray();
        for (int start = 0; start < input.length(); start = breaks.current()) {
            Obj segment = vm.newObject();
            vm.define(segment, "segment", Str.of(input.text().substring(start, breaks.next())));
            vm.define(segment, "index", Num.of(start));
            vm.define(segment, "input", input);
            if (settings.is("granularity", "word")) {
                vm.define(segment, "isWordLike", Bool.of(breaks.getRuleStatus() >= BreakIterator.WORD_NONE_LIMIT));
            }
            vm.append(all, segment);
        }
        return all;
    }

    @Override
    public void trace(Tracer tracer) {
        settings.trace(tracer);
        tracer.value(input);
    }
}
