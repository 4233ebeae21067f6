package org.loopspec.node.http.parser;

import static org.loopspec.node.http.parser.Fault.CR_EXPECTED;
import static org.loopspec.node.http.parser.Fault.INVALID_CONTENT_LENGTH;
import static org.loopspec.node.http.parser.Fault.INVALID_HEADER_TOKEN;
import static org.loopspec.node.http.parser.Fault.INVALID_TRANSFER_ENCODING;
import static org.loopspec.node.http.parser.Fault.LF_EXPECTED;
import static org.loopspec.node.http.parser.Fault.STRICT;
import static org.loopspec.node.http.parser.Fault.UNEXPECTED_CONTENT_LENGTH;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import org.loopspec.node.http.parser.Head.Flag;

/** A header or a trailer, and what it says of the framing of the message. */
record HeaderLine(LineReader line, Head head) {
    private static final List<String> FRAMING =
            List.of("connection", "proxy-connection", "content-length", "transfer-encoding", "upgrade");
    private static final String BAD_VALUE = "Invalid header value char";
    private static final String BAD_FIELD = "Invalid header field char";

    /** Gives false for the empty line that ends them. */
    boolean read() {
        if (line.accept('\r')) {
            line.require(line.accept('\n') || line.isLenient(), STRICT, "Expected LF after headers");
            return false;
        }
        if (line.accept('\n')) {
            line.require(line.isLenient(), INVALID_HEADER_TOKEN, BAD_FIELD);
            return false;
        }
        String name = name();
        if (skipsToValue()) {
            value(name);
        } else {
            line.require(!name.equals("content-length"), INVALID_CONTENT_LENGTH, "Empty Content-Length");
            line.open(Token.Part.VALUE);
            line.close();
        }
        return true;
    }

    private String name() {
        line.require(line.peek() != ':', INVALID_HEADER_TOKEN, "Invalid header token");
        line.open(Token.Part.FIELD);
        String name = line.skip(LineReader::isToken).toLowerCase(Locale.ROOT);
        if (line.peek() == ' ' && FRAMING.contains(name) && line.isLenient()) {
            line.skip(c -> c == ' ');
        } else if (line.peek() == ' ' && FRAMING.contains(name)) {
            line.position++;
            throw line.fail(INVALID_HEADER_TOKEN, BAD_FIELD);
        }
        line.require(line.peek() == ':', INVALID_HEADER_TOKEN, "Invalid header token");
        line.close();
        line.position++;
        line.require(
                line.isLenient() || !(name.equals("transfer-encoding") && head.has(Flag.CONTENT_LENGTH)),
                INVALID_TRANSFER_ENCODING,
                "Transfer-Encoding can't be present with Content-Length");
        line.require(
                line.isLenient() || !(name.equals("content-length") && head.has(Flag.TRANSFER_ENCODING)),
                INVALID_CONTENT_LENGTH,
                "Content-Length can't be present with Transfer-Encoding");
        return name;
    }

    /** Gives false if the value is empty. */
    private boolean skipsToValue() {
        while (true) {
            line.skip(LineReader::isBlank);
            if (line.accept('\r')) {
                line.require(line.accept('\n') || line.isLenient(), STRICT, "Expected LF after CR");
            } else if (line.accept('\n')) {
                line.require(line.isLenient(), INVALID_HEADER_TOKEN, BAD_VALUE);
            } else {
                return true;
            }
            if (!LineReader.isBlank(line.peek())) {
                return false;
            }
            line.position++;
            line.require(line.isLenient(), INVALID_HEADER_TOKEN, BAD_VALUE);
        }
    }

    /** A lenient parser takes a value that is folded over several lines. */
    private void value(String name) {
        while (true) {
            line.open(Token.Part.VALUE);
            switch (name) {
                case "content-length" -> contentLength();
                case "transfer-encoding" -> transferEncoding();
                case "connection", "proxy-connection" -> connection(text());
                default -> {
                    text();
                    if (name.equals("upgrade")) {
                        head.flags.add(Flag.UPGRADE);
                    }
                }
            }
            line.close();
            line.require(LineReader.isLineEnd(line.peek()), INVALID_HEADER_TOKEN, BAD_VALUE);
            line.require(line.accept('\r') || line.isLenient(), CR_EXPECTED, "Missing expected CR after header value");
            line.expect("\n", LF_EXPECTED, "Missing expected LF after header value");
            if (!LineReader.isBlank(line.peek())) {
                return;
            }
            line.require(line.isLenient(), INVALID_HEADER_TOKEN, "Unexpected whitespace after header value");
        }
    }

    private String text() {
        return line.skip(c -> switch (line.strictness) {
            case STRICT -> LineReader.isText(c);
            case RELAXED -> c != 0 && !LineReader.isLineEnd(c);
            case LENIENT -> !LineReader.isLineEnd(c);
        });
    }

    private void contentLength() {
        line.require(!head.has(Flag.CONTENT_LENGTH), UNEXPECTED_CONTENT_LENGTH, "Duplicate Content-Length");
        head.length = number(line, 10, INVALID_CONTENT_LENGTH, "Content-Length overflow");
        line.skip(LineReader::isBlank);
        line.require(LineReader.isLineEnd(line.peek()), INVALID_CONTENT_LENGTH, "Invalid character in Content-Length");
        head.flags.add(Flag.CONTENT_LENGTH);
    }

    /** Reads digits that fit in 64 bits. No run is long enough to tell the largest of them apart. */
    static long number(LineReader line, int radix, Fault fault, String overflow) {
        BigInteger number = BigInteger.ZERO;
        for (int digit; (digit = Character.digit(line.peek(), radix)) >= 0; ) {
            line.position++;
            number = number.multiply(BigInteger.valueOf(radix)).add(BigInteger.valueOf(digit));
            line.require(number.bitLength() <= Long.SIZE, fault, overflow);
        }
        return number.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }

    /** The body is chunked if that is the last coding. A request may name none after it. */
    private void transferEncoding() {
        head.flags.add(Flag.TRANSFER_ENCODING);
        requireNoneAfterChunked();
        while (true) {
            String coding = line.skip(c -> c != ',' && LineReader.isText(c));
            head.flags.remove(Flag.CHUNKED);
            if (coding.replaceAll("^[ \t]+| +$", "").equalsIgnoreCase("chunked")) {
                head.flags.add(Flag.CHUNKED);
            }
            if (line.peek() != ',') {
                text();
                return;
            }
            requireNoneAfterChunked();
            line.position++;
        }
    }

    private void requireNoneAfterChunked() {
        if (head.has(Flag.CHUNKED) && head.isRequest && !line.isLenient()) {
            line.position++;
            throw line.fail(INVALID_TRANSFER_ENCODING, "Invalid `Transfer-Encoding` header value");
        }
    }

    private void connection(String value) {
        for (String option : value.toLowerCase(Locale.ROOT).split(",", -1)) {
            switch (option.strip()) {
                case "close" -> head.flags.add(Flag.CONNECTION_CLOSE);
                case "upgrade" -> head.flags.add(Flag.CONNECTION_UPGRADE);
                case "keep-alive" -> head.flags.add(Flag.CONNECTION_KEEP_ALIVE);
                default -> {}
            }
        }
    }
}
