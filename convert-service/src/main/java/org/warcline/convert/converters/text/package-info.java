/** Extracts the text of HTML pages, plain text and documents. It also finds a page's links. */
package org.warcline.convert.converters.text;
