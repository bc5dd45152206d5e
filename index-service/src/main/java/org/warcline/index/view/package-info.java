/** Shows an archived page to a person: a banner above a frame, in which the page loads everything from the archive and runs no script. */
package org.warcline.index.view;
