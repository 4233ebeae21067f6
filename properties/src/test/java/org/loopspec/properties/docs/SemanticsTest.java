package org.loopspec.properties.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.loopspec.Host;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Choice;
import org.loopspec.loop.RuleSet;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.browser.Deviation;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.loop.node.Variation;
import org.loopspec.runtime.wording.RuleWording;

/** Keeps the written semantics in step with the code. */
class SemanticsTest {
    private static final Path DOCS = Path.of("../docs");
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]+)(#[^)]*)?\\)");

    @Test
    void nodesRulesAreListedInOrderWithTheirSourcesUnderALinkToTheirCode() throws IOException {
        assertListed(NodeLoop.of(24).rules(), "semantics-node.md", "## Rules", "## Versions");
    }

    @Test
    void theBrowsersRulesAreListedInOrderWithTheirSourcesUnderALinkToTheirCode() throws IOException {
        assertListed(BrowserLoop.standard().rules(), "semantics-browser.md", "## Rules", "## Deviations");
    }

    @Test
    void eachRuleHasASentence() {
        for (RuleSet<?> rules :
                List.of(NodeLoop.of(24).rules(), BrowserLoop.standard().rules())) {
            rules.rules().forEach(rule -> assertTrue(RuleWording.of(rule).endsWith("."), rule.name()));
        }
    }

    private static void assertListed(RuleSet<?> rules, String page, String from, String to) throws IOException {
        String text = Files.readString(DOCS.resolve(page));
        List<String> listed = new ArrayList<>();
        StringBuilder code = new StringBuilder();
        for (String line :
                text.substring(text.indexOf(from), text.indexOf(to)).lines().toList()) {
            if (line.startsWith("Code:")) {
                code.setLength(0);
                for (Matcher link = LINK.matcher(line); link.find(); ) {
                    code.append(Files.readString(DOCS.resolve(link.group(1))));
                }
            } else if (line.startsWith("| `")) {
                List<String> cells = List.of(line.replace("`", "").split(" ?\\| ?"));
                assertTrue(code.indexOf('"' + cells.get(1) + '"') >= 0, line);
                listed.add(cells.get(1) + ": " + cells.get(5));
            }
        }
        assertEquals(
                rules.rules().map(rule -> rule.name() + ": " + rule.source()).asJava(), listed);
    }

    @ParameterizedTest
    @EnumSource(Deviation.class)
    void eachDeviationIsListed(Deviation deviation) throws IOException {
        assertTrue(Files.readString(DOCS.resolve("semantics-browser.md")).contains("| `" + deviation + "` |"));
    }

    @ParameterizedTest
    @EnumSource(Variation.class)
    void eachVariationIsListedWithItsHosts(Variation variation) throws IOException {
        String hosts = Stream.of(Host.values())
                .filter(host -> host.isNode()
                        && NodeLoop.of(host.nodeVersion()).variations().contains(variation))
                .map(host -> String.valueOf(host.nodeVersion()))
                .collect(Collectors.joining(", "));
        assertTrue(Files.readString(DOCS.resolve("semantics-node.md"))
                .contains("| `" + variation + "` | " + hosts + " |"));
    }

    @Test
    void eachChoiceIsListed() throws IOException {
        String page = Files.readString(DOCS.resolve("semantics.md"));
        Stream<String> records = Stream.of(Choice.class.getPermittedSubclasses())
                .flatMap(type -> type.isSealed() ? Stream.of(type.getPermittedSubclasses()) : Stream.of(type))
                .map(type -> "| `" + type.getSimpleName() + "` |");
        Stream<String> policies =
                Stream.of(BrowserPolicy.values()).map(policy -> "| `" + policy + "` | `" + policy.kind() + "` |");
        assertEquals(
                List.of(),
                Stream.concat(records, policies)
                        .filter(row -> !page.contains(row))
                        .toList());
    }

    @Test
    void theExampleIsATestOfUnderThirtyLines() throws IOException {
        String test = Files.readString(Path.of("../model/loop/src/test/java/org/loopspec/example/SuccessorsTest.java"));
        String example = Files.readString(DOCS.resolve("semantics.md"))
                .split("```java", -1)[1]
                .split("```", -1)[0]
                .strip();
        assertTrue(test.replaceAll("\\s", "").contains(example.replaceAll("\\s", "")), example);
        assertTrue(example.lines().count() < 30);
    }
}
