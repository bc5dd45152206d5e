/**
 * What the routes of all services have in common. It finds the collection or the submission that a path names, and the
 * URL that links begin with.
 */
package org.warcline.platform.http;
