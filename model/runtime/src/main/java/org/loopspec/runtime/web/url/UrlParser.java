package org.loopspec.runtime.web.url;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The basic URL parser (URL Standard, 4.4), without the rules for Windows drive letters. */
final class UrlParser {
    private static final Pattern PARTS =
            Pattern.compile("(?s)(?:([a-zA-Z][a-zA-Z0-9+.-]*):)?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?");
    private static final Pattern AUTHORITY = Pattern.compile("(?s)(?:(.*)@)?(\\[[^]]*]|[^:]*)(?::(\\d{0,9}))?");
    private static final int LARGEST_PORT = 0xFFFF;

    private UrlParser() {}

    static @Nullable Url parse(String text, @Nullable Url base) {
        Matcher parts =
                PARTS.matcher(text.trim().replace("\t", "").replace("\n", "").replace("\r", ""));
        if (!parts.matches()) {
            return null;
        }
        String scheme = parts.group(1) == null ? null : parts.group(1).toLowerCase(Locale.ROOT);
        String rest = parts.group(2);
        Url url;
        if (base != null && (scheme == null || (base.isSpecial() && scheme.equals(base.scheme())))) {
            boolean onlyFragment = rest.isEmpty() && parts.group(3) == null;
            if (base.hasOpaquePath() && (!onlyFragment || parts.group(4) == null)) {
                return null;
            }
            if (onlyFragment) {
                return base.withFragment(parts.group(4));
            }
            url = relative(base, slashes(base, rest));
        } else {
            url = scheme == null ? null : absolute(scheme, rest);
        }
        return url == null ? null : url.withQuery(parts.group(3)).withFragment(parts.group(4));
    }

    private static @Nullable Url relative(Url base, String rest) {
        if (rest.startsWith("//")) {
            return absolute(base.scheme(), rest);
        }
        String folder =
                rest.startsWith("/") ? "" : base.path().substring(0, base.path().lastIndexOf('/') + 1);
        return rest.isEmpty() ? base : withPath(base, folder + rest);
    }

    private static @Nullable Url absolute(String scheme, String given) {
        boolean file = scheme.equals("file");
        Url bare = new Url(scheme, "", "", file ? "" : null, "", "", null, null);
        String rest = slashes(bare, given);
        if (bare.isSpecial() && !file) {
            rest = rest.replaceFirst("^/*", "//");
        }
        if (!rest.startsWith("//")) {
            return file || rest.startsWith("/") ? withPath(bare, rest) : bare.withPath(Percent.CONTROLS.encode(rest));
        }
        int end = (rest + "/").indexOf('/', 2);
        Url located = withAuthority(bare, rest.substring(2, end));
        return located == null ? null : withPath(located, rest.substring(end));
    }

    /** The URL with another host, and with the credentials and port that the text gives, if it does. */
    static @Nullable Url withAuthority(Url url, String text) {
        Matcher parts = AUTHORITY.matcher(text);
        String host = parts.matches() ? HostParser.parse(parts.group(2), url) : null;
        if (host == null) {
            return null;
        }
        int port = parts.group(3) == null || parts.group(3).isEmpty() ? -1 : Integer.parseInt(parts.group(3));
        if (port > LARGEST_PORT || (port >= 0 && (host.isEmpty() || url.scheme().equals("file")))) {
            return null;
        }
        Url located = url.withServer(url.scheme(), host, port < 0 ? url.port() : Integer.toString(port));
        if (parts.group(1) == null) {
            return located;
        }
        String[] credentials = parts.group(1).split(":", 2);
        return located.withCredentials(credentials[0], credentials.length > 1 ? credentials[1] : "");
    }

    static Url withPath(Url url, String text) {
        if (text.isEmpty() && !url.isSpecial()) {
            return url.withPath("");
        }
        String path = slashes(url, text);
        String[] segments = path.substring(path.startsWith("/") ? 1 : 0).split("/", -1);
        Deque<String> kept = new ArrayDeque<>();
        for (int i = 0; i < segments.length; i++) {
            String dots = segments[i].toLowerCase(Locale.ROOT).replace("%2e", ".");
            if (dots.equals("..")) {
                kept.pollLast();
            }
            if (!dots.equals(".") && !dots.equals("..")) {
                kept.add(Percent.PATH.encode(segments[i]));
            } else if (i == segments.length - 1) {
                kept.add("");
            }
        }
        return url.withPath("/" + String.join("/", kept));
    }

    private static String slashes(Url url, String text) {
        return url.isSpecial() ? text.replace('\\', '/') : text;
    }
}
