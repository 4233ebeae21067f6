package org.loopspec.browser.scope;

import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.runtime.engine.Embedding;

/** {@code navigator} (HTML, 8.9.1). What differs between machines is one machine's, and so is sampled. */
final class Navigators {
    static final Intrinsic OBJECT = Intrinsic.of("navigator", d -> {
        d.tag("Navigator");
        d.enumerable();
        d.getter("onLine", (vm, args) -> Value.TRUE);
        sample(
                d,
                "userAgent",
                Str.of("Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0"
                        + " Safari/537.36"));
        sample(d, "platform", Str.of("Linux x86_64"));
        sample(d, "language", Str.of("en-US"));
        sample(d, "hardwareConcurrency", Num.of(4));
        d.unmodelled(Tokens.split(
                        "vendorSub productSub vendor maxTouchPoints scheduling userActivation geolocation doNotTrack"
                                + " webkitTemporaryStorage webkitPersistentStorage windowControlsOverlay cookieEnabled"
                                + " appCodeName appName appVersion product languages webdriver plugins mimeTypes"
                                + " pdfViewerEnabled connection getGamepads javaEnabled sendBeacon vibrate cpuPerformance"
                                + " clipboard credentials keyboard managed mediaDevices serviceWorker virtualKeyboard wakeLock"
                                + " deviceMemory userAgentData locks storage gpu login ink mediaCapabilities permissions"
                                + " devicePosture hid mediaSession presentation serial usb xr storageBuckets clearAppBadge"
                                + " getBattery getUserMedia requestMIDIAccess requestMediaKeySystemAccess setAppBadge"
                                + " webkitGetUserMedia getInstalledRelatedApps registerProtocolHandler unregisterProtocolHandler")
                .toArray(new String[0]));
    });

    private Navigators() {}

    private static void sample(Declaration d, String name, Value value) {
        d.getter(name, (vm, args) -> {
            Embedding.of(vm).sampled("navigator." + name);
            return value;
        });
    }
}
