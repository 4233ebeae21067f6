/** Module scripts, import maps, and the running of a script that has arrived. */
package org.loopspec.browser.scripts;
