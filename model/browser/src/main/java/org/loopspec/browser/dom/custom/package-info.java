/** Custom elements (HTML, 4.13): their registry, their upgrades and their reactions. */
package org.loopspec.browser.dom.custom;
