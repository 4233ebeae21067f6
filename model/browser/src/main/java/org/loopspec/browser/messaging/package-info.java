/** Ports and broadcast channels, and the delivery of a message to any realm. */
package org.loopspec.browser.messaging;
