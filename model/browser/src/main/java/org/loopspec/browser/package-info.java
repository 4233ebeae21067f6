/** The hosts {@code html} and {@code browser}: the Web's APIs, put together and bound to the rules of the browser's loop. */
package org.loopspec.browser;
