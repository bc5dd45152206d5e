/**
 * Sends the events that describe stored files to the index and the converters. They are made from the files
 * themselves, so sending them again gives the same events.
 */
package org.warcline.events.announce;
