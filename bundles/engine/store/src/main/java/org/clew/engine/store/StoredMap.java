package org.clew.engine.store;

import org.clew.api.search.FitnessMap;

/** The content of map.json. */
record StoredMap(int format, FitnessMap map) {}
