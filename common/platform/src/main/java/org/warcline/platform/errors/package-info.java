/**
 * Turns exceptions into replies. Every error has a status, and JSON with a message for a person.
 */
package org.warcline.platform.errors;
