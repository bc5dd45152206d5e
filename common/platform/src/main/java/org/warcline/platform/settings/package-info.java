/**
 * Declares every setting, with its type, its default and its constraints. To add a setting, add a component to one of
 * these records.
 */
package org.warcline.platform.settings;
