/** The requests and replies of adopt. */
package org.warcline.api.adopt;
