/**
 * The service that deduplicates submissions and looks after their archive copies.
 * The beans in and below this package exist only in a process that runs this service.
 */
@Configuration
@Requires(env = DedupeService.NAME)
package org.warcline.dedupe;

import io.micronaut.context.annotation.Configuration;
import io.micronaut.context.annotation.Requires;
