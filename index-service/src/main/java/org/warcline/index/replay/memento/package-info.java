/**
 * The Memento protocol (RFC 7089): TimeGates, TimeMaps and mementos under /web. A client that does not accept a
 * capture's format gets a conversion.
 */
package org.warcline.index.replay.memento;
