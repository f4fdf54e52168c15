// For `CATransform3D` and `CACurrentMediaTime()`.
@_exported import WhirlUIKit
