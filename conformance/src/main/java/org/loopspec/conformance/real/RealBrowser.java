package org.loopspec.conformance.real;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;
import org.loopspec.loop.Place;

/**
 * Chromium or Firefox, driven by Playwright. A page that never yields would block the driver too, so all calls are made
 * on a thread that can be given up.
 */
final class RealBrowser implements RealHost {
    private static final Duration START = Duration.ofSeconds(90);
    private static final Duration STOP = Duration.ofSeconds(10);
    private static final int GLANCE_MILLIS = 40;

    private final Browser browser;
    private final Path executable;
    private final String version;
    private final ExecutorService driverThread = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        return thread;
    });
    private final PageConsole console = new PageConsole();
    private final PageServer server = new PageServer();
    private final List<ProcessHandle> drivers = new CopyOnWriteArrayList<>();
    private @Nullable Playwright playwright;
    private @Nullable Page page;
    private int visits;

    RealBrowser(Browser browser, Path executable, String version) {
        this.browser = browser;
        this.executable = executable;
        this.version = version;
    }

    @Override
    public String id() {
        return browser.title.toLowerCase(Locale.ROOT);
    }

    @Override
    public String title() {
        return browser.title + " " + version;
    }

    @Override
    public Optional<Host> model() {
        return Optional.of(Host.BROWSER);
    }

    @Override
    public Sighting run(Loopspec program, Noise noise, Patience patience) {
        if (program.circumstances().hidden()) {
            throw new Refusal(Refusal.Kind.UNSUPPORTED, "a headless browser has no background tabs", Place.HOST);
        }
        if (page == null) {
            page = drive(this::open, START);
        }
        Page tab = page;
        String address = server.serve(program, "noise=" + noise.text() + "&visit=" + visits++);
        return drive(() -> visit(tab, address, program.circumstances().clicks(), patience), patience.limit());
    }

    /** The driver's process is noted so that it can be ended if it stops answering. */
    private Page open() {
        List<ProcessHandle> before = ProcessHandle.current().children().toList();
        playwright = Browser.startDriver();
        ProcessHandle.current()
                .children()
                .filter(child -> !before.contains(child)
                        && child.info().commandLine().orElse("").contains("run-driver"))
                .forEach(drivers::add);
        Page tab = browser.launch(playwright, executable).newPage();
        tab.setDefaultTimeout(0);
        tab.onConsoleMessage(message -> console.heard(message.type()));
        tab.addInitScript(Scripts.text("page.js"));
        return tab;
    }

    private Sighting visit(Page tab, String address, List<String> clicks, Patience patience) {
        tab.navigate(address);
        for (int done = 0; done < clicks.size(); done++) {
            awaitSilence(tab, patience, done);
            click(tab, clicks.get(done));
        }
        return new Sighting(awaitSilence(tab, patience, clicks.size()), 0);
    }

    /** Not Playwright's own click, which first runs frames and listeners in the page. */
    private static void click(Page tab, String selector) {
        if (!(tab.evaluate("selector => loopspecAim(selector)", selector) instanceof List<?> point)) {
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED, "no click can reach " + selector + " in the real page", Place.HOST);
        }
        tab.mouse().click(((Number) point.get(0)).doubleValue(), ((Number) point.get(1)).doubleValue());
    }

    private String awaitSilence(Page tab, Patience patience, int clicks) {
        String output = "";
        long silent = 0;
        while (silent <= patience.silence(clicks, output).toMillis()) {
            tab.waitForTimeout(GLANCE_MILLIS);
            String latest = console.text(String.valueOf(tab.evaluate("loopspecCalls.join('')")));
            silent = latest.equals(output) ? silent + GLANCE_MILLIS : 0;
            output = latest;
        }
        return output;
    }

    private <T> T drive(Callable<T> calls, Duration limit) {
        try {
            return driverThread.submit(calls).get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            abandon();
            throw Subprocess.hung(limit);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            abandon();
            throw new Refusal(Refusal.Kind.LIMIT, "the real run was interrupted", Place.HOST);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Refusal refusal) {
                throw refusal;
            }
            String reason = String.valueOf(e.getMessage()).replaceFirst("(?s).*?message='([^\\n]*).*", "$1");
            throw new Refusal(Refusal.Kind.IO, title() + " could not be driven: " + reason, Place.HOST);
        }
    }

    /** Asks the driver to end, which lets it remove the browser's profile, and then ends whatever is left. */
    private void abandon() {
        for (ProcessHandle driver : drivers) {
            List<ProcessHandle> family =
                    Stream.concat(driver.descendants(), Stream.of(driver)).toList();
            driver.descendants().forEach(ProcessHandle::destroyForcibly);
            driver.destroy();
            driver.onExit().completeOnTimeout(driver, 2, TimeUnit.SECONDS).join();
            family.forEach(ProcessHandle::destroyForcibly);
            driver.onExit().join();
        }
        drivers.clear();
        playwright = null;
        page = null;
    }

    @Override
    public void close() {
        try (server) {
            Playwright running = playwright;
            if (running != null) {
                drive(Executors.callable(running::close), STOP);
            }
        } finally {
            driverThread.shutdownNow();
        }
    }
}
