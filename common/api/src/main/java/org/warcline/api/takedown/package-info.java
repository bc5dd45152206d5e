/**
 * The requests and replies of block, unblock and erase. Their members are the JSON that clients see.
 */
package org.warcline.api.takedown;
