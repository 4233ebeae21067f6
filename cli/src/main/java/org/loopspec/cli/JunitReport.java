package org.loopspec.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.loopspec.TestResult;

/** The XML report that CI systems show, with a suite for each file. */
final class JunitReport {
    /** With {@code element}, the name of what marks it as not passed, or the empty string. */
    private record Case(String name, String verdict, String element, String message, String details, long millis) {}

    private final Path file;
    private final boolean isStrict;
    private final Map<String, List<Case>> suites = new LinkedHashMap<>();

    /** Writes an empty report at once, so that a bad path is refused before the tests run. */
    JunitReport(Path file, boolean isStrict) {
        this.file = file;
        this.isStrict = isStrict;
        if (file.toString().matches("(?i).*\\.([cm]?[jt]sx?|json)")) {
            throw new UsageError("--junit takes the name of the report to write, such as report.xml, not " + file);
        }
        write();
    }

    void add(TestResult result, String details) {
        String element = switch (result.verdict()) {
            case HOLDS -> "";
            case FLAKY, FAILS -> "failure";
            case INCONCLUSIVE -> isStrict ? "error" : "";
            case REFUSED -> isStrict ? "error" : "skipped";
            case SKIPPED -> "skipped";
        };
        String verdict = result.verdict().id();
        String message =
                verdict + result.reason().lines().findFirst().map(": "::concat).orElse("");
        suites.computeIfAbsent(TestCommand.fileOf(result), name -> new ArrayList<>())
                .add(new Case(
                        TestCommand.nameOf(result),
                        verdict,
                        element,
                        message,
                        details,
                        result.time().toMillis()));
    }

    void write() {
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            try (Writer out = Files.newBufferedWriter(file, UTF_8)) {
                XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
                xml.writeStartDocument("UTF-8", "1.0");
                open(
                        xml,
                        "testsuites",
                        "loopspec",
                        suites.values().stream().flatMap(List::stream).toList());
                for (Map.Entry<String, List<Case>> suite : suites.entrySet()) {
                    open(xml, "testsuite", suite.getKey(), suite.getValue());
                    for (Case test : suite.getValue()) {
                        write(xml, suite.getKey(), test);
                    }
                    xml.writeEndElement();
                }
                xml.writeEndDocument();
                xml.writeCharacters("\n");
                xml.close();
            }
        } catch (IOException | XMLStreamException e) {
            throw new UsageError("the report " + file + " cannot be written: " + e.getMessage());
        }
    }

    private static void open(XMLStreamWriter xml, String element, String name, List<Case> tests)
            throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        xml.writeAttribute("name", legal(name));
        xml.writeAttribute("tests", String.valueOf(tests.size()));
        xml.writeAttribute("failures", count(tests, "failure"));
        xml.writeAttribute("errors", count(tests, "error"));
        xml.writeAttribute("skipped", count(tests, "skipped"));
        xml.writeAttribute(
                "time", seconds(tests.stream().mapToLong(Case::millis).sum()));
    }

    private static void write(XMLStreamWriter xml, String suite, Case test) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement("testcase");
        xml.writeAttribute("name", legal(test.name));
        xml.writeAttribute("classname", legal(suite));
        xml.writeAttribute("file", legal(suite));
        xml.writeAttribute("time", seconds(test.millis));
        if (!test.element.isEmpty()) {
            xml.writeStartElement(test.element);
            xml.writeAttribute("message", legal(test.message));
            if (!test.element.equals("skipped")) {
                xml.writeAttribute("type", test.verdict);
            }
            xml.writeCharacters(legal(test.details));
            xml.writeEndElement();
        } else if (!test.details.isEmpty()) {
            xml.writeStartElement("system-out");
            xml.writeCharacters(legal(test.message + "\n" + test.details));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String count(List<Case> tests, String element) {
        return String.valueOf(
                tests.stream().filter(test -> test.element.equals(element)).count());
    }

    private static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.3f", millis / 1000.0);
    }

    /** XML 1.0 has no way to write most control characters, or half of a surrogate pair. */
    private static String legal(String text) {
        return text.replaceAll("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]", "\uFFFD");
    }
}
