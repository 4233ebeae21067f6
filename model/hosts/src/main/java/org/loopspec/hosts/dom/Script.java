package org.loopspec.hosts.dom;

import org.jspecify.annotations.Nullable;

/**
 * What a script element asks to have run.
 *
 * @param src the address of its source, or null if the source is {@code text}
 * @param async whether it runs as soon as it is ready, as inserted scripts do unless told otherwise
 * @param line where the text starts in its page, from 1, or 0 if a program made the element
 */
public record Script(
        boolean module, @Nullable String src, String text, boolean async, boolean defer, int line, int column) {}
