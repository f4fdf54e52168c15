// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_spi(Loader) import WhirlEngine

/// A duration in seconds.
public typealias CFTimeInterval = Double
/// Seconds since the reference date, at which a scene starts.
public typealias CFAbsoluteTime = Double

/// Seconds since the scene appeared, on the scene's clock.
public func CACurrentMediaTime() -> CFTimeInterval { SceneClock.time }

/// Seconds since the scene appeared, on the scene's clock.
public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { SceneClock.time }

// Older C libraries lack these two. A newer one's would not follow the seed, so a scene is linked to these instead.

/// A random number.
@_disfavoredOverload @_cdecl("__wrap_arc4random")
public func arc4random() -> UInt32 { UInt32(truncatingIfNeeded: UInt64.random(in: .min ... .max)) }

/// A random number below a bound, or 0.
@_disfavoredOverload @_cdecl("__wrap_arc4random_uniform")
public func arc4random_uniform(_ upperBound: UInt32) -> UInt32 { upperBound == 0 ? 0 : .random(in: 0..<upperBound) }

/// The C spelling of `CGPoint(x:y:)`.
public func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

/// The C spelling of `CGSize(width:height:)`.
public func CGSizeMake(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }

/// The C spelling of `CGRect(x:y:width:height:)`.
public func CGRectMake(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

/// The C spelling of `CGAffineTransform(rotationAngle:)`, in radians.
public func CGAffineTransformMakeRotation(_ angle: CGFloat) -> CGAffineTransform {
    CGAffineTransform(rotationAngle: angle)
}

/// The C spelling of `CGAffineTransform(scaleX:y:)`.
public func CGAffineTransformMakeScale(_ sx: CGFloat, _ sy: CGFloat) -> CGAffineTransform {
    CGAffineTransform(scaleX: sx, y: sy)
}

/// The C spelling of `CGAffineTransform(translationX:y:)`.
public func CGAffineTransformMakeTranslation(_ tx: CGFloat, _ ty: CGFloat) -> CGAffineTransform {
    CGAffineTransform(translationX: tx, y: ty)
}

/// The C spellings of `.zero` and `.identity`.
public let CGPointZero: CGPoint = .zero
public let CGSizeZero: CGSize = .zero
public let CGRectZero: CGRect = .zero
public let CGAffineTransformIdentity: CGAffineTransform = .identity

public let NSEC_PER_SEC: UInt64 = 1_000_000_000
public let NSEC_PER_MSEC: UInt64 = 1_000_000

/// Runs the closure. Without Objective-C there is nothing to release afterwards.
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }

/// Names a sound or a vibration of the system's.
public typealias SystemSoundID = UInt32
public let kSystemSoundID_Vibrate: SystemSoundID = 0xFFF

/// Does nothing: a scene is silent.
public func AudioServicesPlaySystemSound(_ sound: SystemSoundID) { ignored("AudioServicesPlaySystemSound", .harmless) }
