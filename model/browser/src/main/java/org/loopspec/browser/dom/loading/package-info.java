/** What elements fetch besides scripts and frames: images and style sheets. */
package org.loopspec.browser.dom.loading;
