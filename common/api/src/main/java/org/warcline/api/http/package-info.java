/**
 * The one HTTP client, and the rule on which hosts may be contacted. Downloads go on where they broke off, and are
 * checked against their checksums.
 */
package org.warcline.api.http;
