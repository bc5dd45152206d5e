/**
 * Gives a submitted file back from the archive alone. The result is checked against the SHA-256 that was taken on
 * arrival.
 */
package org.warcline.archive.restore;
