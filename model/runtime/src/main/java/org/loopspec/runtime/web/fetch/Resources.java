package org.loopspec.runtime.web.fetch;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.ProjectFiles;
import org.loopspec.runtime.web.blob.Blob;
import org.loopspec.runtime.web.blob.ObjectUrls;
import org.loopspec.runtime.web.text.Base64Functions;
import org.loopspec.runtime.web.text.Octets;
import org.loopspec.runtime.web.url.Percent;
import org.loopspec.runtime.web.url.Url;

/** All that stands in for the network: data and blob URLs, canned responses, and the files of a page's own origin. */
public final class Resources {
    /** Where a browser finds the project folder. */
    private static final String ORIGIN = "http://localhost";

    private Resources() {}

    /** What a request gets. If only a real server could say, the run stops as not modelled. */
    public static Resource load(Vm vm, String method, Url url) {
        Resource resource = find(vm, method, url);
        if (resource == null) {
            throw vm.notModelled(method + " " + url.withFragment(null).href() + ", which has no response in "
                    + CannedResponses.FILE + ",");
        }
        return resource;
    }

    /** The same, with null for what only a real server could say. */
    public static @Nullable Resource find(Vm vm, String method, Url url) {
        return switch (url.scheme()) {
            case "data" -> data(url);
            case "blob" -> {
                Blob blob = ObjectUrls.find(vm, url.withFragment(null).href());
                yield blob == null ? Resource.UNAVAILABLE : Resource.of(200, blob.type(), blob.bytes(), false);
            }
            case "http", "https" -> remote(vm, method, url.withFragment(null));
            default -> Resource.UNAVAILABLE;
        };
    }

    /** The canned response to a request. If there is none, it gives null or, if one is required, stops the run. */
    public static @Nullable Resource canned(Vm vm, String method, Url url, boolean isRequired) {
        return isRequired ? load(vm, method, url) : CannedResponses.find(vm, method, url.withFragment(null));
    }

    /** What relative URLs start from; null under Node. */
    static @Nullable Url base(Vm vm) {
        return Url.parse(Embedding.of(vm).baseUrl(), null);
    }

    private static Resource data(Url url) {
        String[] parts = (url.path() + url.search()).split(",", 2);
        if (parts.length < 2) {
            return Resource.UNAVAILABLE;
        }
        String type = parts[0].replaceFirst("(?i); *base64 *$", "");
        byte[] bytes =
                type.equals(parts[0]) ? Percent.decode(parts[1]) : Base64Functions.decode(Percent.decodeText(parts[1]));
        if (bytes == null) {
            return Resource.UNAVAILABLE;
        }
        String stated = type.startsWith(";") ? "text/plain" + type : type.trim();
        return Resource.of(
                200, stated.contains("/") ? stated : "text/plain;charset=US-ASCII", new Octets(bytes), false);
    }

    private static @Nullable Resource remote(Vm vm, String method, Url url) {
        Resource canned = CannedResponses.find(vm, method, url);
        if (canned != null) {
            return canned;
        }
        if (!vm.engine().isBrowser() || !url.origin().equals(ORIGIN)) {
            return null;
        }
        ProjectFiles files = Embedding.of(vm).setup().files();
        String name = Percent.decodeText(url.path()).replace('\0', ' ');
        return files.entry(Path.of(files.home() + name)) instanceof ProjectFiles.Entry.File file
                ? Resource.of(200, mediaType(name), new Octets(files.bytes(file)), true)
                : Resource.of(404, "text/plain", Octets.NONE, true);
    }

    private static String mediaType(String name) {
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "js", "mjs" -> "text/javascript";
            case "json" -> "application/json";
            case "html", "htm" -> "text/html";
            case "css" -> "text/css";
            case "svg" -> "image/svg+xml";
            case "txt" -> "text/plain";
            default -> "application/octet-stream";
        };
    }
}
