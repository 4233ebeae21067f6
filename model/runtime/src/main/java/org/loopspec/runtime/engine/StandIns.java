package org.loopspec.runtime.engine;

import java.util.regex.Pattern;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * Names that the real host makes up, such as a free port, for which the model has fixed ones. A program that only
 * passes one around behaves the same; one that prints it has an output that was sampled.
 */
public final class StandIns {
    private static final Intrinsic USED = Intrinsic.of("host.standIns", d -> d.inherits(null));

    private static final Intrinsic WORDED = Intrinsic.of("host.wordings", d -> d.inherits(null));

    private static final int MOST_APPROXIMATIONS = 100;

    private StandIns() {}

    public static void note(Vm vm, String text, String what) {
        vm.define(vm.intrinsic(USED), text, Str.of(what));
    }

    /** A program that computes a great many is taken to depend on them, so that they need not all be kept. */
    static void noteApproximation(Embedding host, String text, String what) {
        Vm vm = host.vm();
        if (vm.ownKeys(vm.intrinsic(USED)).size() < MOST_APPROXIMATIONS) {
            note(vm, text, what);
        } else {
            host.sampled(what);
        }
    }

    /** Notes the message of an error that browsers word differently. The model has Chromium's words. */
    public static void noteWording(Vm vm, String message) {
        if (vm.engine().isBrowser() && !message.isEmpty()) {
            vm.define(vm.intrinsic(WORDED), message, Value.TRUE);
        }
    }

    static void lookFor(Embedding host, String printed) {
        Vm vm = host.vm();
        if (!vm.isPristine(WORDED)
                && vm.enumerableKeys(vm.intrinsic(WORDED)).stream().anyMatch(text -> printed.contains(text.text()))) {
            host.assumed("one browser's wording of an error");
        }
        if (!vm.isPristine(USED)) {
            for (Str text : vm.enumerableKeys(vm.intrinsic(USED))) {
                if (printed.contains(text.text()) && standsAlone(text.text(), printed)) {
                    host.sampled(vm.toText(vm.get(vm.intrinsic(USED), text)));
                }
            }
        }
    }

    /** A number that is only part of a longer one, or is negative, is something else. */
    private static boolean standsAlone(String text, String printed) {
        return !Character.isDigit(text.charAt(0))
                || Pattern.compile("(?<!\\d)(?<!(?<!\\w)-)" + Pattern.quote(text) + "(?!\\d)")
                        .matcher(printed)
                        .find();
    }
}
