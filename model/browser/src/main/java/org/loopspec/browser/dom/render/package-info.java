/** The DOM's part of "update the rendering": sizes, scrolling, the observers of both, and paints. */
package org.loopspec.browser.dom.render;
