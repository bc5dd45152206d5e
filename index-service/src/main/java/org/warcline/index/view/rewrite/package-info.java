/** Makes the URLs in HTML and CSS lead into the archive. It does no input or output. */
package org.warcline.index.view.rewrite;
