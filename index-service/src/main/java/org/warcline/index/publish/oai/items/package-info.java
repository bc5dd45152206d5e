/** Keeps track of what has a catalogue record, of when that last changed, and of who could ever see it. */
package org.warcline.index.publish.oai.items;
