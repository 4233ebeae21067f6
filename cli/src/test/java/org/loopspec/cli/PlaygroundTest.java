package org.loopspec.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.loopspec.cli.play.Example;

class PlaygroundTest extends InFolder {
    private RunningPlayground playground;
    private URI address;

    @BeforeEach
    void start() throws IOException {
        file("project/greeting.js", "module.exports = 'hello'");
        file("private.txt", "private");
        playground = RunningPlayground.of("play", file("project/main.js", ""), "--max-states", "1000");
        address = URI.create(playground.address());
    }

    @AfterEach
    void stop() {
        playground.close();
    }

    private String send(String method, String path, String headers, String body) throws IOException {
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream()
                    .write((method + " " + path + " HTTP/1.0\r\n" + headers + "\r\nContent-Length: " + body.length()
                                    + "\r\n\r\n" + body)
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private String answer(String name, String text) throws IOException {
        return send("POST", address.getPath() + "answer?host=node24&name=" + name, "Host: 127.0.0.1", text);
    }

    private int status(String path, String headers) throws IOException {
        return Integer.parseInt(send("GET", path, headers, "").split(" ", -1)[1]);
    }

    @Test
    void anEditFindsTheFilesBesideTheProgramAndNoOthers() throws IOException {
        assertTrue(answer("main.js", "console.log(require('./greeting') + '!')").contains("hello!"));
        assertTrue(answer("main.js", "require('fs').readFileSync('../private.txt')")
                .contains("outside the project folder"));
        assertTrue(answer("..%2Fmain.js", "").contains("a file name with no folder"));
    }

    @Test
    void itAnswersOnlyItsOwnPage() throws IOException {
        assertEquals("127.0.0.1", address.getHost());
        assertEquals(200, status(address.getPath() + "editor/lib/codemirror.js", "Host: localhost:1"));
        assertEquals(404, status("/choices", "Host: 127.0.0.1"));
        assertEquals(404, status(address.getPath() + "../Main.class", "Host: 127.0.0.1"));
        assertEquals(403, status(address.getPath(), "Host: rebound.example"));
        assertEquals(403, status(address.getPath(), "Host: 127.0.0.1\r\nOrigin: http://other.example"));
    }

    @Test
    void aSearchThatIsCutShortSaysSo() throws IOException {
        String answer = answer("main.js", "for (let i = 0; i < 9; i++) require('fs').stat('.', () => console.log(i));");
        assertTrue(answer.contains("and there may be more"));
    }

    @Test
    void theCourseGivesItsPrograms() {
        List<Example> examples = Example.ofCourse();
        assertEquals(10, examples.size());
        assertEquals("1. The call stack", examples.get(0).title());
        assertEquals(List.of("#save"), examples.get(8).clicks());
    }
}
