package org.warcline.api.collection;

import java.util.List;

/**
 * What a derive has set going.
 *
 * @param policy the version of the conversion policy
 * @param submissions those that have not had that policy yet. Each is done once its receipt no longer awaits derivation
 */
public record DeriveResult(String policy, List<String> submissions) {}
