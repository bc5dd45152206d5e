/**
 * Makes the URLs and links by which the routes of this service refer to each other. It lets their packages do so
 * without depending on one another.
 */
package org.warcline.index.urls;
