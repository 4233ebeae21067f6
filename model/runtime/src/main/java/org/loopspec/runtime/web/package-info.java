/** The Web APIs that Node and browsers share. */
package org.loopspec.runtime.web;
