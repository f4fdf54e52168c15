// The vocabulary of every file in this module.
@_exported import WhirlViews
