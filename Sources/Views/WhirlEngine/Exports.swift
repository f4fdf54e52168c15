// Re-exported, so that neither this module's files nor its clients need to import them.
@_exported import Foundation
@_exported import WhirlAnimation
@_exported import WhirlGeometry
@_exported import WhirlGraphics
