package org.loopspec.node.lib;

import java.util.Locale;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.url.Percent;
import org.loopspec.runtime.web.url.SearchParams;
import org.loopspec.runtime.web.url.Url;
import org.loopspec.runtime.web.url.UrlClass;

/** The module {@code url}, without its legacy parser. */
public final class UrlModule {
    public static final Intrinsic MODULE = Intrinsic.of("url", d -> {
        d.enumerable();
        d.lazy("URL", () -> UrlClass.CONSTRUCTOR);
        d.lazy("URLSearchParams", () -> SearchParams.CONSTRUCTOR);
        d.method("pathToFileURL", 1, UrlModule::pathToFileUrl);
        d.method("fileURLToPath", 1, (vm, args) -> Str.of(toPath(vm, args.get(0))));
        d.unmodelled(
                "Url",
                "parse",
                "resolve",
                "resolveObject",
                "format",
                "URLPattern",
                "domainToASCII",
                "domainToUnicode",
                "fileURLToPathBuffer",
                "urlToHttpOptions");
    });

    private UrlModule() {}

    /** What {@code fileURLToPath} gives for a URL object or a string. */
    public static String toPath(Vm vm, Value value) {
        Url url = value instanceof Str text ? UrlClass.parse(vm, text.text(), null) : UrlClass.urlOf(vm, value);
        if (url == null) {
            throw NodeErrors.invalidArgType(vm, "path", "of type string or an instance of URL", value);
        }
        if (!url.scheme().equals("file")) {
            throw NodeErrors.typeError(vm, "ERR_INVALID_URL_SCHEME", "The URL must be of scheme file");
        }
        if (!url.hostAndPort().isEmpty()) {
            throw NodeErrors.typeError(
                    vm, "ERR_INVALID_FILE_URL_HOST", "File URL host must be \"localhost\" or empty on linux");
        }
        if (url.path().toLowerCase(Locale.ROOT).contains("%2f")) {
            throw NodeErrors.typeError(
                    vm, "ERR_INVALID_FILE_URL_PATH", "File URL path must not include encoded / characters");
        }
        return Percent.decodeText(url.path());
    }

    private static Value pathToFileUrl(Vm vm, Args args) {
        String path = Validate.string(vm, args.get(0), "path");
        String absolute = PathModule.absolute(vm, path);
        return UrlClass.create(
                vm, Url.ofFile(path.endsWith("/") && !absolute.endsWith("/") ? absolute + "/" : absolute));
    }
}
