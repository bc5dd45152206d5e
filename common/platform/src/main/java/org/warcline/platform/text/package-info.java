/**
 * Reads the text files that people type or save from a spreadsheet. A library guesses the encoding, unless the user
 * names it.
 */
package org.warcline.platform.text;
