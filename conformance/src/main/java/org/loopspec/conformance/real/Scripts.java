package org.loopspec.conformance.real;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The JavaScript that runs beside a program on a real host. */
public final class Scripts {
    private Scripts() {}

    public static String text(String name) {
        try (InputStream in = Scripts.class.getResourceAsStream("/org/loopspec/conformance/" + name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
