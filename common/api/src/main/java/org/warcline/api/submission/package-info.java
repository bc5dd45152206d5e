/**
 * The replies of the routes about submissions. Their members are the JSON that clients see.
 */
package org.warcline.api.submission;
