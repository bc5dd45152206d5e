/**
 * Serves the landing pages of collections, submissions and captures, with their typed links. It also writes their
 * Dublin Core, PREMIS and METS documents.
 */
package org.warcline.index.publish.signposting;
