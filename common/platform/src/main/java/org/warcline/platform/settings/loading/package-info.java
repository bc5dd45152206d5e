/**
 * Loads the settings from arguments, the environment and warcline.yml, and checks them before anything starts. It also
 * opens the stores and the Kafka cluster that they name.
 */
package org.warcline.platform.settings.loading;
