package org.loopspec.runtime.web.fetch;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.Refusal;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.json.Json;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.ProjectFiles;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.text.Octets;
import org.loopspec.runtime.web.url.Url;

/** The file of responses that stands beside a program. Its format is in docs/apis.md. */
final class CannedResponses {
    static final String FILE = "loopspec-responses.json";

    /** Under each key of the file that has a list of responses, the position of the next. */
    private static final Intrinsic POSITIONS = Intrinsic.of("host.canned responses", d -> d.inherits(null));

    private static final List<String> FIELDS = List.of("status", "headers", "body", "json", "error", "ms");

    private final Vm vm;
    private final Path path;

    private CannedResponses(Vm vm, Path path) {
        this.vm = vm;
        this.path = path;
    }

    /** The response under the first key that fits, or null. */
    static @Nullable Resource find(Vm vm, String method, Url url) {
        Setup setup = Embedding.of(vm).setup();
        CannedResponses responses = new CannedResponses(vm, setup.file().resolveSibling(FILE));
        if (!(setup.files().entry(responses.path) instanceof ProjectFiles.Entry.File file)) {
            return null;
        }
        try {
            return responses.find(Json.parse(vm, setup.files().text(file)), method, url);
        } catch (Thrown thrown) {
            throw responses.malformed(vm.describe(thrown.value()));
        }
    }

    private @Nullable Resource find(Value content, String method, Url url) {
        if (!(content instanceof Obj table) || vm.isArray(table)) {
            throw malformed("the file must hold an object with a key for each URL");
        }
        for (Str key : vm.enumerableKeys(table)) {
            if (fits(key.text(), method, url)) {
                return resource(key, next(key, vm.get(table, key)));
            }
        }
        return null;
    }

    private static boolean fits(String key, String method, Url url) {
        int space = key.indexOf(' ');
        String pattern = key.substring(space + 1);
        String subject = pattern.startsWith("/") ? url.path() + url.search() : url.href();
        boolean sameUrl = pattern.endsWith("*")
                ? subject.startsWith(pattern.substring(0, pattern.length() - 1))
                : subject.equals(pattern) || url.equals(Url.parse(pattern, null));
        return sameUrl && (space < 0 || key.substring(0, space).equalsIgnoreCase(method));
    }

    private Value next(Str key, Value entry) {
        if (!(entry instanceof Obj list) || !vm.isArray(list)) {
            return entry;
        }
        Obj positions = vm.intrinsic(POSITIONS);
        long position = vm.toLength(vm.get(positions, key));
        if (position + 1 < vm.lengthOf(list)) {
            vm.define(positions, key, Num.of(position + 1));
        }
        return vm.get(list, position);
    }

    private Resource resource(Str key, Value entry) {
        if (!(entry instanceof Obj fields)
                || !vm.enumerableKeys(fields).stream().allMatch(name -> FIELDS.contains(name.text()))) {
            throw malformed(
                    "the response to \"" + key + "\" must be an object with keys among " + String.join(", ", FIELDS));
        }
        boolean json = vm.has(fields, "json");
        Value body = json ? Json.stringify(vm, vm.get(fields, "json")) : vm.get(fields, "body");
        if (!body.isUndefined() && !(body instanceof Str)) {
            throw malformed("the body of \"" + key + "\" must be a string; use \"json\" for anything else");
        }
        Headers headers =
                Headers.from(vm, vm.get(fields, "headers")).withDefaultType(json ? "application/json" : "text/plain");
        int status = vm.has(fields, "status")
                ? (int) Validate.integer(vm, vm.get(fields, "status"), "status", 200, 599)
                : 200;
        int micros = vm.has(fields, "ms")
                ? 1000 * (int) Validate.integer(vm, vm.get(fields, "ms"), "ms", 0, 1_000_000)
                : Resource.USUAL_REMOTE_MICROS;
        return new Resource(
                vm.toBoolean(vm.get(fields, "error")) ? 0 : status,
                new Headers(headers.given(), true),
                body instanceof Str text ? Octets.of(text.text()) : Octets.NONE,
                true,
                micros);
    }

    private Refusal malformed(String reason) {
        return new Refusal(Refusal.Kind.SYNTAX, reason, new Place(path.toString(), 0));
    }
}
