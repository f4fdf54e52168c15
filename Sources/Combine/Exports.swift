// What there is of Combine belongs to the views, which run its timers on the scene's clock.
@_exported import WhirlViews
