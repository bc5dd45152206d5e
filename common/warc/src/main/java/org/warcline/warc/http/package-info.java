/**
 * Takes apart the HTTP message in a record's block. It finds the payload, and undoes chunking and Content-Encoding.
 */
package org.warcline.warc.http;
