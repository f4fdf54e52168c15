// Re-exported, so that neither this module's files nor its clients need to import it.
@_exported import WhirlViews
