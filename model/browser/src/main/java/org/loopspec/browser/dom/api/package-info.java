/** The DOM's interfaces as programs meet them, one family to a file. */
package org.loopspec.browser.dom.api;
