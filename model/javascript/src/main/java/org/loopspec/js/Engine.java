package org.loopspec.js;

/** The engine of one version of Node, and how it varies. Browsers count as newer than any Node. */
public record Engine(int version) {
    public static final Engine BROWSER = new Engine(1000);

    public static Engine node(int version) {
        return new Engine(version);
    }

    public boolean isBrowser() {
        return version == BROWSER.version;
    }

    public boolean since(int nodeVersion) {
        return version >= nodeVersion;
    }

    /** Whether {@code await} wraps even a native promise in a new one, which makes it three jobs rather than one. */
    public boolean awaitWrapsPromises() {
        return version < 12;
    }

    /** Whether {@code yield*} in an async generator awaits each value that it passes on. */
    public boolean delegationAwaitsValues() {
        return version < 20;
    }

    /** Whether {@code yield*} awaits the value of a {@code return} again if the inner iterator lacks that method. */
    public boolean delegationAwaitsUnhandledReturn() {
        return version >= 12;
    }

    /** Whether an async generator that runs off its end awaits undefined, as {@code return undefined} does. */
    public boolean generatorEndAwaits() {
        return version < 12;
    }

    /** Whether {@code for await} closes a synchronous iterator that has given a rejected promise. */
    public boolean closesSyncIteratorOnRejection() {
        return version >= 24;
    }
}
