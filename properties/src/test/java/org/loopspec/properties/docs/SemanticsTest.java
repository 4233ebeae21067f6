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
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.loop.node.Variation;

/** Keeps the written semantics in step with the code. */
class SemanticsTest {
    private static final Path DOCS = Path.of("../docs");
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]+)(#[^)]*)?\\)");

    @Test
    void nodesRulesAreListedInOrderWithTheirSourcesUnderALinkToTheirCode() throws IOException {
        String text = Files.readString(DOCS.resolve("semantics.md"));
        List<String> listed = new ArrayList<>();
        String code = "";
        for (String line : text.substring(text.indexOf("### Node's rules"), text.indexOf("### Versions of Node"))
                .lines()
                .toList()) {
            Matcher link = LINK.matcher(line);
            if (line.startsWith("Code:") && link.find()) {
                code = Files.readString(DOCS.resolve(link.group(1)));
            } else if (line.startsWith("| `")) {
                List<String> cells = List.of(line.replace("`", "").split(" ?\\| ?"));
                assertTrue(code.contains('"' + cells.get(1) + '"'), line);
                listed.add(cells.get(1) + ": " + cells.get(5));
            }
        }
        assertEquals(
                NodeLoop.of(24)
                        .rules()
                        .rules()
                        .map(rule -> rule.name() + ": " + rule.source())
                        .asJava(),
                listed);
    }

    @ParameterizedTest
    @EnumSource(Variation.class)
    void eachVariationIsListedWithItsHosts(Variation variation) throws IOException {
        String hosts = Stream.of(Host.values())
                .filter(host -> host.isNode()
                        && NodeLoop.of(host.nodeVersion()).variations().contains(variation))
                .map(host -> String.valueOf(host.nodeVersion()))
                .collect(Collectors.joining(", "));
        assertTrue(Files.readString(DOCS.resolve("semantics.md")).contains("| `" + variation + "` | " + hosts + " |"));
    }
}
