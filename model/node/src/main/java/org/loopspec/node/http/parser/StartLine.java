package org.loopspec.node.http.parser;

import static org.loopspec.node.http.parser.Fault.CR_EXPECTED;
import static org.loopspec.node.http.parser.Fault.INVALID_CONSTANT;
import static org.loopspec.node.http.parser.Fault.INVALID_METHOD;
import static org.loopspec.node.http.parser.Fault.INVALID_STATUS;
import static org.loopspec.node.http.parser.Fault.INVALID_URL;
import static org.loopspec.node.http.parser.Fault.INVALID_VERSION;
import static org.loopspec.node.http.parser.Fault.PAUSED_H2_UPGRADE;
import static org.loopspec.node.http.parser.Fault.STRICT;

import java.util.List;

/** The request line or the status line. */
record StartLine(LineReader line, Head head) {
    private static final List<String> PROTOCOLS = List.of("HTTP", "RTSP", "ICE");
    private static final String NO_PROTOCOL = "Expected HTTP/, RTSP/ or ICE/";

    void read() {
        if (head.isRequest) {
            request();
        } else {
            response();
        }
    }

    private void request() {
        head.method = line.oneOf(Methods.ALL, INVALID_METHOD, "Invalid method encountered");
        line.expect(" ", INVALID_METHOD, "Expected space after method");
        line.skip(c -> c == ' ');
        url();
        if (!line.accept(' ')) {
            if (!line.accept('\n')) {
                line.expect("\r\n", INVALID_URL, "Expected CRLF");
            }
            head.major = 0;
            head.minor = 9;
            return;
        }
        line.skip(c -> c == ' ');
        String protocol = line.oneOf(PROTOCOLS, INVALID_CONSTANT, NO_PROTOCOL);
        line.require(
                Methods.belongsTo(protocol, head.method),
                INVALID_CONSTANT,
                (protocol.equals("ICE") ? "Expected SOURCE" : "Invalid") + " method for " + protocol + "/x.x request");
        version();
        if (head.method.equals("PRI")) {
            line.expect("\r\n\r\nSM\r\n\r\n", INVALID_VERSION, "Expected HTTP/2 Connection Preface");
            throw line.fail(PAUSED_H2_UPGRADE, "Pause on PRI/Upgrade");
        }
        String noEnd = "Expected CRLF after version";
        line.require(line.accept('\r') || (line.accept('\n') && line.isLenient()), INVALID_VERSION, noEnd);
        line.require(line.accept('\n') || line.isLenient(), STRICT, noEnd);
    }

    private void url() {
        line.open(Token.Part.URL);
        if (head.method.equals("CONNECT")) {
            server();
        } else if (line.peek() == '/' || line.peek() == '*') {
            path();
        } else {
            requireInUrl(LineReader.isLetter(line.peek()), "Unexpected start char in url");
            line.skip(LineReader::isLetter);
            for (char c : new char[] {':', '/', '/'}) {
                requireInUrl(line.accept(c), "Unexpected char in url schema");
            }
            server();
        }
        line.close();
    }

    private void server() {
        do {
            line.skip(c -> LineReader.isLetter(c) || LineReader.isDigit(c) || "-_.!~*'()%;:&=+$,[]".indexOf(c) >= 0);
        } while (acceptsOneAt());
        if (line.peek() == '/' || line.peek() == '?') {
            path();
        } else {
            requireEndOfUrl("server");
        }
    }

    private boolean acceptsOneAt() {
        boolean isAt = line.accept('@');
        line.require(!isAt || !line.accept('@'), INVALID_URL, "Double @ in url");
        return isAt;
    }

    private void path() {
        String rest = line.skip(c -> c > ' ' && c < 0x7F);
        requireEndOfUrl(rest.contains("#") ? "fragment start" : rest.contains("?") ? "query" : "path");
    }

    private void requireEndOfUrl(String part) {
        requireInUrl(
                line.peek() == ' ' || LineReader.isLineEnd(line.peek()),
                (part.equals("server") ? "Unexpected" : "Invalid") + " char in url " + part);
    }

    private void requireInUrl(boolean condition, String reason) {
        if (!condition && "\t\f \r\n".indexOf(line.peek()) >= 0) {
            line.position++;
            throw line.fail(INVALID_URL, "Invalid characters in url");
        }
        line.require(condition, INVALID_URL, reason);
    }

    private void response() {
        line.oneOf(PROTOCOLS, INVALID_CONSTANT, NO_PROTOCOL);
        version();
        line.expect(" ", INVALID_VERSION, "Expected space after version");
        for (int i = 0; i < 3; i++) {
            head.status = head.status * 10 + digit(INVALID_STATUS, "Invalid status code");
        }
        boolean hasReason = line.accept(' ');
        if (hasReason) {
            line.peek();
            line.open(Token.Part.STATUS);
            line.skip(c -> !LineReader.isLineEnd(c));
            line.close();
        }
        if (line.accept('\r')) {
            line.require(line.accept('\n') || line.isLenient(), STRICT, "Expected LF after CR");
        } else if (!line.accept('\n') || !line.isLenient()) {
            throw hasReason
                    ? line.fail(CR_EXPECTED, "Missing expected CR after response line")
                    : line.fail(INVALID_STATUS, "Invalid response status");
        }
    }

    private void version() {
        line.expect("/", INVALID_CONSTANT, NO_PROTOCOL);
        head.major = digit(INVALID_VERSION, "Invalid major version");
        line.expect(".", INVALID_VERSION, "Expected dot");
        head.minor = digit(INVALID_VERSION, "Invalid minor version");
        line.require(
                line.isLenient() || List.of(9, 10, 11, 20).contains(head.major * 10 + head.minor),
                INVALID_VERSION,
                "Invalid HTTP version");
    }

    private int digit(Fault fault, String reason) {
        char digit = line.peek();
        line.require(LineReader.isDigit(digit), fault, reason);
        line.position++;
        return digit - '0';
    }
}
