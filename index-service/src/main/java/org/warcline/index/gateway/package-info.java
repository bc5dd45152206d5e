/**
 * Forwards the requests that are for another service. Clients therefore need only the URL of index-service.
 */
package org.warcline.index.gateway;
