@_exported import Foundation
@_exported import Observation
@_exported import WhirlAnimation
@_exported import WhirlGeometry
@_exported import WhirlGraphics
@_exported import WhirlViews
