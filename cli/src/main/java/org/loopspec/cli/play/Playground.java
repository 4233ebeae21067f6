package org.loopspec.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.loopspec.Host;

/**
 * Serves the playground on loopback. A program that is sent to it can print the project's files, so it answers only
 * under a secret path, and only to its own page.
 */
public final class Playground implements AutoCloseable {
    /** The longest program, in bytes. */
    private static final int LONGEST = 1 << 20;

    private static final int THREADS = 4;

    /** The stepper within the page needs inline scripts and data URLs. */
    private static final String POLICY = "default-src 'none'; script-src 'self' 'unsafe-inline' data:;"
            + " style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; frame-ancestors 'none'";

    /**
     * The answer to an edit.
     *
     * @param page the stepper, or the empty string if the program was refused
     * @param line the line that is at fault, or 0
     */
    public record Answer(String page, String message, int line) {}

    /** Answers a program, and gives up once its answer is no longer wanted. */
    public interface Answerer {
        Answer answer(Example program, BooleanSupplier isWanted);
    }

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final String folder = "/" + UUID.randomUUID() + "/";
    private final List<Example> examples;
    private final Answerer answerer;
    private final AtomicLong edits = new AtomicLong();

    /** Starts to listen. Port 0 is any free one. The page opens with the first example. */
    public Playground(int port, List<Example> examples, Answerer answerer) throws IOException {
        this.examples = examples;
        this.answerer = answerer;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        server.createContext(folder, this::serve);
        server.setExecutor(threads);
        server.start();
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + folder;
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath().substring(folder.length());
            String name = path.isEmpty() ? "index.html" : path;
            if (!isFromOwnPage(exchange.getRequestHeaders())) {
                exchange.sendResponseHeaders(403, -1);
            } else if (Assets.NAMES.contains(name)) {
                begin(exchange, Assets.type(name));
                exchange.getResponseBody().write(Assets.read(name));
            } else if (name.equals("choices")) {
                sendChoices(exchange);
            } else if (name.equals("answer") && exchange.getRequestMethod().equals("POST")) {
                send(exchange, answer(exchange));
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        }
    }

    /** The port is not compared, since it may have been forwarded. A name that was rebound to loopback is refused. */
    private static boolean isFromOwnPage(Headers headers) {
        String host = String.valueOf(headers.getFirst("Host"));
        String origin = headers.getFirst("Origin");
        return host.matches("(127\\.0\\.0\\.1|localhost)(:\\d+)?")
                && (origin == null || origin.equals("http://" + host));
    }

    private Answer answer(HttpExchange exchange) throws IOException {
        Map<String, String> query = new HashMap<>();
        for (String pair :
                Objects.toString(exchange.getRequestURI().getRawQuery(), "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            query.put(parts[0], URLDecoder.decode(parts[parts.length - 1], UTF_8));
        }
        byte[] text = exchange.getRequestBody().readNBytes(LONGEST + 1);
        Optional<Host> host = Host.named(query.getOrDefault("host", ""));
        String name = query.getOrDefault("name", "");
        if (text.length > LONGEST) {
            return new Answer("", "The program is larger than 1 MB.", 0);
        }
        if (host.isEmpty() || !name.matches("[^/\\\\:\\x00]+\\.\\w+")) {
            return new Answer("", "Choose a host, and a file name with no folder, such as main.js or page.html.", 0);
        }
        List<String> clicks = Stream.of(query.getOrDefault("clicks", "").split(",", -1))
                .map(String::strip)
                .filter(selector -> !selector.isEmpty())
                .toList();
        long edit = edits.incrementAndGet();
        return answerer.answer(
                new Example(name, name, new String(text, UTF_8), host.get(), clicks), () -> edits.get() == edit);
    }

    private static void send(HttpExchange exchange, Answer answer) throws IOException {
        try (JsonGenerator json = beginObject(exchange)) {
            json.writeStringField("page", answer.page());
            json.writeStringField("message", answer.message());
            json.writeNumberField("line", answer.line());
        }
    }

    private void sendChoices(HttpExchange exchange) throws IOException {
        try (JsonGenerator json = beginObject(exchange)) {
            json.writeFieldName("hosts");
            json.writeArray(Host.ids().toArray(new String[0]), 0, Host.ids().size());
            json.writeArrayFieldStart("examples");
            for (Example example : examples) {
                json.writeStartObject();
                json.writeStringField("title", example.title());
                json.writeStringField("name", example.name());
                json.writeStringField("text", example.text());
                json.writeStringField("host", example.host().id());
                json.writeStringField("clicks", String.join(", ", example.clicks()));
                json.writeEndObject();
            }
        }
    }

    /** Closing the generator ends whatever is still open. */
    private static JsonGenerator beginObject(HttpExchange exchange) throws IOException {
        begin(exchange, "application/json");
        JsonGenerator json = new JsonFactory().createGenerator(exchange.getResponseBody());
        json.writeStartObject();
        return json;
    }

    private static void begin(HttpExchange exchange, String type) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type + "; charset=utf-8");
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(200, 0);
    }

    @Override
    public void close() {
        edits.incrementAndGet();
        server.stop(0);
        threads.shutdownNow();
    }
}
