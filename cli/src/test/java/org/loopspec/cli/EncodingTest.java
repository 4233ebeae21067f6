package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.cli.Invocation.expect;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a file was saved, and wherever it is run, the answer is the same or the cause is named. */
class EncodingTest extends InFolder {
    private static final String SCRIPT = """
            const größe = `naïve
            日本 😀`;
            setTimeout(() => console.log(größe.length, größe, 'TITLE'.toLowerCase(), 'i'.toUpperCase(), 1234.5.toFixed(2)), 1000);
            setTimeout(() => console.log('first'), 0);
            """;
    private static final String PRINTED = "first\n11 naïve\n日本 😀 title I 1234.50\n";
    private static final String PAGE =
            "<!DOCTYPE html>\n<META CHARSET=utf-8>\n<DIV ID=é></DIV>\n<SCRIPT>\n" + SCRIPT + "</SCRIPT>\n";

    /** The outcomes without their schedules, which hold a hash of the text. */
    private static String outcomes(String file) {
        Invocation result = Invocation.of("outcomes", file, "--format", "json");
        expect(0, result);
        return result.out().replaceAll("\"schedule\":\"[^\"]*\"", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"main.js", "main.mjs", "main.html"})
    void lineEndsAMarkAndAHashbangChangeNothing(String name) throws IOException {
        String text = name.endsWith("html") ? PAGE : SCRIPT;
        String hashbang = name.endsWith("html") ? "" : "#!/usr/bin/env node\n";
        String plain = outcomes(file(name, text));
        for (String saved : List.of(
                text.replace("\n", "\r\n"),
                text.replace('\n', '\r'),
                "\uFEFF" + text,
                hashbang + text,
                (hashbang + text).replace("\n", "\r\n"))) {
            assertEquals(plain, outcomes(file(name, saved)), saved);
            assertEquals(new Invocation(0, PRINTED, ""), Invocation.of("run", file(name, saved)));
        }
    }

    @Test
    void importsAndLogsMayBeSavedOnWindowsToo() throws IOException {
        file("package.json", "\uFEFF{}\r\n");
        file("data.json", "\uFEFF[1]\r\n");
        file("part.js", "\uFEFF" + SCRIPT.replace("\n", "\r\n"));
        String main = file("main.js", "require('./data.json'); require('./part')");
        String log = file("log.txt", "\uFEFF" + PRINTED.replace("\n", "\r\n"));
        expect(0, Invocation.of("explain", main, "--output", log), "the log is possible");
        expect(2, Invocation.of("run", file("bad.js", "\uFEFF1\r\n2\r\n)")), "bad.js:3: syntax error");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "UTF-32"})
    void wideEncodingsAreRefusedByName(String charset) throws IOException {
        Path file = Files.writeString(folder.resolve("wide.js"), SCRIPT, Charset.forName(charset));
        expect(2, Invocation.of("run", file.toString()), "save it as UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr", "de", "ar"})
    void theLocaleOfJavaChangesNothing(String language) throws IOException, InterruptedException {
        String page = file("PAGE.HTML", PAGE);
        String script = file("main.js", SCRIPT);
        List<String> foreign =
                List.of("-Duser.language=" + language, "-Duser.timezone=Asia/Tokyo", "-Dfile.encoding=US-ASCII");
        assertEquals(
                Invocation.of("outcomes", page, script),
                OwnProcess.start(folder, foreign, "outcomes", page, script).result());
    }
}
