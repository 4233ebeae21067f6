package org.loopspec.runtime.inspect;

import org.jspecify.annotations.Nullable;

/** The colours of {@code util.inspect.styles}. */
enum Style {
    SPECIAL(36, 39),
    NUMBER(33, 39),
    BIGINT(33, 39),
    BOOLEAN(33, 39),
    UNDEFINED(90, 39),
    NULL(1, 22),
    STRING(32, 39),
    SYMBOL(32, 39),
    DATE(35, 39),
    REGEXP(31, 39);

    private final int on;
    private final int off;

    Style(int on, int off) {
        this.on = on;
        this.off = off;
    }

    static @Nullable Style named(String name) {
        for (Style style : values()) {
            if (style.name().equalsIgnoreCase(name)) {
                return style;
            }
        }
        return null;
    }

    String paint(String text) {
        return "\033[" + on + "m" + text + "\033[" + off + "m";
    }
}
