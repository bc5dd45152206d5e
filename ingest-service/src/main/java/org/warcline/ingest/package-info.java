/**
 * ingest-service accepts web archives from uploads, watched folders, Kafka and remote sources. It stores each in
 * incoming/ and announces its records to dedupe-service. The beans in and below this package exist only in a process
 * that runs this service.
 */
@Configuration
@Requires(env = IngestService.NAME)
package org.warcline.ingest;

import io.micronaut.context.annotation.Configuration;
import io.micronaut.context.annotation.Requires;
