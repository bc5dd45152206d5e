/**
 * Writes XML documents with StAX. Any text can be given to it, and stays text.
 */
package org.warcline.archive.xml;
