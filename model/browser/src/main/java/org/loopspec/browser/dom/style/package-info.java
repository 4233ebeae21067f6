/** Inline style, what can be computed from it without style sheets, and transitions. */
package org.loopspec.browser.dom.style;
