import Foundation
@_spi(Loader) import WhirlEngine

// `Date` would follow the scene through `clock_gettime` alone, but rounded to nanoseconds, and so could be later than a
// timeline's date in the same frame. These give it the very same number. A `Date` is passed as the `Double` in it.

private var secondsSinceReferenceDate: Double {
    guard !Interposing.isOn else { return SystemClocks.now }
    return (RealTime.seconds(on: CLOCK_REALTIME) ?? 0) - Date.timeIntervalBetween1970AndReferenceDate
}

/// `Date.init()`
@_silgen_name("$s20FoundationEssentials4DateVACycfC")
public func makeDate() -> Double { secondsSinceReferenceDate }

/// `Date.now`
@_silgen_name("$s20FoundationEssentials4DateV3nowACvgZ")
public func currentDate() -> Double { secondsSinceReferenceDate }

/// `Date.timeIntervalSinceReferenceDate`
@_silgen_name("$s20FoundationEssentials4DateV026timeIntervalSinceReferenceC0SdvgZ")
public func currentTimeInterval() -> Double { secondsSinceReferenceDate }

/// `Date.init(timeIntervalSinceNow:)`
@_silgen_name("$s20FoundationEssentials4DateV20timeIntervalSinceNowACSd_tcfC")
public func makeDate(after interval: Double) -> Double { secondsSinceReferenceDate + interval }

/// `date.timeIntervalSinceNow`
@_silgen_name("$s20FoundationEssentials4DateV20timeIntervalSinceNowSdvg")
public func timeIntervalSinceNow(of date: Double) -> Double { date - secondsSinceReferenceDate }
