/**
 * Serves the OpenAPI document. Each service's part of it is generated from its controllers when it is compiled.
 */
package org.warcline.platform.openapi;
