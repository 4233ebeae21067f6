/** CSS selectors (Selectors, level 4). jsoup has its own dialect, which differs in case and in what is invalid. */
package org.loopspec.browser.dom.selectors;
