/** Finds the encodings of texts: of archived pages, and of the files that people type or save from a spreadsheet. */
package org.warcline.platform.text;
