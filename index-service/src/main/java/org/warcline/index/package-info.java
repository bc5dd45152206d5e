/**
 * index-service keeps the CDX index and the text index, and serves all that readers and mirrors ask for. The beans in
 * and below this package exist only in a process that runs this service.
 */
@Configuration
@Requires(env = IndexService.NAME)
package org.warcline.index;

import io.micronaut.context.annotation.Configuration;
import io.micronaut.context.annotation.Requires;
