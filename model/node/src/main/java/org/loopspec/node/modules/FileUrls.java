package org.loopspec.node.modules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.nio.file.Path;
import org.loopspec.js.stop.NotModelled;

/** Between paths and file URLs. */
final class FileUrls {
    private FileUrls() {}

    static String of(Path path) {
        String url = path.toUri().toASCIIString();
        return url.endsWith("/") && path.getParent() != null ? url.substring(0, url.length() - 1) : url;
    }

    /** The file that a relative, absolute or {@code file:} URL names. */
    static Location.File resolve(Path folder, String url) {
        int end = 0;
        while (end < url.length() && url.charAt(end) != '?' && url.charAt(end) != '#') {
            end++;
        }
        String path = url.substring(url.startsWith("file://") ? "file://".length() : 0, end);
        try {
            String decoded = URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
            return new Location.File(folder.resolve(decoded).normalize(), url.substring(end));
        } catch (IllegalArgumentException e) {
            throw new NotModelled("the malformed URL '" + url + "'");
        }
    }
}
