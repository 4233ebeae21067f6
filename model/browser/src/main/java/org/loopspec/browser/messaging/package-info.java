/** Messages between ports, windows and workers. */
package org.loopspec.browser.messaging;
