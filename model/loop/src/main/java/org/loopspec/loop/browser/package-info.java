/**
 * The event loop of the HTML standard, and the named ways in which real browsers leave it. Start at {@link
 * org.loopspec.loop.browser.BrowserLoop}.
 */
package org.loopspec.loop.browser;
