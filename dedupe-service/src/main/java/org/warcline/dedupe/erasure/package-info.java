/**
 * Previews, orders and carries out erasures. An erasure is an entry in the collection's log, and the replica that owns
 * the collection works on it until it can log its completion.
 */
package org.warcline.dedupe.erasure;
