/** Serves the catalogue records of collections and web sites by OAI-PMH. */
package org.warcline.index.publish.oai;
