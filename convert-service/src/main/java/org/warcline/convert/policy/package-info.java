/**
 * The conversion policy, which says what is converted to what, and within which limits. It consists of the built-in
 * rules and those in the operator's file, which is read again when it changes.
 */
package org.warcline.convert.policy;
