package org.loopspec.conformance.real;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How each browser is started: headless, with a fresh profile, and unable to look up a name. */
public enum Browser {
    CHROMIUM("Chromium"),
    FIREFOX("Firefox");

    private static final List<String> CHROMIUM_FLAGS = List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");

    /** Those of Playwright's own flags that change scheduling. */
    private static final List<String> SCHEDULING_FLAGS = List.of(
            "--disable-field-trial-config",
            "--disable-background-timer-throttling",
            "--disable-backgrounding-occluded-windows",
            "--disable-renderer-backgrounding",
            "--disable-ipc-flooding-protection",
            "--allow-pre-commit-input");

    private static final List<String> FIREFOX_SERVICES = List.of(
            "network.captive-portal-service.enabled",
            "network.connectivity-service.enabled",
            "toolkit.telemetry.enabled",
            "toolkit.telemetry.unified",
            "datareporting.usage.uploadEnabled",
            "app.update.enabled",
            "app.normandy.enabled",
            "extensions.systemAddon.update.enabled",
            "dom.push.connection.enabled");

    final String title;

    Browser(String title) {
        this.title = title;
    }

    /** Starts Playwright's driver, which is a Node program. */
    public static Playwright startDriver() {
        return Playwright.create(new Playwright.CreateOptions()
                .setEnv(Map.of(
                        "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
                        "1",
                        "PLAYWRIGHT_NODEJS_PATH",
                        Executables.find("node").toString())));
    }

    /** Starts the one on the path. */
    public com.microsoft.playwright.Browser launch(Playwright playwright) {
        return launch(playwright, Executables.find(title.toLowerCase(Locale.ROOT)));
    }

    com.microsoft.playwright.Browser launch(Playwright playwright, Path executable) {
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions().setExecutablePath(executable);
        if (this == CHROMIUM) {
            // Chromium's sandbox does not start under root.
            return playwright
                    .chromium()
                    .launch(options.setArgs(CHROMIUM_FLAGS)
                            .setIgnoreDefaultArgs(SCHEDULING_FLAGS)
                            .setChromiumSandbox(!"root".equals(System.getProperty("user.name"))));
        }
        Map<String, Object> preferences = new HashMap<>(Map.of(
                "network.dns.disabled",
                true,
                "network.trr.mode",
                5,
                "network.proxy.type",
                0,
                "browser.region.network.url",
                "",
                "services.settings.server",
                "data:,#remote-settings-dummy/v1"));
        FIREFOX_SERVICES.forEach(service -> preferences.put(service, false));
        Map<String, String> environment = new HashMap<>(System.getenv());
        // Without this, Firefox ignores the preference for the settings server.
        environment.put("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1");
        return playwright
                .firefox()
                .launch(options.setChannel("moz-firefox")
                        .setFirefoxUserPrefs(preferences)
                        .setEnv(environment));
    }
}
