/**
 * The service that identifies the format of each payload, describes it, and converts it where a rule says so.
 * The beans in and below this package exist only in a process that runs this service.
 */
@Configuration
@Requires(env = ConvertService.NAME)
package org.warcline.convert;

import io.micronaut.context.annotation.Configuration;
import io.micronaut.context.annotation.Requires;
