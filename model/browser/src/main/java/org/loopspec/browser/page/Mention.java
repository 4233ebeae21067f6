package org.loopspec.browser.page;

import java.util.List;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Words in a program's source. Where they are missing, the model leaves out what only they could make visible. */
public enum Mention {
    CLEARING_TIMERS("clearTimeout", "clearInterval"),
    CANCELLING_FRAMES("cancelAnimationFrame", "CancelAnimationFrame"),
    CANCELLING_IDLE_CALLBACKS("cancelIdleCallback"),
    THE_MONOTONIC_CLOCK("performance", "timeStamp"),
    THE_CURRENT_EVENT("event"),
    EVENTS_OF_STYLE_OR_FOCUS("transition", "animation", "focus"),
    /** What going to the top of the page by a link could change. */
    THE_PLACE_IN_THE_PAGE(
            "location", "URL", ".href", "hashchange", "popstate", "scroll", "Offset", "blur", "focus", "activeElement"),
    /** The events and states of loading, or a way to bring in source that could name them. */
    LOADING("load", "Load", "readyState", "readystate", "pageshow", "import", "script", "iframe", "open");

    private static final Intrinsic FOUND = Intrinsic.of("browser.mentions", d -> d.inherits(null));

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
    private final List<String> words;

    Mention(String... words) {
        this.words = List.of(words);
    }

    static void note(Vm vm, String source) {
        for (Mention mention : values()) {
            for (String word : mention.words) {
                if (source.contains(word) && !mention.isIn(vm)) {
                    vm.define(vm.intrinsic(FOUND), mention.name(), Value.TRUE);
                }
            }
        }
    }

    /** Whether any source that has been seen so far has one of the words. */
    public boolean isIn(Vm vm) {
        return vm.has(vm.intrinsic(FOUND), name());
    }
}
