/**
 * Reads and writes typed links and link sets (RFC 8288 and RFC 9264). Signposting, ResourceSync and WebSub all use
 * them.
 */
package org.warcline.api.link;
