package org.loopspec.runtime.web.url;

import java.net.IDN;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.NotModelled;

/** The host parser (URL Standard, 3.5). Addresses are taken only in the form in which they are written out. */
final class HostParser {
    private static final String FORBIDDEN = "\0\t\n\r #/:<>?@[\\]^|";

    private HostParser() {}

    /** Null if the text is no host for this URL's scheme. */
    static @Nullable String parse(String text, Url url) {
        if (text.startsWith("[")) {
            return ipv6(text.toLowerCase(Locale.ROOT));
        }
        if (!url.isSpecial()) {
            return containsAny(text, FORBIDDEN) ? null : Percent.CONTROLS.encode(text);
        }
        String domain = toAscii(Percent.decodeText(text));
        if (domain == null || containsAny(domain, FORBIDDEN + "%")) {
            return null;
        }
        if (url.scheme().equals("file")) {
            return domain.equals("localhost") ? "" : domain;
        }
        if (domain.matches("(.*\\.)?(\\d+|0x[0-9a-f]*)\\.?")) {
            return ipv4(domain);
        }
        return domain.isEmpty() ? null : domain;
    }

    private static @Nullable String toAscii(String domain) {
        try {
            return (domain.chars().allMatch(c -> c < 0x80) ? domain : IDN.toASCII(domain, IDN.ALLOW_UNASSIGNED))
                    .toLowerCase(Locale.ROOT);
        } catch (IllegalArgumentException invalid) {
            return null;
        }
    }

    private static @Nullable String ipv4(String address) {
        if (!address.matches("((0|[1-9]\\d{0,2})\\.){3}(0|[1-9]\\d{0,2})")) {
            throw new NotModelled("an IPv4 address written as " + address);
        }
        return Arrays.stream(address.split("\\.", -1)).allMatch(part -> Integer.parseInt(part) <= 0xFF)
                ? address
                : null;
    }

    private static @Nullable String ipv6(String address) {
        if (!address.matches("\\[[0-9a-f.]*:[0-9a-f.]*:[0-9a-f:.]*]")) {
            return null;
        }
        if (address.contains(".") || address.contains(":0") || address.contains("[0")) {
            throw new NotModelled("an IPv6 address written as " + address);
        }
        return address;
    }

    private static boolean containsAny(String text, String characters) {
        return text.chars().anyMatch(c -> characters.indexOf(c) >= 0);
    }
}
