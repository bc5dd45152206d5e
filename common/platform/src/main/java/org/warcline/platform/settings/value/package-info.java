/**
 * The types that settings have beyond Java's own, such as a secret. It also looks up the settings that are given for
 * each collection.
 */
package org.warcline.platform.settings.value;
