package org.loopspec.runtime.web.url;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A parsed URL (URL Standard, 4.1). Every part is already percent-encoded.
 *
 * @param port empty for the scheme's default
 */
public record Url(
        String scheme,
        String username,
        String password,
        @Nullable String host,
        String port,
        String path,
        @Nullable String query,
        @Nullable String fragment) {

    /** Null if the text is no URL. */
    public static @Nullable Url parse(String text, @Nullable Url base) {
        return UrlParser.parse(text, base);
    }

    /** The URL of an absolute path. */
    public static Url ofFile(String path) {
        return new Url("file", "", "", "", "", Percent.FILE_PATH.encode(path), null, null);
    }

    /** The default port of a special scheme, which is empty for files; null for any other scheme. */
    static @Nullable String defaultPort(String scheme) {
        return switch (scheme) {
            case "http", "ws" -> "80";
            case "https", "wss" -> "443";
            case "ftp" -> "21";
            case "file" -> "";
            default -> null;
        };
    }

    boolean isSpecial() {
        return defaultPort(scheme) != null;
    }

    boolean hasOpaquePath() {
        return host == null && !path.startsWith("/");
    }

    public String hostAndPort() {
        return Objects.requireNonNullElse(host, "") + prefixed(":", port);
    }

    public String origin() {
        if (scheme.equals("blob")) {
            Url inner = parse(path, null);
            return inner != null && inner.scheme.startsWith("http") ? inner.origin() : "null";
        }
        return isSpecial() && !scheme.equals("file") ? scheme + "://" + hostAndPort() : "null";
    }

    public String search() {
        return prefixed("?", query);
    }

    public String hash() {
        return prefixed("#", fragment);
    }

    public String href() {
        String credentials = username + prefixed(":", password);
        String authority = host == null ? "" : "//" + credentials + (credentials.isEmpty() ? "" : "@") + hostAndPort();
        return scheme + ":" + authority + path + (query == null ? "" : "?" + query)
                + (fragment == null ? "" : "#" + fragment);
    }

    public Url withQuery(@Nullable String text) {
        String encoded = text == null ? null : (isSpecial() ? Percent.SPECIAL_QUERY : Percent.QUERY).encode(text);
        return new Url(scheme, username, password, host, port, path, encoded, fragment);
    }

    public Url withFragment(@Nullable String text) {
        return new Url(
                scheme,
                username,
                password,
                host,
                port,
                path,
                query,
                text == null ? null : Percent.FRAGMENT.encode(text));
    }

    Url withPath(String encoded) {
        return new Url(scheme, username, password, host, port, encoded, query, fragment);
    }

    Url withCredentials(String user, String secret) {
        return new Url(
                scheme,
                Percent.USERINFO.encode(user),
                Percent.USERINFO.encode(secret),
                host,
                port,
                path,
                query,
                fragment);
    }

    Url withServer(String newScheme, @Nullable String newHost, String newPort) {
        return new Url(
                newScheme,
                username,
                password,
                newHost,
                newPort.equals(defaultPort(newScheme)) ? "" : newPort,
                path,
                query,
                fragment);
    }

    private static String prefixed(String mark, @Nullable String part) {
        return part == null || part.isEmpty() ? "" : mark + part;
    }
}
