package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.loopspec.conformance.real.Browser;

/** Tests that each have a fresh tab, in Chromium and in Firefox. Those and {@code node} must be on the path. */
@Tag("hosts")
@ParameterizedClass
@EnumSource(Browser.class)
abstract class InBrowser extends InFolder {
    private static final Map<Browser, com.microsoft.playwright.Browser> STARTED = new EnumMap<>(Browser.class);
    private static final double PATIENCE_MILLIS = 120_000;
    private static Playwright playwright;

    @Parameter
    Browser browser;

    Page page;
    private final List<String> faults = new ArrayList<>();

    @BeforeAll
    static void startDriver() {
        playwright = Browser.startDriver();
    }

    @AfterAll
    static void quit() {
        STARTED.clear();
        playwright.close();
    }

    @BeforeEach
    void openTab() {
        page = STARTED.computeIfAbsent(browser, kind -> kind.launch(playwright)).newPage();
        page.setDefaultTimeout(PATIENCE_MILLIS);
        page.onPageError(faults::add);
        page.onConsoleMessage(
                message -> faults.addAll(message.type().equals("error") ? List.of(message.text()) : List.of()));
    }

    @AfterEach
    void thePageReportedNoError() {
        page.context().close();
        assertEquals(List.of(), faults);
    }

    final List<String> texts(String selector) {
        return page.locator(selector).allTextContents();
    }
}
