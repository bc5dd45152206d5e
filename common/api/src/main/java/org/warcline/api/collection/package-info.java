/**
 * The requests and replies of the routes that work on a whole collection. Their members are the JSON that clients see.
 */
package org.warcline.api.collection;
