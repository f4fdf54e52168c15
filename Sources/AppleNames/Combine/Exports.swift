@_exported import WhirlCombine
