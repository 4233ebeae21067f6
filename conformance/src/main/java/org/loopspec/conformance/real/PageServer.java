package org.loopspec.conformance.real;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;
import org.loopspec.Source;
import org.loopspec.js.stop.NotModelled;
import org.loopspec.runtime.engine.ProjectFiles;

/** Serves one program at a time, and the files of its project, on loopback. */
final class PageServer implements AutoCloseable {
    /** The page that stands around a script. */
    private static final String WRAPPER = "loopspec-page.html";

    private final HttpServer server;
    private volatile @Nullable Loopspec served;

    PageServer() {
        try {
            server =
                    HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::answer);
        server.start();
    }

    /** Gives the address of the program's page. */
    String serve(Loopspec program, String query) {
        served = program;
        Path file = program.source().file();
        Path page = program.source().isPage() ? file : file.resolveSibling(WRAPPER);
        String path = "/" + program.project().home().relativize(page).toString().replace(File.separatorChar, '/');
        try {
            return new URI("http", null, "127.0.0.1", server.getAddress().getPort(), path, query, null).toASCIIString();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            Optional<byte[]> body = served == null ? Optional.empty() : contents(served, path);
            exchange.getResponseHeaders().set("Content-Type", type(path));
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.sendResponseHeaders(body.isPresent() ? 200 : 404, body.isPresent() ? body.get().length : -1);
            if (body.isPresent()) {
                exchange.getResponseBody().write(body.get());
            }
        }
    }

    /** A page may read what the model would let it read. */
    private static Optional<byte[]> contents(Loopspec program, String path) {
        Source source = program.source();
        try {
            Path file = program.project().home().resolve("." + path).normalize();
            if (file.equals(source.file())) {
                return Optional.of(source.text().getBytes(UTF_8));
            }
            if (file.equals(source.file().resolveSibling(WRAPPER))) {
                return Optional.of(wrapper(source).getBytes(UTF_8));
            }
            return program.project().entry(file) instanceof ProjectFiles.Entry.File found
                    ? Optional.of(program.project().bytes(found))
                    : Optional.empty();
        } catch (NotModelled | Refusal | InvalidPathException outside) {
            return Optional.empty();
        }
    }

    private static String wrapper(Source source) {
        String name = source.file().getFileName().toString();
        String address = URLEncoder.encode(name, UTF_8).replace("+", "%20");
        return "<!doctype html><body><script " + (name.endsWith(".mjs") ? "type=module " : "") + "src=\"" + address
                + "\"></script>";
    }

    private static String type(String path) {
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        String type = switch (extension) {
            case "html", "htm" -> "text/html";
            case "js", "mjs", "cjs" -> "text/javascript";
            case "json" -> "application/json";
            case "css" -> "text/css";
            default -> "text/plain";
        };
        return type + "; charset=utf-8";
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
