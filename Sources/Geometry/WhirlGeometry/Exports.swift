// This module's package API is written in `Vector` and `Box`. WhirlPlanar has nothing public, so users see none of it.
@_exported import WhirlPlanar
