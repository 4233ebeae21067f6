package org.loopspec.browser.dom.style;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;

/** How one property transitions (CSS Transitions, 2). Times are in milliseconds. */
record Timing(double duration, double delay, String easing) implements Traceable {
    static final Timing NONE = new Timing(0, 0, "ease");

    private static final String TIME = CssValues.NUMBER + "m?s";
    private static final String EASING = "linear|ease(-in)?(-out)?|step-(start|end)|[-\\w]+\\(.*";
    private static final Map<String, List<Double>> CURVES = Map.of(
            "linear", List.of(0.0, 0.0, 1.0, 1.0),
            "ease", List.of(0.25, 0.1, 0.25, 1.0),
            "ease-in", List.of(0.42, 0.0, 1.0, 1.0),
            "ease-out", List.of(0.0, 0.0, 0.58, 1.0),
            "ease-in-out", List.of(0.42, 0.0, 0.58, 1.0));

    /** Whether a {@code transition} value is valid, and already worded as browsers word it. */
    static boolean isCanonical(String text) {
        String time = "([1-9]\\d{0,4}(\\.\\d?[1-9])?|0\\.\\d?[1-9])m?s";
        String one = "(?!(all|none|linear|ease[-a-z]*) )[a-z][-a-z]* " + time + "( linear| ease-(in|out|in-out))?( "
                + time + ")?";
        return text.matches("none|" + one + "(, " + one + ")*");
    }

    /** The standard's "matching transition-property value", with its timing. */
    static Timing of(Vm vm, InlineStyle style, String longhand) {
        return of(lists(vm, style), longhand);
    }

    /** The computed value of {@code transition-property}, {@code transition-duration} or {@code transition-delay}. */
    static String computed(Vm vm, InlineStyle style, String longhand) {
        String part = longhand.substring("transition-".length());
        return lists(vm, style).getOrDefault(part, List.of(part.equals("property") ? "all" : "0s")).stream()
                .map(item -> part.equals("property") ? item : CssValues.format(millis(item) / 1000) + "s")
                .collect(Collectors.joining(", "));
    }

    /** The items of each longhand, by the end of its name. */
    private static Map<String, List<String>> lists(Vm vm, InlineStyle style) {
        Map<String, List<String>> lists = new HashMap<>();
        for (InlineStyle.Entry entry : style.entries()) {
            String name = entry.name().replace("-webkit-", "");
            String text = Tokens.lowercase(entry.value().text());
            if (name.startsWith("transition") && text.matches(".*(var\\(|calc\\(|inherit|allow-discrete).*")) {
                throw vm.notModelled(name + ": " + text);
            }
            List<String> items = List.of(text.strip().split("\\s*,\\s*(?![^()]*\\))", -1));
            if (name.equals("transition")) {
                lists.clear();
                items.forEach(item -> addItem(lists, item));
            } else if (name.startsWith("transition-")) {
                lists.put(name.substring("transition-".length()), items);
            }
        }
        return lists;
    }

    private static Timing of(Map<String, List<String>> lists, String longhand) {
        List<String> properties = lists.getOrDefault("property", List.of("all"));
        for (int i = properties.size() - 1; i >= 0; i--) {
            if (properties.get(i).equals("all")
                    || CssProperties.longhands(properties.get(i)).contains(longhand)) {
                return new Timing(
                        millis(cycled(lists, "duration", i, "0s")),
                        millis(cycled(lists, "delay", i, "0s")),
                        cycled(lists, "timing-function", i, "ease"));
            }
        }
        return NONE;
    }

    /** The standard's "combined duration". */
    double total() {
        return Math.max(0, duration) + delay;
    }

    /** How far the value has gone after some time, from 0 to 1; NaN if the easing is not modelled. */
    double progress(double elapsed) {
        List<Double> curve = CURVES.get(easing);
        if (elapsed <= delay || elapsed >= total()) {
            return elapsed <= delay ? 0 : 1;
        }
        if (curve == null) {
            return Double.NaN;
        }
        double t = 0.5;
        for (double step = 0.25; step > 1e-9; step /= 2) {
            t += bezier(curve.get(0), curve.get(2), t) < (elapsed - delay) / duration ? step : -step;
        }
        return bezier(curve.get(1), curve.get(3), t);
    }

    private static double bezier(double first, double second, double t) {
        return 3 * (1 - t) * (1 - t) * t * first + 3 * (1 - t) * t * t * second + t * t * t;
    }

    private static void addItem(Map<String, List<String>> lists, String item) {
        Map<String, String> parts = new HashMap<>();
        for (String word : item.split("\\s+(?![^()]*\\))", -1)) {
            String time = parts.containsKey("duration") ? "delay" : "duration";
            parts.put(word.matches(TIME) ? time : word.matches(EASING) ? "timing-function" : "property", word);
        }
        Map.of("property", "all", "duration", "0s", "delay", "0s", "timing-function", "ease")
                .forEach((part, initial) ->
                        lists.computeIfAbsent(part, key -> new ArrayList<>()).add(parts.getOrDefault(part, initial)));
    }

    private static String cycled(Map<String, List<String>> lists, String part, int index, String initial) {
        List<String> list = lists.getOrDefault(part, List.of(initial));
        return list.get(index % list.size());
    }

    private static double millis(String time) {
        return time.matches(TIME)
                ? Double.parseDouble(time.replaceAll("m?s", "")) * (time.endsWith("ms") ? 1 : 1000)
                : 0;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.number(duration);
        tracer.number(delay);
        tracer.text(easing);
    }
}
