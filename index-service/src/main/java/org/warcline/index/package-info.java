/** The beans in and below this package exist only in a process that runs this service. */
@Configuration
@Requires(env = IndexService.NAME)
package org.warcline.index;

import io.micronaut.context.annotation.Configuration;
import io.micronaut.context.annotation.Requires;
