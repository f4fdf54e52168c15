@_exported import WhirlUIKit
