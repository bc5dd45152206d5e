/**
 * Keeps the manual true. These tests generate its reference of settings and commands, run its tutorial, and follow its
 * links.
 */
package org.warcline.system.manual;
