/** What the browser does of its own accord around events: clicks, focus, activation and handler attributes. */
package org.loopspec.browser.dom.events;
