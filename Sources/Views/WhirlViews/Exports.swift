// Re-exported, so that neither this module's files nor its clients need to import them.
@_exported import WhirlCombine
@_exported import WhirlEngine
